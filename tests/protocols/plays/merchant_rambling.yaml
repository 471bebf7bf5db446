pack: market
character: merchant
seed: 3
variables: {}
turns:
  - say: "Good morning! I've been walking for three days and my old one fell down a well, so I wondered what a lantern might cost me"
    read:
      - {scores: {greet: 1.0}}
      - {scores: {ask_price: 0.85, maybe: 0.05, ask_for: 0.03, too_dear: 0.02}, args: {thing: lamp}}
    answer: [haggle.quote]
  - say: "hmm, that's rather more than I'd hoped to spend, my purse is thin. Would you consider fourteen?"
    read:
      - {scores: {offer_price: 0.78, "?": 0.08, ask_age: 0.03, maybe: 0.02}, args: {number: 14}}
    answer: [haggle.countered]
  - say: "you drive a hard bargain, shall we go halves on the gap?"
    read:
      - {scores: {meet_halfway: 0.63, "?": 0.21, bye: 0.03, ask_lowest: 0.03, too_dear: 0.02}}
    answer: [haggle.agreed, haggle.sold, stall.open]
    effect: {item: lamp, price: 16}
  - say: "what about the cloak"
    read:
      - {scores: {ask_price: 1.0}, args: {thing: cloak}}
    answer: [haggle.quote]
  - say: "go on then"
    read:
      - {scores: {"yes": 1.0}}
    answer: [haggle.agreed, haggle.short]
    effect: {item: cloak, price: 80}
  - say: "I've only got fifty on me"
    read:
      - {scores: {offer_price: 1.0}, args: {number: 50}}
    answer: [haggle.countered]
  - say: "forget it"
    read:
      - {scores: {decline: 0.98}}
    answer: [haggle.called_back]
  - say: "no"
    read:
      - {scores: {"no": 1.0}}
    answer: [haggle.declined]
