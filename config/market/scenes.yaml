# The market with no game: for `hubbub simulate market`, and for the demo in a terminal.

scenes:
  market:
    about: A visitor haggles for a lamp and meets the children, while the crowd goes about its day.
    seconds: 90
    calendar: {day: 1, hour: 10}
    places: &square
      - {id: square, kind: marketplace, size: [60, 10, 60]}
    seats:
      - {id: bench_left, pos: [-8.4, 0, -6], yaw: 3.14}
      - {id: bench_right, pos: [-7.6, 0, -6], yaw: 3.14}
    agents:
      - {player: true, pos: [-3, 0, 12]}
      - {character: merchant, pos: [-3, 0, 7], yaw: 3.14, anchored: true}
      - {character: pip, pos: [5, 0, 7.4], yaw: 1.6}
      - {character: bram, pos: [5.4, 0, 8.4], yaw: 1.2}
      - {character: wren, pos: [6, 0, 7.2], yaw: 1.8}
      - {character: townsperson, id: friend, count: 4, area: [6, -2, 3, 3]}
      - {character: townsperson, count: 40, area: [0, -4, 26, 22]}
    direct:
      - {members: [friend1, friend2, friend3, friend4], level: group}
    effects: &purse
      sale: {spends: {gold: price}}
      reward: {earns: {gold: gold}}
    script:
      - {at: 1, walk_to: merchant, say: "Good morning! How much is the lantern?"}
      - That's steep. I'll give you 14.
      - All right, it's a deal.
      - Thanks, goodbye!
      - {walk_to: pip, say: Hello there!}
      - My name is Robin.
      - Bye for now!
      - {walk_to: friend1, say: "Morning! Any news?"}
      - Goodbye.
      - walk_to: [-3, 0, 12]

  crowd:
    about: Five hundred people and no player.
    seconds: 120
    places: *square
    agents:
      - {character: townsperson, count: 500, area: [0, 0, 60, 60]}

  chat:
    about: What `hubbub chat market` opens when no character is named. The children are a few steps away.
    agents:
      - {player: true, pos: [0, 0, 0]}
      - {character: merchant, pos: [0, 0, -1.2], yaw: 3.14, anchored: true}
      - {character: pip, pos: [9, 0, 0], yaw: 1.6}
      - {character: bram, pos: [9.4, 0, 1], yaw: 1.2}
      - {character: wren, pos: [10, 0, -0.2], yaw: 1.8}
    effects: *purse
