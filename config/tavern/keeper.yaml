# Marguerite keeps the Drowned Bell. She sells drinks through a protocol, and has one secret.
variables:
  gold: 6

things:
  ale: {kind: drinks, synonyms: [beer, pint], properties: {price: 2}}
  cider: {kind: drinks, synonyms: [scrumpy], properties: {price: 3}}
  brandy: {name: plum brandy, kind: drinks, properties: {price: 9}}

characters:
  keeper:
    name: Marguerite
    mingles: false
    protocols: [bar]
    knows: [bell]
    facts:
      job: I pour, I listen, and at midnight I sweep up whoever is left.
      origin: Upstairs, second door. I haven't got far.
      menu:
        asked: [What have you got to drink?, what is on tap, what do you serve]
        say: Ale at two, cider at three, and plum brandy at nine for the recently bereaved.
      ringer:
        asked: [Who rings the bell?, what is your secret, do you know who is behind the ringing]
        say: I do. There's a rope in the cellar. Nothing else ever got this lot home to bed.
        needs_affinity: 0.3
        deflect: [I tell that to friends. You're a customer., Ask me when I like you.]
    lines:
      greet: [Wipe your feet. The floor's older than the king., "Come in, you're letting the smoke out."]
      bye: [Mind the millpond., Go home by the road. It's drier.]
      thanks: [Don't thank me till you've tasted it., Hm. Manners.]
      praise: ["Go on. No, I mean it, go on.", "That won't get you credit. It's nice, though."]
      insult: [I've been called worse by the parrot., Say that again and you'll drink from the trough.]
      not_understood: ["Once more, and pretend I'm sober.", I lost that in the din.]

protocols:
  bar:
    markers: {drink: ""}
    acts:
      order:
        hint: A drink, please.
        examples:
          - "{thing}, please"
          - I'll have a {thing}
          - I'd like a {thing}
          - pour me some {thing}
          - another {thing}
          - a mug of your best {thing}
          - get me a drink
          - I want something to drink
          - I need a drink
          - I'm thirsty
      ask_cost: ["how much is the {thing}", "what does a {thing} cost", "what do you charge for {thing}", "price of {thing}"]
    anywhere:
      expect:
        ask_cost:
          - when: heard.thing
            say: ["{heard.thing.price} gold. The cup's a loan.", "{heard.thing.price} gold, same as for the bishop."]
          - say: [Two for ale and three for cider. Nine for brandy., "Two, three or nine, by how bad the day was."]
    states:
      idle:
        expect:
          # A line that names a drink is an order, even if it sounded like an offer or a favour.
          order, offer, request: &named {when: heard.thing, set: {drink: heard.thing}, to: pouring}
          order: choosing
      choosing:
        say: ["Ale, cider or brandy?", Name your poison. I keep three.]
        remind: ["Well? Ale, cider or brandy?", The jug's getting heavy.]
        expect:
          anything, unclear: *named
          no, acknowledge: {say: Then you're furniture., to: idle}
        hints:
          - {act: order, for_each: '"drinks"', say: "The {heard.thing.name}, please."}
          - no
      pouring:
        say: ["One {drink.name}. That's {drink.price} gold.", "{drink.price} gold for the {drink.name}."]
        effect: {name: serve, args: {drink: "{drink}", price: "{drink.price}"}}
        busy: true
        expect:
          done: {say: [Get that down you., Both hands.], affinity: 0.05, to: idle}
          refused: {say: ["No coin, no cup. The pump's in the yard.", "No coin, no cup. Try the rain."], to: idle}
