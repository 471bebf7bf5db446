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

  The children know who is who, and what children know:
    with: hob
    steps:
      - say: Who's in charge of this village?
        expect: Old Maud
      - say: Are you brother and sister?
        expect: my little sister
      - say: Is there a grown-up around?
        expect: cutting barley
      - say: Do you go to school?
        expect: only in winter
      - say: What's your favourite food?
        expect: honey
