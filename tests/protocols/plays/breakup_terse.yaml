pack: breakup
character: partner
seed: 1
variables: {personality: logical}
turns:
  - say: "its over"
    read:
      - {scores: {break_up: 1.0}}
    answer: [postpone.ask]
  - say: "no"
    read:
      - {scores: {"no": 1.0}}
    answer: [postpone.today, guess_flaw.ask]
  - say: "no"
    read:
      - {scores: {"no": 1.0}}
    answer: [guess_flaw.ask, ask_reason.ask]
  - say: "no"
    read:
      - {scores: {"no": 1.0}}
    answer: [ask_reason.ask, how_long.ask]
  - say: "dunno"
    read:
      - {scores: {dont_know: 1.0}}
    answer: [how_long.ask, promise_change.ask]
  - say: "no"
    read:
      - {scores: {"no": 1.0}}
    answer: [promise_change.declined, one_more_chance.ask]
  - say: "no"
    read:
      - {scores: {"no": 1.0}}
    answer: [was_it_real.ask]
  - say: "no"
    read:
      - {scores: {"no": 1.0}}
    answer: [was_it_real.ask, custody.ask]
  - say: "no"
    read:
      - {scores: {"no": 1.0}}
    answer: [custody.ask, breakup.parted]
    effect: {outcome: parted, result: won}
