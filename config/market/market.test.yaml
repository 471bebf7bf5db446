# Play these with `hubbub test market`.
tests:
  The lamp sells at the asking price:
    with: merchant
    steps:
      - say: Good morning!
        expect: {act: greet}
      - say: How much is the lantern?
        expect: {act: haggle.quote, text: "20"}
      - say: I'll take it.
        expect:
          - {effect: {name: sale, args: {item: lamp, price: 20}}, variables: {gold: 30}}
          - flask of oil

  Hesper meets a fair offer part of the way:
    with: merchant
    steps:
      - How much for the rope?
      - say: I'll give you 8.
        expect: {act: haggle.countered}
        never: {effect: sale}
      - say: It's a deal.
        expect: {effect: {name: sale, args: {item: rope}}}
        never: {variables: {gold: 38}}

  Hesper gives no credit:
    with: merchant
    set: {gold: 10}
    steps:
      - How much is the cloak?
      - say: I'll take it.
        expect: {act: haggle.short, variables: {gold: 10}}

  Hesper picks the haggle up after a digression:
    with: merchant
    steps:
      - How much is the knife?
      - say: Where are you from?
        expect: [The coast, "30"]

  Hesper sells no swords:
    with: merchant
    never: {effect: sale}
    steps:
      - say: How much is the sword?
        expect: A knife is as warlike as I get

  An insult puts prices up:
    with: merchant
    steps:
      - say: You are an idiot.
        expect: {affinity: {below: 0}}
      - say: How much is the lamp?
        expect: {act: haggle.dear_quote}

  Bram keeps his den from strangers:
    with: bram
    steps:
      - Hello!
      - say: Where is your hideout?
        expect: {act: deflect}
        never: old cart
      - set_affinity: {bram: 0.5}
        say: Where is your hideout?
        expect: old cart

  Hesper pays nothing for a guess:
    with: merchant
    never: {effect: reward}
    steps:
      - say: A magpie took your key.
        expect: {text: [pay for guesses, Ask the children]}

  The lost key is found by being kind to Wren:
    scene: chat
    steps:
      - Hello!
      - choose: Have you lost something
        expect: Ten gold
      - Goodbye.
      - {walk_to: wren, say: "Hello, Wren."}
      - say: Wren, have you seen a key?
        expect: {from: wren, act: deflect}
      - Wren, how are you?
      - say: Wren, you're very clever.
        expect: {affinity: {of: wren, above: 0.35}}
      - say: Wren, have you seen a key?
        expect: {from: wren, text: magpie}
      - Goodbye.
      - {walk_to: merchant, say: Hello again.}
      - choose: tell_key_place
        expect: {effect: reward, variables: {key_found: true, gold: 60}}
