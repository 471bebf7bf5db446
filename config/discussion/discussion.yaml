# Four people who talk without words for as long as you care to watch:
#
#   hubbub simulate discussion --scene party --seconds 120 --rttm party.rttm
#
# Give one of them traits, such as {talkativeness: 0.9, verbosity: 0.95}, and see what it does to the rest.

characters:
  ada: {name: Ada, mingles: false}
  ben: {name: Ben, mingles: false}
  cleo: {name: Cleo, mingles: false}
  dev: {name: Dev, mingles: false}

styles:
  # `meeting` and `party` are built in. A style that sets nothing is Figure 4 as printed.
  literal: {}

scenes:
  meeting:
    about: Long turns, and few interruptions.
    direct: [{level: group, archetype: meeting}]
  party:
    about: Short turns, quick changes, and more talking at once.
    direct: [{level: group, archetype: party}]
  literal:
    about: Figure 4 of Patel, Parker and Traum as printed, with every parameter at 0.5.
    direct: [{level: group, archetype: literal}]
