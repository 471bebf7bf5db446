# Play these with `hubbub test breakup`. The partner draws lots, so the long tests say only where a game ends.
tests:
  The partner goes by the name that the player chose:
    with: partner
    set: {partner_name: Alex}
    steps:
      - Hi.
      - say: What's your name?
        expect: Alex

  The news is met with denial:
    with: partner
    set: {personality: logical}
    steps:
      - Hi.
      - say: We need to talk.
        expect: {state: small_talk.wary, text: followed by good news}
      - say: I want to break up.
        expect: {state: breakup.denial, mood: {below: 0.5}}

  Holding firm ends it:
    with: partner
    steps:
      - I want to break up.
      - say: No. I've made up my mind.
        tries: 40
        expect: {effect: {name: ending, args: {result: won}}}

  Cruelty gets the player blocked:
    with: partner
    steps:
      - I want to break up.
      - say: You're an idiot.
        tries: 10
        expect: {variables: {ending: blocked}, talking: false}

  Saying nothing is ghosting:
    with: partner
    steps:
      - I want to break up.
      - wait: 20
        tries: 10
        expect: {variables: {ending: ghosted}}

  Leaving without a word about it loses:
    with: partner
    steps:
      - Hi.
      - say: Bye.
        expect: You only just got here
      - say: Goodbye.
        expect: {effect: {name: ending, args: {outcome: never_said, result: lost}}}
