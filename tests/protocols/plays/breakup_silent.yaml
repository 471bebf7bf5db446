pack: breakup
character: partner
seed: 5
variables: {history: long_distance}
turns:
  - say: "hi"
    read:
      - {scores: {greet: 1.0}}
    answer: [greet, small_talk.chatting]
  - say: "we're finished"
    read:
      - {scores: {break_up: 1.0}}
    answer: [laugh_it_off.ask]
  - say: null
    answer: [feelings.listening, laugh_it_off.ask.remind]
  - say: null
    answer: [refuse.ask]
  - say: null
    answer: [feelings.listening, refuse.ask.remind]
  - say: null
    answer: [guess_flaw.ask]
  - say: null
    answer: [breakup.ghosted]
    effect: {outcome: ghosted, result: lost}
