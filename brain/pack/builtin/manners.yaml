# Named sets of goal weights. Every character starts from `ordinary`.
manners:
  # Answers, waits its turn, keeps its secrets, and starts nothing of its own accord.
  ordinary:
    complete_adjacency_pair: 10
    initiate_adjacency_pair: 8
    keep_turn: 6
    conversational_flow: 6
    privacy: 10
    keenness: 8
  polite: {affinity: 1, reticence: 0.5, conversational_flow: 10, learn: {name: 3}}
  friendly: {affinity: 2, reticence: 1, learn: {name: 5}, acts: {praise: 0}}
  nosy: {curiosity: 4, initiate_adjacency_pair: 5}
  shy: {reticence: 12, privacy: 20}
  hurried: {conversational_flow: 0, curiosity: 3}
  talkative: {keep_turn: 0, affinity: 2}
  interrupting: {initiate_adjacency_pair: 0, curiosity: 3}
  taciturn: {complete_adjacency_pair: 0}
  rude: {complete_adjacency_pair: 0, initiate_adjacency_pair: 0, keep_turn: 0, conversational_flow: 0}
  indiscreet: {privacy: 0}
  # The player, as the lookahead sees them when it gives hints.
  visitor:
    keep_turn: 0
    initiate_adjacency_pair: 2
    affinity: 1
    curiosity: 5
    acts: {praise: 0}
