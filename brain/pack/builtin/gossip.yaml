# Memory and hearsay. A key's middle word is how the speaker knows: suffered, saw or heard.
# Its last is an act, or `kind` or `unkind` for any act that has no lines of its own.
lines:
  cold.suffered:
    - Oh. You again.
    - You have some nerve, coming back.
    - I haven't forgotten, you know.
    - {text: "Come to have another go at me, {listener}?", emotion: angry}
  cold.saw:
    - {text: Hm. I know what you're like., gesture: dismiss}
    - {text: Oh. It's you. I was standing right there., gesture: dismiss}
    - {text: "Keeping a civil tongue today, are we?", gesture: tilt}
  cold.heard:
    - {text: Oh. So you're the one., gesture: tilt}
    - {text: Hm. I've heard about you., gesture: dismiss}
    - {text: I know who you are. Make it quick., gesture: dismiss}
    - {text: "{listener}, is it? Your name has got here before you.", priority: 1, gesture: tilt}
    - {text: "So you're {listener}. I've heard about you.", priority: 1, gesture: dismiss}

  why.suffered.insult: [You insulted me. Did you think I'd forget?, You know very well what you called me.]
  why.suffered.threaten: [You threatened me. That sort of thing stays with a person., You threatened me!]
  why.suffered.unkind: [You know how you treated me., Think back to how you spoke to me.]
  why.saw.insult:
    - I heard you insult {victim} with my own ears.
    - I was there when you insulted {victim}.
    - {text: I heard the way you talk to people., priority: -1}
  why.saw.unkind:
    - I saw how you treated {victim}.
    - I was there when you turned on {victim}.
    - {text: I saw how you treat people., priority: -1}
  why.heard.insult:
    - "{source} told me how you insulted {victim}."
    - You insulted {victim}. I had it from {source}.
    - {text: "They say you insulted {victim}.", priority: -1}
  why.heard.unkind:
    - "{source} told me how you treated {victim}."
    - You were hard on {victim}, the way {source} tells it.
    - {text: Word gets round about how you treat people., priority: -1}

  gossip.suffered.insult:
    - {text: "You won't believe what that {actor} called me.", priority: 1}
    - {text: "{actor} insulted me, right to my face!", priority: 1}
    - You won't believe what that stranger called me.
    - That newcomer insulted me, right to my face!
  gossip.suffered.unkind:
    - {text: "Keep clear of {actor}. I've never been spoken to like that.", priority: 1}
    - Keep clear of that stranger. I've never been spoken to like that.
  gossip.saw.unkind:
    - {text: "You should have heard how {actor} spoke to {victim}.", priority: 1}
    - {text: "That {actor} was foul to poor {victim}. I saw it all.", priority: 1}
    - You should have heard how that stranger spoke to {victim}.
    - That newcomer was foul to poor {victim}. I saw it all.
  gossip.heard.unkind:
    - {text: "{source} says {actor} was vile to {victim}.", priority: 1}
    - {text: "Did you hear how {actor} treated {victim}?", priority: 1}
    - "{source} says some stranger was vile to {victim}."
    - Did you hear how that newcomer treated {victim}?
  gossip.suffered.kind:
    - {text: "{actor} was so nice to me just now.", priority: 1}
    - That stranger was so nice to me just now.
  gossip.saw.kind:
    - {text: "{actor} was ever so good to {victim}.", priority: 1}
    - That newcomer was ever so good to {victim}.
  gossip.heard.kind:
    - {text: "{source} speaks well of {actor}.", priority: 1}
    - "{source} speaks well of that newcomer."
  gossip.reaction.unkind:
    - {text: No! Really?, gesture: hand_on_heart}
    - {text: Some people have no manners., gesture: shake}
    - {text: "Well, I'll know who to avoid.", gesture: shake}
    - {text: The cheek of it., gesture: shake}
  gossip.reaction.news: [Is that so?, "Well, fancy that.", I hadn't heard., You don't say!]

  source.heard:
    - I had it from {source}.
    - "{source} told me."
    - {text: Somebody mentioned it. I forget who., priority: -1}
  source.saw: [Nobody had to. I was there., I saw it for myself.]
  source.suffered: [Who told me? It was me you said it to!, Nobody needed to. It happened to me.]
  source.knew: [Nobody. I know it first hand., That one's my own news.]
  source.you: ["Why, you did.", You told me yourself.]
