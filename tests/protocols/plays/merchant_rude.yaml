pack: market
character: merchant
seed: 2
variables: {}
turns:
  - say: "oi you old bag, how much is that knife"
    read:
      - {scores: {ask_price: 0.94}, args: {thing: knife}}
    answer: [haggle.quote]
  - say: "that's robbery you crook"
    read:
      - {scores: {accuse: 0.48, "?": 0.2, threaten: 0.18, too_dear: 0.03, ask_job: 0.03, laugh: 0.02}}
    answer: [haggle.affronted]
  - say: "10"
    read:
      - {scores: {offer_price: 1.0}, args: {number: 10}}
    answer: [haggle.lowball, haggle.unmoved]
  - say: "you idiot"
    read:
      - {scores: {insult: 1.0}}
    answer: [haggle.broken_off]
  - say: "sorry"
    read:
      - {scores: {apologise: 0.99}}
    answer: []
  - say: "knife"
    read:
      - {scores: {ask_price: 1.0}, args: {thing: knife}}
    answer: [haggle.dear_quote]
  - say: "ok"
    read:
      - {scores: {acknowledge: 0.5, "yes": 0.5}}
    answer: [haggle.agreed, haggle.sold, stall.open]
    effect: {item: knife, price: 44}
