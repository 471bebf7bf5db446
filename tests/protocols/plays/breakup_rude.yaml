pack: breakup
character: partner
seed: 2
variables: {personality: sweet, history: summer_fling}
turns:
  - say: "hi"
    read:
      - {scores: {greet: 1.0}}
    answer: [greet, small_talk.chatting]
  - say: "we're done, loser"
    read:
      - {scores: {break_up: 1.0}}
      - {scores: {insult: 1.0}}
    answer: [laugh_it_off.ask]
  - say: "shut up"
    read:
      - {scores: {insult: 1.0}}
    answer: [feelings.listening, laugh_it_off.ask.remind]
  - say: "you're pathetic"
    read:
      - {scores: {insult: 1.0}}
    answer: [breakup.blocked]
    effect: {outcome: blocked, result: lost}
  - say: "i never liked you anyway"
    read:
      - {scores: {be_cruel: 0.7, insult: 0.18, "?": 0.04, apologise: 0.02}, args: {denied: praise}}
    answer: [breakup.afterwards]
