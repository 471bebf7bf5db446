pack: market
character: merchant
seed: 6
variables: {}
turns:
  - say: "helo"
    read:
      - {scores: {greet: 1.0}}
    answer: [stall.open]
  - say: "hwo mcuh is teh lmap"
    read:
      - {scores: {ask_price: 1.0}, args: {thing: lamp}}
    answer: [haggle.quote]
  - say: "too expnesive"
    read:
      - {scores: {too_dear: 1.0}}
    answer: [haggle.invited]
  - say: "15g"
    read:
      - {scores: {offer_price: 1.0}, args: {amount: 15}}
    answer: [haggle.countered]
  - say: "dael"
    read:
      - {scores: {accept_price: 0.97, "yes": 0.03}}
    answer: [haggle.agreed, haggle.sold, stall.open]
    effect: {item: lamp, price: 18}
  - say: "thx"
    read:
      - {scores: {thanks: 1.0}}
    answer: []
