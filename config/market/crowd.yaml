# The people who fill the market, and what can be overheard of them.

crowd:
  place: marketplace
  reach: 30

characters:
  townsperson:
    names: [Ada, Alder, Ansel, Aveline, Barnaby, Beatrix, Bertram, Blythe, Caspar, Cecily, Clement, Cora,
      Crispin, Dara, Delphine, Dunstan, Edda, Edmund, Elowen, Emrys, Ewan, Fenna, Fergus, Flora, Garrick,
      Gilda, Godwin, Greta, Hamish, Hester, Hob, Honor, Idris, Ilse, Imogen, Ivo, Jasper, Joan, Jory, Junia,
      Keir, Kezia, Lambert, Leofric, Linnet, Lorna, Mabel, Magnus, Maud, Merrick, Nessa, Niall, Nolan, Odile,
      Orrin, Osric, Ottilie, Perrin, Petra, Quentin, Rafe, Rhoda, Roswell, Rowena, Sabine, Silas, Sorrel,
      Sunniva, Tamsin, Thea, Tobias, Ulric, Una, Vera, Vidal, Wilmot, Winifred, Yorick, Ysolde, Zillah]
    # Some have brought a basket of their own to sell from.
    role: {seller: 0.12}
    mood: [0.25, 0.85]
    traits:
      openness: [0.2, 0.9]
      conscientiousness: [0.2, 0.9]
      extraversion: [0.15, 0.95]
      agreeableness: [0.25, 0.95]
      neuroticism: [0.1, 0.8]
      age: [0.3, 0.7]
      status: [0.1, 0.8]
      personal_space: [0.2, 0.8]
    facts:
      job:
        one_of:
          - I'm a cooper. If it holds water in this town, I probably made it.
          - I bake. I've been up since three, so forgive the yawning.
          - I dye wool. The blue never quite leaves your hands.
          - I mend nets down by the quay.
          - I thatch roofs, and pray for wind.
          - I keep bees. We have an understanding, mostly.
          - I copy letters for those who can't write their own. I know far too much.
          - I drive a cart between here and the coast.
          - I make candles. Winter is my harvest.
          - I'm a cobbler. I noticed your left heel before I noticed your face.
          - I work the ferry. Back and forth, and never anywhere.
          - I cook at the inn. Have the stew, and don't ask.
          - I throw pots. The clumsy keep me fed.
          - I grind knives and scissors, door to door.
          - I look after the clock tower. Nobody thanks me, but they'd soon complain.
          - I grow onions. Somebody must.
          - I'm a tanner, which is why I get so much room in a queue.
          - A bit of this and a bit of that. Lately more of that.
      origin:
        one_of:
          - Born two streets from here, and never saw a reason to go.
          - From the hill farms. I still wake up for cows I no longer have.
          - From the coast. I miss the gulls, which I never thought I'd say.
          - Upriver. I came for one market day and somehow stayed.
          - A village so small that it left when I did.
          - The capital, originally. I sleep better here.
          - From the marshes. You get used to dry feet in the end.
          - Over the mountains. I came across as a baby, in a turnip basket.
          - I grew up on a barge, so everywhere, a little.
          - Here. My grandmother had a stall just where you're standing.
          - The islands. I was sick the whole way over, so I'm not going back.
          - From the forest villages, where everyone is my cousin.
      age:
        one_of:
          - Twenty-six, come spring.
          - Thirty-one. It crept up on me.
          - Thirty-eight, or thirty-nine. My parents disagree.
          - Forty-four, and my knees are sixty.
          - Fifty-two, and I've earned every one.
          - Old enough to remember when eggs were cheap.
          - Younger than I look. It's been a long week.
          - I was born the year of the great flood. Work it out.
          - A year older than I tell people.
          - I stopped counting at thirty. I recommend it.
      hobbies:
        one_of:
          - I fish. Catching anything would only spoil it.
          - I play the fiddle. The neighbours have asked me to call it practising.
          - I carve little animals. They all come out as ducks.
          - Dice, on rest days. I'm about even, if you don't count last winter.
          - I walk up the ridge to watch the weather come in.
          - I sing in the choir, at the back, quietly.
          - I grow marrows. Mine came second last year, and I don't wish to discuss it.
          - I race pigeons. Well, they race. I wait.
          - I brew a little cider. It's good for cleaning things, too.
          - I collect riddles. I'm hopeless at the answers.
          - Dancing, whenever anyone is fool enough to start a tune.
          - I sit by the fountain and watch people. You've been a treat so far.
      family:
        asked: [do you have a family, are you married, do you have any children, who do you live with,
          tell me about your family]
        needs_affinity: 0.1
        one_of:
          - Three children, and not one of them can shut a door.
          - Just me and a cat who thinks it's the other way round.
          - Married eleven years. We still argue about the first one.
          - I live with my sister. We get on best on market days, when one of us is out.
          - My father lives with me. He has opinions.
          - There's someone I have my eye on. Don't look round.
          - Seven brothers. I learnt to eat fast.
          - Nobody now. It's why I like the market.
      shopping:
        asked: [what brings you to the market, what are you buying today, what are you shopping for,
          why are you here, what are you looking for]
        one_of:
          - I came for salt. So far I've bought everything but.
          - A new pot. The old one is more patch than pot.
          - Thread, if I can find the right green.
          - Something for a birthday that I forgot last week.
          - Cheese. I'm tasting my way round before I commit.
          - Nothing, really. I come for the talk.
          - Apples, once they drop the price. I can wait.
          - Lamp oil. I've been going to bed with the hens.
      market:
        asked: [what is this place, where am I, what town is this, tell me about the market]
        say: [The market square. Everything ends up here sooner or later., "It's market day, so this is the whole town, more or less."]
      merchant:
        asked: [where can I buy a lamp, who sells rope, where can I get supplies, who is Hesper, where is the merchant]
        say:
          - Hesper's the one for lamps, rope and the like. Never pay her first price.
          - Look for the stall with the lamps. That's Hesper's, and she likes an argument.
      inn:
        asked: [where is the inn, where can I sleep, where can I get something to eat, where can I buy food]
        say: ["The inn's down by the quay, but it's full on market days.", "There's an inn by the quay. You won't get through the door today."]
      talk:
        asked: [what are you talking about, what were you two discussing, am I interrupting, what's the conversation about]
        say: ["Prices, mostly. It's always prices.", Nothing that won't keep., "Other people. You've arrived just in time not to be one."]
      wares:
        asked: [what are you selling, can I buy something from you, show me your wares, do you have anything for sale]
        say: ["Nothing a traveller could use. Try Hesper, at the stall with the lamps."]
      ruler:
        asked: [who rules this town, who is in charge here, who is the mayor, where are the guards]
        say: ["The reeve, in theory. He's not been seen sober since the harvest.", "The reeve. But on market days, whoever shouts loudest."]
      hour:
        asked: [what time is it, do you have the time, what hour is it, is it late]
        say:
          - {text: "Morning still, by the smell of the fish.", when: hour < 12}
          - {text: "Past noon, by the smell of the fish.", when: hour >= 12 and hour < 18}
          - {text: Time I was home., when: hour >= 18}

  stallholder:
    extends: townsperson
    role: seller
    traits:
      extraversion: [0.6, 1]
    facts:
      job:
        one_of:
          - I keep this stall, rain or shine. Mostly rain.
          - I sell what you see here. What you don't see, I can get by next week.
          - Third of my family at this stall, and the first to make it pay.
          - I stand here all day being told that things are cheaper elsewhere.
          - I buy dear and sell cheap, to hear me tell it.
      shopping:
        one_of:
          - I'm on the other side of the counter, friend. Selling.
          - Customers. Have you seen any?
          - An empty stall by sundown, that's all I'm after.
      wares:
        say: ["It's all spoken for today, I'm afraid. Hesper's the one for travellers, at the stall with the lamps."]

# In a group, anyone may say any of these after any other, so each stands by itself.
styles:
  party:
    barks: &market_talk
      - Eggs have gone up again.
      - Never buy fish after noon, my mother used to say.
      - That cheese man has his thumb on the scales.
      - I only came out for onions.
      - Hesper asked me twenty for a lamp. Twenty!
      - Somebody's goat has been at the cabbages.
      - It's twice as busy as last market day.
      - The baker had sold out by seven.
      - They still haven't mended the bridge.
      - My feet won't stand much more of these cobbles.
      - The apples are small this year, but sweet.
      - I hear the miller's daughter is getting married.
      - Wool's fetching nothing at all.
      - We'll have rain before the stalls are down.
      - Those children are up to something.
      - The carrier's late again, and my salt with him.
  meeting:
    barks: *market_talk

# Any answer has to fit any question, as each is drawn by itself.
archetypes:
  asking:
    # Nobody hurries on market day, and a pair that lingers is one that the player has time to walk up to.
    outcomes: {warmed: {weight: 10}}
    opener:
      barks:
        - Is the fish cart in yet?
        - Have you seen a brown dog go by?
        - Is anyone selling eggs today?
        - Has the carrier come through?
        - Did the baker open this morning?
        - Is the knife grinder about?
    responder:
      barks:
        - Somebody at the fountain will know.
        - Couldn't tell you, sorry.
        - I've only just got here myself.
        - I think so. Ask at the far end.
        - You're the third to ask me that.
  chatting:
    length: {exchanges: [3, 6], turn: [2, 6]}
    longer: {exchanges: [6, 12], turn: [3, 10]}
    opener:
      barks:
        - They say it'll be a hard winter.
        - My roof has started dripping again.
        - Everything costs more than it did last week.
        - The miller's cart lost a wheel on the bridge.
        - My neighbour has bought a goose. A loud one.
        - I haven't sat down since sunrise.
        - The river's higher than I've ever seen it.
        - {text: "Busy today, for so early.", when: hour < 10}
        - {text: The light's going already., when: hour > 17}
    responder:
      barks:
        - You don't say.
        - Well, it's always something.
        - I can't say I'm surprised.
        - It was just the same last year.
        - Don't get me started.
        - That's the way of it.
    outcomes:
      pleasant:
        barks: [Mind how you go., I mustn't keep you., Until next market day.]
  bargaining:
    opener:
      barks: [How much? For that?, I'll give you half., It's cheaper across the square., Is that your best price?]
    responder:
      barks: [You won't find better., I paid more than that myself., Feel the quality first., I have mouths to feed.]
    outcomes:
      sale:
        barks: [Done. Here you are., "Go on, then. I'll take it."]
      no_sale:
        barks: [I'll think about it., Not at that price.]
  arguing:
    opener:
      barks: [You've got some nerve!, I know what you're up to!, Who do you think you are?, That's a lie and you know it!]
    responder:
      barks: [Say that again!, You started it!, "Oh, listen to yourself!", Keep your voice down!]
    outcomes:
      stormed_off:
        barks: [I've heard enough., Good day to you!]
      made_up:
        barks: ["Oh, forget it. I'm sorry.", Let's not fall out over it.]
