# A crowd needs only one character. Put `villager` on as many nodes as you like: each becomes someone
# different, and those who stand near each other fall to talking.

characters:
  villager:
    names: [Agnes, Col, Dilys, Fitch, Hattie, Jem, Mungo, Nan, Percy, Tilda, Wat, Winnie]
    traits:
      extraversion: [0.3, 0.9]  # Each draws a value from the range.
    knows: [bell]
    facts:
      job:
        one_of:  # Each draws one answer, and sticks to it.
          - I catch eels. Or I stand in the river, and some days there are eels.
          - I cut reeds for thatch.
          - I'm waiting for the ferry. It's very nearly a living.

# Lore is what many people may know. Whatever is worth telling gets passed on.
lore:
  bell:
    asked: [what happened to the bell, why is there no bell, how do I call the ferry]
    say: The ferry bell's gone missing. Nobody's accusing the goose, but her nest has started to ring.
    worth_telling: 0.6
