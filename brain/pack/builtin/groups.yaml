# The timings are fitted to recorded meetings and dinner parties: see docs/groups.md.
styles:
  meeting:
    talkativeness: 0.12
    transparency: 0.5
    confidence: 0.75
    interactivity: 0.5
    verbosity: 0.86
    responsiveness: 0.4
    continuity: 0.08
    spread: 0.6
    interrupting: 0.35
    eagerness: 1.4
    orderly: true
    onset: 0.15
    onset_spread: 0.85
    unevenness: 0.78
    breath: 0.85
    voiced: 0.6
    distance: 1.1
    stay: 180
    barks:
      - Let's take one thing at a time.
      - So where does that leave us?
      - I'm not sure that follows.
      - We tried that before, remember?
      - Fine, but who is going to do it?
      - That's not a bad idea.
      - Can we come back to that?
      - I think we're saying the same thing.
      - And if it doesn't work?
      - Then we're agreed.
      - There's one more thing.
      - I'd want to sleep on it.
  party:
    talkativeness: 0.46
    transparency: 0.58
    confidence: 0.73
    interactivity: 0.2
    verbosity: 0.51
    responsiveness: 0.6
    continuity: 0.23
    spread: 0.62
    interrupting: 0.1
    eagerness: 0.41
    orderly: true
    onset: 0
    onset_spread: 1.06
    unevenness: 0.72
    breath: 1.05
    voiced: 0.38
    stay: 80
    splits_at: 5
    barks:
      - You'll never guess who I ran into.
      - No! And then what?
      - That's not how I heard it.
      - Wait, let me finish the story.
      - Oh, that reminds me.
      - I haven't laughed so much in weeks.
      - Every single time, I swear.
      - You're making that up.
      - Well, I wasn't going to say anything.
      - The same thing happened to my cousin.
      - Don't get me started.
      - We should do this more often.
      - And nobody said a word!
      - Who told you that?
      - I'd have done just the same.
      - It was years ago, mind you.
