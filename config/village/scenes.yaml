# The examples of Si, Marsella and Pynadath, section 5. Only weights differ from scene to scene.
scenes:
  polite:
    about: Everybody puts the norms first (Example 1).
    lines: 13
    agents: [traveller, tam, hob, lise]
    direct: &all_four {members: [traveller, tam, hob, lise], level: dialogue}

  hurried:
    about: The traveller cares more for information than for manners (Example 2).
    lines: 4
    agents:
      - character: traveller
        overrides:
          goals: {learn: {tam.name: 400, tam.village: 300}}
      - tam
      - hob
      - lise
    direct: *all_four

  rude:
    about: Nobody keeps the norms, but everybody expects the others to (Example 3).
    lines: 5
    agents:
      - character: traveller
        overrides:
          manners: rude
          goals: {learn: {tam.name: 2, tam.village: 1}}
          believes: &expects_manners {others: {anyone: {manners: ordinary}}}
      - character: tam
        overrides: {manners: rude, goals: {learn: {name: 1}}, believes: *expects_manners}
      - character: hob
        overrides: {manners: rude, goals: {learn: {companion: 1}}, believes: *expects_manners}
      - character: lise
        overrides: {manners: rude, goals: {learn: {family: 1}}, believes: *expects_manners}
    direct: *all_four

  breakdown:
    about: Nobody keeps the norms or expects them, so every act is as good as any other.
    lines: 12
    agents:
      - character: traveller
        overrides: &expects_nothing
          manners: rude
          goals: {curiosity: 1}
          believes: {others: {anyone: {manners: rude}}}
          habits: {ties: chance}
      - {character: tam, overrides: *expects_nothing}
      - {character: hob, overrides: *expects_nothing}
      - {character: lise, overrides: *expects_nothing}
    direct: *all_four

  chat:
    about: You are the traveller.
    agents: [{player: true}, tam, hob, lise]
