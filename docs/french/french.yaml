# What players of the starter pack may type in French. Copy this file into the pack's folder.
amend:
  characters:
    odo:
      facts:
        goose:
          locales:
            fr: [parlez-moi de l'oie, c'est votre oie, comment s'appelle cet oiseau, elle est à qui cette oie]
        crossing:
          locales:
            fr:
              - vous pouvez me faire traverser
              - comment traverser la rivière
              - je voudrais prendre le bac
              - emmenez-moi sur l'autre rive
              - je peux monter dans votre bateau
        river:
          locales:
            fr: [la rivière est profonde, le courant est dangereux, qu'y a-t-il de l'autre côté, parlez-moi de la rivière]
        fare:
          locales:
            fr: [combien ça coûte, c'est combien, quel est le prix, faut-il payer]
        swimming:
          locales:
            fr: [vous savez nager, tu nages bien, êtes-vous bon nageur, vous êtes déjà tombé à l'eau]
  lore:
    bell:
      locales:
        fr: [qu'est-il arrivé à la cloche, pourquoi n'y a-t-il pas de cloche, où est la cloche, comment appeler le bac]

  # The built-in acts. These serve any pack.
  acts:
    greet:
      locales: {fr: [bonjour, bonsoir, salut, coucou, bjr, slt, bien le bonjour, bonjour monsieur, bonjour madame, salut à toi, ohé]}
    bye:
      locales: {fr: [au revoir, adieu, à bientôt, à plus tard, à demain, à la prochaine, bonne journée, bonne nuit, je m'en vais, je dois y aller, il faut que je parte]}
    thanks:
      locales: {fr: [merci, merci beaucoup, merci bien, mille mercis, je vous remercie, je te remercie, merci pour votre aide, merci pour le renseignement]}
    welcome:
      locales: {fr: [de rien, il n'y a pas de quoi, je vous en prie, je t'en prie, ce n'est rien, à votre service]}
    yes:
      locales: {fr: [oui, ouais, d'accord, bien sûr, volontiers, tout à fait, absolument, oui merci, avec plaisir, ça marche]}
    no:
      locales: {fr: [non, nan, non merci, pas du tout, jamais, pas question, sûrement pas, je refuse, je ne veux pas]}
    maybe:
      locales: {fr: [peut-être, c'est possible, ça dépend, on verra, ça se peut, je vais y réfléchir]}
    dont_know:
      locales: {fr: [je ne sais pas, je sais pas, aucune idée, je n'en sais rien, chais pas, je l'ignore]}
    acknowledge:
      locales: {fr: [je vois, ah bon, compris, entendu, je comprends, ah d'accord, intéressant]}
    apologise:
      locales: {fr: [pardon, désolé, désolée, je suis désolé, excusez-moi, excuse-moi, pardonnez-moi, toutes mes excuses, je regrette ce que j'ai dit]}
    praise:
      locales: {fr: [vous êtes gentil, tu es sympa, vous êtes formidable, je vous aime bien, bravo, beau travail, quel beau bateau, tu es le meilleur, vous êtes très aimable, vous êtes drôle, t'es génial]}
    insult:
      locales: {fr: [imbécile, crétin, abruti, vous êtes un idiot, tu es bête, t'es nul, espèce d'andouille, tais-toi, je te déteste, vous êtes stupide, tu pues]}
    accuse:
      locales: {fr: [vous mentez, tu mens, menteur, voleur, c'est votre faute, c'est toi le coupable, vous m'avez volé]}
    threaten:
      locales: {fr: [je vais te tuer, vous allez le regretter, tu vas me le payer, prenez garde à vous, je vais vous frapper, gare à toi]}
    offer:
      locales: {fr: [je peux vous aider, vous voulez de l'aide, besoin d'un coup de main, tenez c'est pour vous, tu en veux]}
    request:
      locales: {fr: [aidez-moi, pouvez-vous m'aider, j'ai besoin d'aide, tu peux m'aider, rendez-moi un service]}
    laugh:
      locales: {fr: [mdr, ptdr, elle est bien bonne, trop drôle, ça me fait rire]}
    introduce:
      locales: {fr: [je m'appelle Camille, mon nom est Louis, moi c'est Jeanne, appelez-moi Paul, je me présente, je m'appelle Hugo]}
    feel_good:
      locales: {fr: [je vais bien, ça va bien merci, très bien merci, je suis en pleine forme, tout va bien]}
    feel_bad:
      locales: {fr: [je vais mal, ça ne va pas, je suis triste, je suis fatigué, je suis malade, pas terrible]}
    small_talk:
      locales: {fr: [il fait beau, quel temps, belle journée n'est-ce pas, il fait froid aujourd'hui, il va pleuvoir, c'est joli par ici]}
    ask_name:
      locales: {fr: [comment vous appelez-vous, comment tu t'appelles, quel est votre nom, c'est quoi ton nom, qui êtes-vous, t'es qui]}
    ask_job:
      locales: {fr: [quel est votre métier, que faites-vous dans la vie, tu fais quoi dans la vie, c'est quoi ton travail, où travaillez-vous, quelle est votre profession]}
    ask_age:
      locales: {fr: [quel âge avez-vous, tu as quel âge, quel est ton âge, quand êtes-vous né, vous êtes vieux comment]}
    ask_origin:
      locales: {fr: [d'où venez-vous, tu viens d'où, vous êtes d'ici, où habitez-vous, où es-tu né, de quel pays êtes-vous]}
    ask_hobbies:
      locales: {fr: [quels sont vos loisirs, que faites-vous pour vous distraire, tu aimes faire quoi, vous avez un passe-temps]}
    ask_how_are_you:
      locales: {fr: [comment allez-vous, comment ça va, "ça va ?", tu vas bien, vous allez bien, comment vas-tu, la journée se passe bien]}
    ask_repeat:
      locales: {fr: [vous pouvez répéter, répète, "pardon ?", "comment ?", "quoi ?", vous disiez, je n'ai pas entendu, qu'est-ce que tu as dit]}
    ask_if_bot:
      locales: {fr: [êtes-vous un robot, tu es une IA, vous êtes réel, je parle à une machine]}
    ask_news:
      locales: {fr: [quoi de neuf, des nouvelles, qu'est-ce qu'on raconte, il y a des rumeurs, que se passe-t-il par ici]}
    ask_why:
      locales: {fr: [pourquoi, pourquoi donc, pour quelle raison, comment ça se fait, et pourquoi pas]}
    ask_who_told:
      locales: {fr: [qui vous a dit ça, qui te l'a dit, comment le savez-vous, de qui tenez-vous ça]}
    insist:
      locales: {fr: [allez dites-le-moi, allez dis-le-moi, j'insiste, vous pouvez me le dire]}
    ask_to_ask:
      locales: {fr: [je peux vous poser une question, j'ai une question, je peux te demander quelque chose]}
    ask_about_me:
      locales: {fr: [que pensez-vous de moi, vous me connaissez, tu te souviens de moi, vous savez qui je suis]}
    oos:
      locales:
        fr:
          - quelle est la capitale du Pérou
          - combien font douze fois sept
          - où est la gare
          - vous avez du fromage
          - je cherche mon cheval
          - qui a gagné le match
          - comment faire une tarte
          - mon frère vend des chaussures
          - est-ce que vous aimez les dragons
          - quelle heure est-il
          - c'est quoi ce truc
          - tu connais le roi
          - il y a une auberge dans le coin
