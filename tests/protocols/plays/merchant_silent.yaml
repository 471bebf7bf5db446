pack: market
character: merchant
seed: 5
variables: {}
turns:
  - say: "how much is rope"
    read:
      - {scores: {ask_price: 1.0}, args: {thing: rope}}
    answer: [haggle.quote]
  - say: null
    answer: [haggle.bargaining.remind]
  - say: null
    answer: [haggle.bargaining.remind]
  - say: null
    answer: [haggle.bargaining.remind]
  - say: null
    answer: [stall.open]
  - say: "rope"
    read:
      - {scores: {ask_price: 1.0}, args: {thing: rope}}
    answer: [haggle.quote]
  - say: "yep"
    read:
      - {scores: {"yes": 1.0}}
    answer: [haggle.agreed, haggle.sold, stall.open]
    effect: {item: rope, price: 12}
