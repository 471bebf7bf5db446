pack: market
character: merchant
seed: 1
variables: {}
turns:
  - say: "lamp"
    read:
      - {scores: {ask_price: 1.0}, args: {thing: lamp}}
    answer: [haggle.quote]
  - say: "5"
    read:
      - {scores: {offer_price: 1.0}, args: {number: 5}}
    answer: [haggle.lowball, haggle.unmoved]
  - say: "5"
    read:
      - {scores: {offer_price: 1.0}, args: {number: 5}}
    answer: [haggle.lowball, haggle.last_word]
  - say: "6"
    read:
      - {scores: {offer_price: 1.0}, args: {number: 6}}
    answer: [haggle.broken_off]
  - say: "rope"
    read:
      - {scores: {ask_price: 1.0}, args: {thing: rope}}
    answer: [haggle.quote]
  - say: "no"
    read:
      - {scores: {"no": 1.0}}
    answer: [haggle.invited]
  - say: "9"
    read:
      - {scores: {offer_price: 1.0}, args: {number: 9}}
    answer: [haggle.countered]
  - say: "k"
    read:
      - {scores: {acknowledge: 0.5, "yes": 0.5}}
    answer: [haggle.agreed, haggle.sold, stall.open]
    effect: {item: rope, price: 11}
  - say: "no"
    read:
      - {scores: {"no": 1.0}}
    answer: [stall.open]
