# Conversations that must keep working. Play them with `hubbub test FOLDER`.
tests:
  Odo answers in his own words:
    with: odo
    steps:
      - say: Hello!
        expect: Mind the goose
      - say: What's with the goose?
        expect: the Admiral
      - say: What do you do for a living?
        expect: I row the ferry
      - say: Goodbye.
        expect: {act: bye, talking: false}

  The ferry runs only when it is dry:
    with: odo
    set: {raining: true}
    steps:
      - say: Could you take me across the river?
        expect: Not in this rain
        never: {effect: board_ferry}
      - set: {raining: false}
        say: Can you take me across now?
        expect: {effect: board_ferry}

  Odo tells his secret only to a friend:
    with: odo
    steps:
      - say: Can you swim?
        expect: {act: deflect}
      - How are you?
      - say: You're the best.
        expect: {affinity: {above: 0.3}}
      - say: So, can you swim?
        expect: Not a stroke

  Every villager has heard about the bell:
    with: villager
    steps:
      - say: Where has the bell gone?
        expect: her nest has started to ring

  Asking about the river does not launch the ferry:
    with: odo
    never: {effect: board_ferry}
    steps:
      - say: Is the river deep?
        expect: in a hurry
