# Play these with `hubbub test village`.
tests:
  A polite traveller begins with a greeting, and earns her answers:
    scene: polite
    steps:
      - wait: 1
        expect: {from: traveller, act: greet}
      - wait: 60
        expect:
          - {from: tam, text: Tam}
          - {from: tam, text: the cooper}

  A hurried traveller asks before she has said hello:
    scene: hurried
    steps:
      - wait: 1
        expect: {from: traveller, act: [ask_name, "ask:village"]}
        never: {act: greet}

  The children tell a stranger about the village, but not about their parents:
    scene: chat
    steps:
      - say: Hello, everyone!
        expect: {act: greet}
      - say: Tam, what's this village called?
        expect: Nether Ashby
      - say: Tam, who is in charge?
        expect: Old Maud
      - say: Hob, who are your parents?
        expect: {act: deflect}
        never: Anwen

  Hob tells a friend about his mother:
    with: hob
    steps:
      - set_affinity: {hob: 0.5}
        say: Who are your parents?
        expect: She keeps bees
