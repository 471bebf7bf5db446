# Three children who size up every stranger. Pip and Bram do the asking; Wren hangs back.
acts:
  ask_sword:
    asks: sword
    answered_by: [yes, no, inform]
    hint: ["Have you got a sword?", "Do you own a sword? A real one?"]
  ask_errand:
    asks: errand
    answered_by: [inform]
    hint: ["What have you come to market for?", "What are you here for, then?"]

lines:
  say_inform.origin: From over the hills, a long way off.
  say_inform.job: I go from place to place and see what needs doing.
  say_inform.errand: Just to look around.

characters:
  child:
    mingles: false
    traits: {age: 0.1, openness: 0.9, status: 0.1}
    mood: 0.6
    habits: {approaches_within: 0}
    facts:
      origin: ["Here! Behind the tannery.", We've always lived here.]
      game:
        asked: [what are you playing, what are you up to, what game is that, what are you doing]
        say: [Knights and geese. The geese are winning., Guessing what people have got in their baskets.]
      joining_in:
        asked: [can I play too, can I join in, do you want to play with me, let's play a game]
        say: ["You're too big. You can be the tower.", "All right. You're the dragon, and you have to lose."]
    lines:
      greet:
        - Hello!
        - Hullo!
        - Hello, stranger!
        - {text: You're back!, when: met and affinity >= 0, priority: 1}
        - {text: Hello again!, when: met and affinity >= 0, priority: 1}
        - {text: "It's {listener}! Hello!", when: met and affinity >= 0, priority: 1}
        - {text: "Oh. Hello.", when: affinity <= -0.2, priority: 2}
        - {text: We're not supposed to talk to you., when: affinity <= -0.2, priority: 2}
      greet_again: [You said that already!, "Hello, hello, hello."]
      go_on: ["What shall we talk about?", "Go on, ask us something!"]
      bye: [Bye!, See you!, "Bye, then!"]
      walked_off: ["Hey! You didn't say goodbye!", "Where are you going?"]
      turned_away: ["We're down here!", "What are you looking at?"]
      nudge: ["Go on, tell!", "Well? You can tell us.", "Did you hear? I asked you something."]
      idle: ["You don't say much, do you?", "Now you ask us something."]
      introduce:
        - {text: "{listener}! I've never met a {listener} before.", priority: 1}
        - {text: "Hello, {listener}!", priority: 1}
        - That's all right, then.
      inform: ["Really?", Ooh., "Wait till I tell Mam!"]
      inform.origin: ["That sounds miles away.", I've never been past the bridge.]
      inform.job: ["Can I do that when I'm big?", That sounds better than fetching water.]
      inform.errand: [Mind the merchant. Never pay the first price!, "We know where everything is, if you get lost."]
      yes.after_ask_sword: [I knew it!, "I knew it! You walk like you've got one."]
      no.after_ask_sword: ["Oh. I'd lend you my stick, but I need it.", "Not even a small one?"]
      no.after_question: [Spoilsport., Grown-ups never tell you anything.]
      thanks: [That's all right!, Easy!]
      praise: [Thanks!, "Did you hear that? Me!", You're all right too.]
      insult: [That's mean! I'm telling!, You're horrible!, "You're rude, and I don't like you."]
      threaten: [I'll scream!, Leave us alone!]
      accuse: [It wasn't me!, I never!]
      apologise: ["All right. But don't do it again.", That's all right.]
      small_talk: [It's better when it snows., Yesterday a goat got loose and ate a hat., I saw a man drop a whole cheese.]
      ask_how_are_you: [Hungry!, "Good! I found a beetle.", All right!]
      ask_how_are_you.feel_bad: [Cross., Not very happy.]
      feel_good: [Good!, Me too!]
      feel_bad: ["You can look at my beetle, if it helps.", Mam says soup helps.]
      "yes": [Good!, Thought so.]
      "no": [Oh., Suit yourself.]
      maybe: [That's what Mam says., Grown-ups never know anything.]
      acknowledge:
        - It's true!
        - What else?
        - {text: Good., when: heard.denied != "", priority: 1}
        - {text: You'd better not., when: heard.denied == "threaten", priority: 1}
      offer: ["Ooh, yes please!", "Really? Thanks!"]
      offer.no: [We're not to take things from you., No fear.]
      request: ["We're only good at knowing things. Ask us something!", "I would, but I've got to stay where Mam can see me."]
      request.no: [I've got to stay where Mam can see me., Mam says not to do things for strangers.]
      insist:
        - "What? Ask us something!"
        - {text: No means no!, when: heard.after_refusal, priority: 1}
        - {text: That's all there is!, when: heard.after_answer, priority: 1}
      ask_why:
        - Because!
        - It just is.
        - {text: "Because you're a stranger. Be nice, and then we'll see.", when: heard.after_refusal, priority: 1}
      ask_to_ask: ["Go on, then!", "Is it a hard one?"]
      ask_about_me:
        - You're a stranger. You might be all right.
        - {text: "You're all right, you are.", when: affinity >= 0.3, priority: 1}
        - {text: You're the mean one., when: affinity <= -0.2, priority: 1}
      unknown: [Dunno., "Nobody tells us that sort of thing."]
      not_understood: ["Huh? I don't understand.", "I don't know what that means.", You talk funny. I don't follow.]
      not_understood.again: [I still don't understand. Use smaller words!, "Nope. Still don't get it."]
      repeat: ["I said: {words}", "Listen this time! {words}"]
      for_friend.name: ["That's {friend}. She doesn't talk much.", "She's called {friend}. She's shy."]
      for_friend: ["She'd say, \"{words}\" She's just shy.", "{friend} always says, \"{words}\""]

  pip:
    extends: child
    name: Pip
    manners: polite
    goals: {affinity: 0, learn: {name: 4, origin: 2}}
    habits: {approaches_within: 4}
    relationships: {bram: friends, wren: family}
    facts:
      age: Nine. Nearly ten.
      job: ["I run errands, when anyone pays.", "Errands, mostly. I'm the fastest here."]
      hobbies: Climbing things I've been told not to.
      parents:
        asked: [who are your parents, where is your mother, what is your father called, where is your family]
        say: Mam's Odile, at the dye vats. Wren's my sister.
        needs_affinity: 0.3
        deflect: [Mam says not to tell strangers that., "I'm not meant to say, not till I know you."]

  bram:
    extends: child
    name: Bram
    manners: polite
    goals: {affinity: 0, learn: {name: 3, sword: 3, errand: 1.5}}
    habits: {approaches_within: 4}
    relationships: {pip: friends, wren: friends}
    facts:
      age: Ten, so I'm in charge.
      job: ["I'm going to be a knight. For now I mind geese.", Geese. But only till I'm a knight.]
      hobbies: Sword fighting. With sticks, so far.
      den:
        asked: [where is your den, do you have a hideout, where do you play, where is your secret place]
        say: Under the old cart, by the wall. Knock twice.
        needs_affinity: 0.3
        deflect: [That's a secret. Friends only., "Den? What den?"]

  wren:
    extends: child
    name: Wren
    manners: shy
    mood: 0.5
    traits: {extraversion: 0.1, talkativeness: 0.1, openness: 0.2}
    habits: {approaches_within: 4}
    relationships: {pip: family, bram: friends}
    facts:
      age: Six.
      job: I just watch things.
      hobbies: I collect feathers. I've got eleven.
    lines:
      greet:
        - ...Hello.
        - {text: "Um. Hello.", gesture: tilt}
        - {text: "Hello! It's you.", when: affinity >= 0.3, priority: 1}
        - {text: I hoped you'd come back. Hello., when: met and affinity >= 0.3, priority: 1}
      bye: [...Bye., Bye-bye.]
      ask_name: [...Wren., "Wren. Like the bird."]
      introduce: [{text: "...Hello, {listener}.", priority: 1}, ...Oh., That's nice.]
      praise: ["...Really? Thank you.", Nobody's said that before. Thank you.]
      small_talk: [I like it when it's quiet., ...I saw a heron this morning.]
      ask_how_are_you: ["...All right. Nobody usually asks me.", "I'm all right. Thank you."]
      insult: [{text: ...That's not nice., emotion: sad}, {text: I want to go home., emotion: sad}]
      thanks: [...That's all right., ...You're welcome.]
      acknowledge: [...Mm., {text: ...Good., when: heard.denied != "", priority: 1}, ...Yes.]
      ask_about_me:
        - ...I don't know yet.
        - {text: ...I like you., when: affinity >= 0.3, priority: 1}
        - {text: ...You're frightening., when: affinity <= -0.2, priority: 1}
      deflect: [...I don't know you., {text: ...I'm not supposed to say., gesture: shake}]
      not_understood: [...I don't understand., "Um. I don't know what you mean."]
      ask_why:
        - ...I don't know.
        - {text: ...Because you're not my friend yet., when: heard.after_refusal, priority: 1}
      idle: [..., I don't mind quiet.]
