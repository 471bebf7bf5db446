# The lost key. Hesper's loss is news, and gets round. Only Wren saw where the key went, and Wren is shy.
variables:
  key_found: false

lore:
  lost_key:
    asked:
      - What's this about a lost key?
      - has anyone lost something
      - have you lost anything
      - who lost a key
      - do you need any help
      - is there any work for me
      - do you have a quest
      - I will find your key for you
    say:
      - {text: I've lost the key to my strongbox. Ten gold if you can tell me where it went., when: name == "Hesper", priority: 1}
      - Hesper's lost the key to her strongbox. She's offering ten gold.
      - They say Hesper can't open her own strongbox. Lost the key, and it's ten gold to the finder.
    when: not key_found
    worth_telling: 0.7
  key_place:
    asked:
      - Do you know where Hesper's key is?
      - where is the key
      - have you seen a key
      - did you see who took the key
      - what happened to the key
      - tell me what you saw
      - I am looking for the merchant's lost key
    say: A magpie took it. It's in the nest, up in the roof of the well. ...Don't let them hurt her.
    needs_affinity: 0.35
    deflect:
      - {text: ...I might have seen something. But I don't know you., gesture: shake}
      - {text: I only tell things to my friends., gesture: tilt}
      - {text: ...You'd have to be nice to me first., gesture: tilt}
      - {text: ...You're quite nice. Say one more nice thing., when: affinity >= 0.2, priority: 1}
      - {text: ...I nearly want to tell you. Nearly., when: affinity >= 0.2, priority: 1}

protocols:
  strongbox:
    lost_after: 0
    acts:
      tell_key_place:
        examples:
          - a magpie took your key
          - your key is in the magpie's nest
          - it's in the roof of the well
          - I know where your key is
          - I found your key
          - a bird stole the key
          - look in the nest above the well
          - Wren saw a magpie fly off with it
          - the key is up in the well
          - I have news about your key
        hint: A magpie took your key. Look in the roof of the well.
      ask_about_key: [what does the key look like, describe the key, where did you last see it, when did you lose it,
        where did you leave it, how did you lose the key]
      take_up_search: [I'll look for it, I'll find it, I'll keep an eye out for it, leave it to me,
        where should I start searching, I'll go and search]
    anywhere:
      expect:
        ask_about_key, take_up_search:
          when: key_found
          say: [It's on a string round my neck. Look for a bargain instead., "It's found, thanks to you."]
        ask_about_key:
          say:
            - Small, silver and very shiny. I put it down on the stall at dawn, and turned my back.
            - A shiny little thing. It was on the stall one moment, and nobody came near but the birds.
        take_up_search:
          say: [Start with the children. Nothing happens here without them seeing., Try the children. Be gentle with the little one.]
    states:
      locked:
        hints:
          - {act: tell_key_place, priority: 1, when: 'listener_knows("key_place") and not key_found'}
          - act: "ask:lost_key"
            say: You look worried. Have you lost something?
            priority: 1
            when: not listener_knows("lost_key") and not the_item and not key_found
        expect:
          tell_key_place:
            - when: key_found
              say: ["Yes, yes, it's on a string round my neck now.", I have it back. You can't claim twice.]
            - when: listener_knows("key_place")
              set: {key_found: true}
              affinity: 0.4
              mood: 0.3
              say:
                text: That thieving bird! I'll send for a ladder. Here, ten gold, and tell nobody that I smiled.
                emotion: happy
                gesture: offer
                effect: {name: reward, args: {gold: 10}}
            - say:
                - That's a guess, and I don't pay for guesses. Find someone who saw it go.
                - Says who? Ask the children. Nothing happens here without them seeing.

  # Wren's fact does the work. This points players who use a menu towards it, and lets others reassure her.
  witness:
    lost_after: 0
    markers: {refused: false}
    acts:
      befriend:
        affinity: 0.2
        examples: [I'm your friend, can we be friends, I want to be your friend, don't be afraid, there's no need to be shy,
          you won't get in trouble, I'll keep it a secret, nobody will be cross with you, you're safe with me,
          I like feathers too]
    states:
      watching:
        expect:
          befriend: {say: ["...Promise?", ...All right. I think I believe you.]}
        own:
          deflect: {set: {refused: true}}
        hints:
          - {act: "ask:key_place", when: 'listener_knows("lost_key") and not told("key_place") and not refused'}
          - act: "ask:key_place"
            say: Will you tell me about the key now, Wren?
            when: refused and affinity >= 0.35 and not told("key_place")
          - {act: ask_how_are_you, say: "Are you all right, Wren?", when: refused and not times("ask_how_are_you")}
          - {act: praise, say: You must have very sharp eyes., when: refused and affinity < 0.35}
          - {act: apologise, when: refused and affinity < 0}

amend:
  lines:
    "ask:lost_key":
      - {text: "Not that I've heard. Try Hesper, at the lamp stall. She's looked sour all morning.", when: not key_found}
      - {text: "Nothing that I know of, now that Hesper has her key back.", when: key_found}
    "ask:key_place":
      - {text: Haven't seen it. Try the children. They're into everything., when: not key_found}
      - {text: "No idea. But little Wren watches everything, if you can get a word out of her.", when: not key_found}
      - {text: Hesper has it back. A magpie had it., when: key_found}
  characters:
    merchant:
      knows: [lost_key]
      protocols: [strongbox, stall]
      lines:
        "ask:lost_key": ["Nothing else is lost, unless you count my youth.", No more work. You could always buy something.]
        "ask:key_place":
          - {text: "If I knew that, I'd not be offering ten gold. Ask the children.", when: not key_found}
          - {text: "Round my neck, thanks to you.", when: key_found}
    pip:
      knows: [lost_key]
      lines:
        "ask:key_place": ["Wren saw something, but she won't tell us. You have to be nice to her.", Ask Wren. Gently!]
    bram:
      knows: [lost_key]
      lines:
        "ask:key_place": [I looked everywhere. Wren knows something. She's gone all quiet., Wren knows. She won't say.]
    wren:
      knows: [lost_key, key_place]
      protocols: witness
      facts:
        feathers:
          asked: [can I see your feathers, which is your favourite feather, what feathers have you got, do you like birds]
          say: [This one's a magpie's. It's green when you turn it., I like all birds. Even the ones who take things.]
