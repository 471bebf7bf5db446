characters:
  barkeep:
    name: Odo
    facts:
      job: I pour the ale.
      cellar:
        asked: [what is in the cellar, what do you keep downstairs]
        say: Brandy, and no duty paid on it.
        needs_affinity: 0.1
  regular: {}
