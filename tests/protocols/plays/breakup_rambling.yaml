pack: breakup
character: partner
seed: 3
variables: {history: summer_fling}
turns:
  - say: "Hello love, how was your day?"
    read:
      - {scores: {greet: 1.0}}
      - {scores: {ask_how_are_you: 1.0}}
    answer: [greet, small_talk.chatting]
  - say: "I care about you so much, but I don't think we should carry on as a couple"
    read:
      - {scores: {still_care: 0.95}}
      - {scores: {break_up: 0.97}}
    answer: [laugh_it_off.ask]
  - say: "It's not that, I promise. I wish it was."
    read:
      - {scores: {"no": 1.0}}
      - {scores: {maybe: 0.78, "?": 0.06, accuse: 0.04, apologise: 0.03, "yes": 0.03}}
    answer: [laugh_it_off.serious, refuse.ask]
  - say: "Honestly I think we want such different things out of life, you want the house and the dog and I want to travel"
    read:
      - {scores: {because_future: 0.71, "?": 0.13, break_up: 0.04, ask_origin: 0.03, propose: 0.02}}
    answer: [feelings.listening, refuse.ask.remind]
  - say: "I know, and I'm sorry, it's horrible to hear"
    read:
      - {scores: {apologise: 0.62, "?": 0.12, ask_repeat: 0.1, feel_bad: 0.07, insult: 0.03, sympathise: 0.02}}
    answer: [refuse.ask, dispute_reason.ask]
  - say: "oh god maybe I'm being hasty"
    read:
      - {scores: {"?": 0.46, maybe: 0.34, greet: 0.07, waver: 0.05}}
    answer: [dispute_reason.ask, the_present.ask]
  - say: "I don't know, I really don't"
    read:
      - {scores: {dont_know: 1.0}}
      - {scores: {"no": 0.99}}
    answer: [the_present.ask, ledger.ask]
  - say: "maybe"
    read:
      - {scores: {maybe: 1.0}}
    answer: [ledger.ask, promise_change.ask]
  - say: "I suppose"
    read:
      - {scores: {maybe: 0.99}}
    answer: [promise_change.ask, one_more_chance.ask]
  - say: "well, alright, one month"
    read:
      - {scores: {"yes": 1.0}}
      - {scores: {"?": 0.86, ask_age: 0.06, maybe: 0.03}}
    answer: [breakup.still_together]
    effect: {outcome: still_together, result: lost}
