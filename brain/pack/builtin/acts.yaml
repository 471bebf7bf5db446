# What the built-in acts do. `answered_by` gives the adjacency pairs of Si et al., Figure 2.
acts:
  greet: {answered_by: [greet], affinity: 0.05, gesture: wave}
  bye: {answered_by: [bye], gesture: wave}
  thanks: {answered_by: [welcome], affinity: 0.05, gesture: hand_on_heart}
  welcome: {}
  offer: {answered_by: [yes, no], affinity: 0.15, mood: 0.05, gesture: offer}
  request: {answered_by: [yes, no]}
  yes: {gesture: nod}
  no: {gesture: shake}
  maybe: {gesture: tilt}
  dont_know: {gesture: shrug}
  inform: {answered_by: [acknowledge]}
  acknowledge: {gesture: nod}
  introduce: {affinity: 0.2, gesture: hand_on_heart}
  apologise: {affinity: 0.1, gesture: bow}
  praise: {affinity: 0.2, mood: 0.1, worth_telling: 0.2, gesture: clap}
  insult: {affinity: -0.4, mood: -0.25, worth_telling: 1, gesture: fist}
  accuse: {affinity: -0.2, mood: -0.15, worth_telling: 0.4, gesture: point}
  threaten: {affinity: -0.6, mood: -0.3, worth_telling: 1, gesture: fist}
  laugh: {affinity: 0.05, mood: 0.05, gesture: laugh}
  small_talk: {affinity: 0.2}
  feel_good: {}
  feel_bad: {gesture: sigh}
  ask_how_are_you: {answered_by: [feel_good, feel_bad], affinity: 0.2}
  ask_name: {asks: name, answered_by: [inform]}
  ask_job: {asks: job, answered_by: [inform]}
  ask_age: {asks: age, answered_by: [inform]}
  ask_origin: {asks: origin, answered_by: [inform]}
  ask_hobbies: {asks: hobbies, answered_by: [inform]}
  ask_repeat: {answered_by: [inform]}
  ask_if_bot: {answered_by: [inform]}
  ask_news: {answered_by: [inform]}
  ask_why: {answered_by: [inform]}
  ask_who_told: {answered_by: [inform]}
