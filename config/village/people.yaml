# A traveller comes into a village, and three children come to look at her.
acts:
  ask_companion:
    examples: [who is that man, who is travelling with you, who is the man with the mule]
    asks: companion
    answered_by: [inform]
    hint: ["Who's that with the mule?", "Who is the man with your mule?"]
  ask_family:
    examples: [do you have children, have you got a family, any kids of your own]
    asks: family
    answered_by: [inform]
    hint: ["Have you any children?", "Have you got children of your own?"]

characters:
  traveller:
    name: Isolde
    mingles: false
    manners: visiting
    habits: {approaches_within: 0}
    facts:
      origin: From the coast, twelve days' walk from here.
      job: I'm making a map of your valley.
      companion: That's Garrow. He carries the ink and complains.
      family: One boy, about your size.

  child:
    mingles: false
    traits: {age: 0.1}
    facts:
      village:
        asked: [what is this village called, what is the name of this place, where am I, what town is this]
        say: This is Nether Ashby.
      elder:
        asked: [who is in charge here, who leads the village, who is your elder, who should I talk to]
        say: Old Maud. She lives by the well.
    lines:
      greet: [Hello!, Hullo!, Good day!]
      bye: [Bye!, Goodbye!, Come back soon!]
      ask_how_are_you: [I'm very well!, "I'm well, thank you!"]
      deflect: [We don't tell that to strangers., I'm not to say. I don't know you yet.]
      inform: ["Really?", Ooh., I never knew that.]
      small_talk: [It rained all last week., The plums are nearly ripe.]
      ask_hobbies: [We throw sticks off the bridge., "Tag, mostly. And stealing plums."]
      ask_job: [I fetch the water., I scare the crows off the barley.]
      ask_origin: [Here!, We all live here.]
      offer: ["Yes, please!", "Ooh! For me?"]
      praise: [Thank you!, You're nice too.]
      request: [We're not allowed past the gate. But you can ask us things!]
      request.no: [We're not to go off with strangers., I'd have to ask at home.]
      not_understood: [I don't understand., "What does that mean? I don't follow."]

  tam:
    extends: child
    name: Tam
    manners: curious
    relationships: {hob: friends, lise: friends}
    facts:
      age: I'm ten.
      parents: &parents
        asked: [who are your parents, what is your father called, what is your mother's name]
        say: My father is Joss, the cooper.
        needs_affinity: 0.3

  hob:
    extends: child
    name: Hob
    manners: watchful
    relationships: {tam: friends, lise: family}
    facts:
      age: Eight and a half.
      parents: {<<: *parents, say: Our mother is Anwen. She keeps bees.}

  lise:
    extends: child
    name: Lise
    manners: watchful
    relationships: {tam: friends, hob: family}
    facts:
      age: Seven.
      parents: {<<: *parents, say: Mama's name is Anwen.}

# In all three, the norms outweigh every other goal.
manners:
  visiting:
    conversational_flow: 10
    affinity: 0.5
    reticence: 0.8
    learn: {tam.name: 7, name: 1, village: 1, parents: 1.2}
    acts: {tam.ask_how_are_you: 3}
    tell: {tam.job: 0.2}
  curious:
    learn: {name: 4, origin: 2}
  watchful: {}
