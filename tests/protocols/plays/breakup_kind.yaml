pack: breakup
character: partner
seed: 40
variables: {personality: sweet, pronouns: she}
turns:
  - say: "hi babe"
    read:
      - {scores: {greet: 1.0}}
    answer: [greet, small_talk.chatting]
  - say: "listen, we have to talk"
    read:
      - {scores: {need_to_talk: 0.98}}
    answer: [small_talk.wary]
  - say: "i don't want to go out with you anymore"
    read:
      - {scores: {break_up: 0.99}}
    answer: [mishear.ask]
  - say: "no, i'm not kidding"
    read:
      - {scores: {"no": 1.0}}
      - {scores: {stand_firm: 0.79, waver: 0.11, "no": 0.02}}
    answer: [mishear.plain, guess_flaw.ask]
  - say: "we just argue constantly"
    read:
      - {scores: {because_fights: 1.0}}
    answer: [dispute_reason.ask]
  - say: "i do, yes"
    read:
      - {scores: {"yes": 1.0}}
    answer: [dispute_reason.sinks_in, alone_for_ever.ask]
  - say: "i'm so sorry"
    read:
      - {scores: {apologise: 1.0}}
    answer: [feelings.listening, alone_for_ever.ask.remind]
  - say: "you'll meet someone great"
    read:
      - {scores: {reassure: 0.61, greet: 0.13, "?": 0.06, feel_good: 0.06, praise: 0.05, threaten: 0.03}}
    answer: [alone_for_ever.ask, tell_mother.ask]
  - say: "no. it's too late"
    read:
      - {scores: {"no": 1.0}}
      - {scores: {stand_firm: 0.98}}
    answer: [tell_mother.ask, the_present.ask]
  - say: "I know how much that took, I'm sorry"
    read:
      - {scores: {sympathise: 0.94}}
      - {scores: {apologise: 1.0}}
    answer: [the_present.ask, promise_change.ask]
  - say: "no"
    read:
      - {scores: {"no": 1.0}}
    answer: [promise_change.declined, one_more_chance.ask]
  - say: "no"
    read:
      - {scores: {"no": 1.0}}
    answer: [was_it_real.ask]
  - say: "of course I was"
    read:
      - {scores: {"yes": 0.59, "?": 0.14, apologise: 0.13, reminisce: 0.04, accuse: 0.03}}
    answer: [was_it_real.ask, custody.ask]
  - say: "take good care of him"
    read:
      - {scores: {let_keep: 0.99}}
    answer: [custody.ask, breakup.friends]
    effect: {outcome: friends, result: won}
