# The taproom: its regulars, the sexton's rumour, and a game of dice.
lore:
  bell:
    asked: ["Why is it called the Drowned Bell?", where does the inn get its name, tell me about the bell, is the millpond haunted]
    say: The old chapel bell lies under the millpond, and it rings at closing time.
    worth_telling: 1

characters:
  regular:
    names: [Wat, Nan, Old Perrin, Sib, Dunstan, Joan]
    mood: [0.5, 0.9]
    facts:
      job:
        one_of: [I catch eels., I dig graves. It's steady., I'm between geese.]
  sexton:
    extends: regular
    name: Amos
    knows: [bell]

archetypes:
  dice:
    situations: [seated_facing, facing]
    length: {exchanges: [1, 2], turn: [1, 2]}
    opener: {barks: ["Sixes, and the loser buys.", "Blow on them, for luck.", My hat against your eel., Double or nothing.]}
    responder: {barks: [Those are your own dice., "Throw, then.", "On the table, this time.", I'll regret this.]}
    outcomes:
      won: {weight: 4, mood: 0.1, gestures: [[take, offer]]}
      loaded: {then: arguing, affinity: -0.1}

places:
  taproom:
    share: 0.8
    archetypes: {dice: 50, chatting: 50}
    situations: {seated_facing: 60, facing: 40}
crowd:
  place: taproom

scenes:
  evening:
    seconds: 90
    calendar: {hour: 21:00}
    agents:
      - {character: keeper, pos: [0, 0, -4], anchored: true}
      - {character: sexton, area: [0, 1, 6, 5]}
      - {character: regular, count: 6, area: [0, 1, 6, 5]}
      - {player: true, pos: [0, 0, 0]}
    effects:
      serve: {spends: {gold: price}}
    script:
      - {at: 30, walk_to: keeper, say: good evening}
      - a cider please
      - and a brandy
      - {walk_to: regular1, say: any news?}
