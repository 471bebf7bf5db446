# Hesper keeps a stall. The bargaining is the built-in `haggle`; this file gives it goods and a voice.
variables:
  gold: 50

things:
  lamp:
    kind: goods
    synonyms: [lantern, brass lamp, light, oil lamp]
    properties: {price: 20, reserve: 13}
    relations: {goes_with: oil}
  oil:
    name: flask of oil
    kind: goods
    synonyms: [lamp oil, flask, fuel]
    properties: {price: 5, reserve: 3}
  rope:
    kind: goods
    synonyms: [coil of rope, coil, cord]
    properties: {price: 12, reserve: 8}
    relations: {goes_with: knife}
  knife:
    kind: goods
    synonyms: [dagger, blade]
    properties: {price: 30, reserve: 21}
  cloak:
    kind: goods
    synonyms: [cape, coat, wool cloak]
    properties: {price: 80, reserve: 60}
  # Adventurers will ask. Knowing the words keeps "I'll take the sword" from buying the lamp.
  arms: {synonyms: [sword, axe, bow, arrow, spear, shield, armour, armor, helmet]}
  magic: {synonyms: [potion, spell, scroll, wand, amulet]}
  food: {synonyms: [bread, apple, cheese, ale, beer, wine]}

protocols:
  stall:
    lost_after: 0
    markers: {pitched: false, nudged: false, asked_for_more: false}
    # These sound much like haggling, so they are acts beside the haggle's own, and not facts.
    acts:
      ask_my_purse: [how much gold do I have, how much money have I got left, what's in my purse, how rich am I, how much money do I have on me,
        what's my balance, how many coins am I carrying]
      ask_extras: [will you throw something in, is anything included, do I get a free gift, "does it come with a {thing}",
        "throw in the {thing}", "is the {thing} included"]
    anywhere:
      expect:
        ask_my_purse:
          say: ["{gold} gold, by the sound of you walking up.", "{gold} gold. I can hear a coin through two coats."]
        ask_extras:
          say: [Nothing gets thrown in. Things break., "Each thing has its own price. They're proud like that."]
    states:
      open:
        runs: {protocol: haggle, parameters: {cheapest: oil}}
        own:
          greet:
            when: not pitched and not the_item and not wares_told and affinity >= 0
            set: {pitched: true}
            say:
              - Lamps, oil, rope, a knife, one very fine cloak. What'll it be?
              - You look like someone who needs a lamp. Or rope. Ask me the price of anything.
        expect:
          yes:
            when: asked_for_more and not the_item
            set: {asked_for_more: false}
            say: [That's the spirit. Name it., "Good. Lamp, oil, rope, knife or cloak?"]
          no, decline:
            priority: 1
            when: (asked_for_more or next_item) and not the_item
            set: {asked_for_more: false, next_item: '""'}
            say: [You know where I am., Then tell your friends. The rich ones.]
          silence:
            when: not nudged and not the_item
            set: {nudged: true}
            say: [The lamps don't bite. Ask me a price., Point at something and we'll argue about it.]
        after:
          haggle.sold:
            - when: the_item.goes_with and sales == 1
              set: {next_item: the_item.goes_with, asked_for_more: false}
              say:
                - You'll be wanting the {next_item.name} with that, won't you?
                - Most people take the {next_item.name} too. Shall I tell you the price?
            - set: {asked_for_more: true}
              say: ["Anything else?", "Can I tempt you further?", "Will there be anything more?"]
          haggle.lost:
            say:
              - I'll put it back for now. Name anything on the stall when you're ready.
              - Your mind's elsewhere. Ask me a price when it comes home.

characters:
  merchant:
    name: Hesper
    mingles: false
    mood: 0.55
    traits: {extraversion: 0.8, agreeableness: 0.45, age: 0.6}
    protocols: stall
    facts:
      job: I buy cheap and sell reasonable. Lamps, rope, whatever keeps a traveller alive.
      age: Old enough to have sold your grandmother a lamp. It still works.
      origin: The coast. I came for one market day, thirty years ago.
      hobbies: Counting. I find it never gets old.
      business:
        asked: [how is business, are you selling much, busy day, how's trade, many customers today]
        say: [Dreadful. It's always dreadful. I've just bought a second house., It would be better if you bought something.]
      family:
        asked: [are you married, do you have a family, do you have a cat, tell me about your cat, who do you live with]
        say: ["There's the cat. I had a husband, but the cat was cheaper to keep.", Just the cat. He's in charge of complaints.]
      children:
        asked: [who are those kids, where are the children, which children, who is Wren, do you know those children]
        say: ["Pip, Bram and little Wren. They're about the square, seeing everything and buying nothing."]
      inn:
        asked: [where is the inn, where can I sleep, where can I get something to eat]
        say: ["Down by the quay, and full. A cloak is as good as a bed, you know."]
    lines:
      not_understood:
        - I don't follow. I'm better with numbers.
        - You've lost me. Is it something you could point at?
        - {text: "I couldn't say. Ask me a price, and I'm a scholar.", when: heard.question}
        - {text: "That's all I know, and you've had it free.", when: heard.follow_up, priority: 1}
      haggle.wares:
        - Lamps, oil to feed them, rope, a good knife, and a cloak fit for a duke. Which takes your eye?
        - A lamp, a flask of oil, rope, a knife, a cloak. Ask me the price of any.
      haggle.which:
        - Which, though? Oil is {oil.price}, rope {rope.price}, the lamp {lamp.price}, the knife {knife.price} and the cloak {cloak.price}.
        - Pick the thing first, then we'll fight over it. Oil {oil.price}, rope {rope.price}, lamp {lamp.price}, knife {knife.price}, cloak {cloak.price}.
      haggle.not_stocked:
        - Not on this stall. Lamps, oil, rope, a knife and a cloak, that's my whole kingdom.
        - None of that here. I can do you a lamp, oil, rope, a knife or a cloak.
        - {text: "The guild would have my ears. A knife is as warlike as I get.", when: heard.thing == "arms", priority: 1, once: true}
        - {text: "No magic. My lamps work by being set on fire.", when: heard.thing == "magic", priority: 1, once: true}
        - {text: "Nothing here is edible, though a man once tried the rope.", when: heard.thing == "food", priority: 1, once: true}
      haggle.not_buying:
        - I sell. Buying is how people lose money.
        - Gold comes to this side of the stall, and goods go to that.
      haggle.no_refunds:
        - No refunds. It's the only poem I know.
        - What's sold is sold. I've already grown fond of the money.
      haggle.no_credit:
        - Gold, and today. I've a drawer full of tomorrows.
        - No credit. My last debtor is a very promising corpse.
      haggle.payment:
        - Gold. I tried taking other things, and now I have a goat.
        - In gold, please. It's the only thing that keeps.
      haggle.source:
        - Off ships, mostly. Some of them had even docked.
        - From people who haggle worse than I do.
      haggle.resumed:
        - Back to business. Are you buying the {the_item.name}, at {price}?
        - Now, {price} gold for the {the_item.name}. Are you buying?
      haggle.cheaper:
        - The shallow end of the stall, then.
        - For a thin purse, there's always the {the_item.name}.
      haggle.none_cheaper:
        - Cheaper than the {the_item.name}? Only my advice.
        - That's the bottom of the stall. Below it there's only the cat.
      haggle.settled:
        - We've shaken on it, and I've counted my fingers. It's done.
        - That one's settled. Pick another thing, if you miss the arguing.
      haggle.shown:
        - {text: "Solid brass. Stays lit in a gale, and I've tried.", when: the_item == "lamp"}
        - {text: "Brass, with a horn window. One owner, who was afraid of the dark.", when: the_item == "lamp"}
        - {text: "Burns all night and hardly smells of fish.", when: the_item == "oil"}
        - {text: "Three nights' light in that flask. Four, if you blink a lot.", when: the_item == "oil"}
        - {text: "Forty feet of hemp. Nobody has ever come back to complain.", when: the_item == "rope"}
        - {text: "It'll hold a cow. Don't ask how I know.", when: the_item == "rope"}
        - {text: "Good steel. It'll take the crust off a loaf or the smirk off a bandit.", when: the_item == "knife"}
        - {text: "Keeps its edge longer than I keep my temper.", when: the_item == "knife"}
        - {text: "Mountain wool, double lined. Rain takes it personally.", when: the_item == "cloak"}
        - {text: "Made for a duke, who then got fat.", when: the_item == "cloak"}
        - {text: Best in the market. Ask anyone who owes me money., priority: -1}
      haggle.one_at_a_time:
        - One at a time, or I lose count. The {the_item.name} first, and then the {next_item.name}.
        - Two quarrels, then. The {the_item.name} now, and the {next_item.name} after.
      haggle.quote:
        - {text: "The {the_item.name}? You've an eye. {price} gold.", gesture: offer}
        - {text: "{price} gold for the {the_item.name}, and I'm robbing myself.", gesture: offer}
        - {text: "For the {the_item.name}, {price} gold. Shall I wrap it?", gesture: offer}
        - {text: "One at a time, or I lose count. {price} gold for the {the_item.name}.", when: copies > 1, priority: 1}
      haggle.dear_quote:
        - text: I know how you talk to people. The {the_item.name} is {the_item.price} to the polite, and {price} gold to you.
          when: remembers("insult") or remembers("threaten")
          priority: 1
          gesture: wag_finger
        - text: Rudeness gets round, and it puts prices up. {price} gold for the {the_item.name}.
          when: remembers("insult") or remembers("threaten")
          priority: 1
          gesture: wag_finger
        - The {the_item.name} is {the_item.price} to people I like. For you, {price} gold.
        - I don't much care for you, so the price has gone up. {price} gold for the {the_item.name}.
      haggle.countered:
        - {text: "{bid}! I have a cat to feed. {price}.", gesture: throw_hands}
        - {text: "At {bid} I'd be paying you. Say {price}.", gesture: shake}
        - {text: "I hear {bid}, and I answer {price}.", gesture: explain}
        - {text: "Not {bid}. But {price}, and don't tell the others.", gesture: think}
      haggle.lowball:
        - {text: "{bid}? For {bid} you may stand near it.", gesture: dismiss}
        - {text: "I'll pretend that was a cough.", gesture: dismiss}
        - {text: "{bid}. I've been robbed more politely.", gesture: dismiss}
      haggle.no_better:
        - You've been to {last_bid} already. The idea is that you go up.
        - That's no better than before, and I'm no cheaper.
      haggle.invited:
        - Then say a number. I'm hard to shock.
        - Go on, then, what's it worth to you?
        - Make me an offer. A number, mind, not a face.
      haggle.eased:
        - You wound me. {price}.
        - "{price}, then, because it's been a slow morning."
        - Oh, very well. {price}. My mother would weep.
      haggle.called_back:
        - {text: "Wait, wait! {price}. I must be going soft.", gesture: beckon}
        - {text: "Not so fast. What if I said {price}?", gesture: beckon}
      haggle.agreed:
        - {text: "{price} gold. Done, before I come to my senses.", gesture: take}
        - {text: "{price} it is. Let's see your coin.", gesture: take}
        - {text: "Done, at {price}. Hand it over.", gesture: take}
      haggle.sold:
        - {text: "One {the_item.name}, all yours. No refunds.", gesture: offer, emotion: happy}
        - {text: "There's your {the_item.name}. A pleasure, nearly.", gesture: offer, emotion: happy}
      haggle.sold_first:
        - {text: "One {the_item.name}, all yours. Now, where were we?", gesture: offer}
        - {text: "There's your {the_item.name}. Keep that purse open.", gesture: offer}
      haggle.short:
        - That's not {price} gold, that's a purse with an echo. Offer what you have, or pick something cheaper.
        - You're short of {price}, and I don't do credit. A smaller offer, or a smaller purchase?
      haggle.declined:
        - Suit yourself. It'll go to someone with taste.
        - Back on the shelf it goes. Something else, perhaps?
        - {text: "Back on the shelf it goes. You'll still want the {next_item.name}?", priority: 1}
      haggle.broken_off:
        - {text: "That's enough. I'd sooner keep it. No sale.", emotion: angry, gesture: dismiss}
        - {text: "No. You've worn me out, and it's going back on the shelf.", emotion: angry, gesture: dismiss}
