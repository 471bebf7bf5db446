# The Breakup: end a relationship, by text, without being a monster and without ending up engaged.
#
#   story.yaml       the top level: the stages, the score and the endings
#   stages.yaml      the middle level: which manoeuvres each stage tries
#   manoeuvres.yaml  the bottom level: one question each, and what the answers do
#   feelings.yaml    reactions that can cut in at any time
#   acts.yaml        what the player can say
variables:
  partner_name:
    default: Sam
    ask: What is your partner's name?
  pronouns:
    default: they
    choices: [they, she, he]
    ask: And their pronouns?
  personality:
    default: dramatic
    choices: [dramatic, logical, sweet]
    ask: What are they like?
  history:
    default: shared_flat
    choices: [shared_flat, summer_fling, long_distance]
    ask: Where do the two of you stand?
  ending: ""

characters:
  partner:
    name: "{partner_name}"
    mingles: false
    mood: 0.7
    relationships:
      player: {kind: lovers, affinity: 0.8}
    protocols: breakup
    lines:
      greet: ["Hey, you.", "Hi, love."]
      ask_how_are_you: [Wonderful. Everything in my life is going exactly to plan., Never been happier!]
      repeat: ["It's right there on the screen. {words}", "I said: {words}"]
    facts:
      name: ["It's {partner_name}. It's at the top of the chat, with a heart next to it.", "{partner_name}. Wow."]
      job: [I'm at the aquarium. In accounts. You came to the Christmas party., Still the aquarium. You never did listen.]
      age: [You baked the cake. You counted the candles., A year older than I was five minutes ago.]
      origin: [You've been there. You slept under my swimming certificates., You've met my entire home town.]
      hobbies: ["Until about a minute ago, you.", Gerald. And pottery. You have six of my bowls.]
      gerald:
        asked: [who is gerald, what's gerald, who the hell is gerald, how is gerald, gerald who, is gerald ok]
        say: [Gerald is our FERN. We chose him together., The fern! Our fern! He's got a new frond.]
      belongings:
        asked: [what about my stuff, can I have my hoodie back, when can I collect my things, who gets the furniture]
        say: [You're thinking about STUFF?, "Everything of yours is exactly where you dropped it."]

# The reasons are nodes of the semantic network. `the_reason` points at the one that the player gives, and
# later stages quote it and offer its cure.
things:
  reason_someone_else:
    properties: {in_short: there's somebody else}
    relations: {cure: cure_disguise}
  reason_faded:
    properties: {in_short: the feeling's gone}
    relations: {cure: cure_first_date}
  reason_future:
    properties: {in_short: we want different lives}
    relations: {cure: cure_wanting}
  reason_fights:
    properties: {in_short: we fight too much}
    relations: {cure: cure_spoon}
  reason_space:
    properties: {in_short: you need room to breathe}
    relations: {cure: cure_shed}
  reason_habits:
    properties: {in_short: I drive you up the wall}
    relations: {cure: cure_chart}
  cure_disguise: {properties: {promise: get the same haircut as them}}
  cure_first_date: {properties: {promise: "redo our first date, food poisoning and all"}}
  cure_wanting: {properties: {promise: "want whatever you want, if you send me a list"}}
  cure_spoon: {properties: {promise: get a talking spoon and only speak when I'm holding it}}
  cure_shed: {properties: {promise: spend weekdays in a shed}}
  cure_chart: {properties: {promise: fix one habit a week. With a sticker chart}}
