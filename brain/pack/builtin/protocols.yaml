# Small routines of everyday manners. Any character or protocol can run them, and `lines:` can replace any
# line, by `protocol.state` or `protocol.move`.
protocols:
  greeting:
    parameters: {asks_after_you: true}
    markers: {greeted: false}
    states:
      idle:
        expect:
          greet:
            - when: greeted
              name: again
              say: [Hello again., "Yes, hello. Still here.", And hello once more.]
            - to: returned
        own:
          greet: {when: not greeted, to: offered}
        hints: {act: greet, when: not greeted}
      offered:
        set: {greeted: true}
        expect:
          greet: exchanged
          anything: over
      returned:
        set: {greeted: true}
        act: greet
        say: [Hello there., Good to see you., "Hello, {listener}."]
        then: exchanged
      exchanged:
        then:
          - {when: asks_after_you, to: asking}
          - over
      asking:
        act: ask_how_are_you
        say: ["How are you keeping?", "How has the day been?"]
        expect:
          feel_good: glad
          feel_bad: sorry
          anything, silence: over
      glad: {say: [Glad to hear it., Long may it last.], end: true}
      sorry: {say: [I'm sorry to hear that., I hope it picks up.], end: true}
      over: {end: true}

  farewell:
    parameters: {lingers: false}
    states:
      idle:
        expect:
          bye:
            - {when: lingers, to: lingering}
            - gone
      lingering:
        say: ["Must you go already?", "Leaving so soon?"]
        remind: ["So, are you off?", "Are you going, then?"]
        expect:
          yes, bye, apologise, silence: gone
          no, maybe: staying
      staying: {say: [Good. Stay a while., I'm glad.], end: true}
      gone:
        act: bye
        say: [Goodbye., Mind how you go., "Until next time, {listener}."]
        leave: true
        end: true

  apology:
    parameters: {forgives: 2}
    markers: {forgiven: 0}
    states:
      idle:
        expect:
          apologise:
            - {when: 'times("insult") + times("threaten") + times("accuse") <= forgiven', to: needless}
            - {when: forgiven >= forgives, to: rejected}
            - accepted
      needless: {say: [There's nothing to be sorry for., No need for that.], end: true}
      accepted:
        set: {forgiven: forgiven + 1}
        mood: 0.1
        affinity: 0.1
        say: [All right. We'll say no more about it., Thank you. That's forgotten.]
        end: true
      rejected: {say: [You said that last time., Sorry is wearing thin.], end: true}

  insult:
    parameters: {bears: 2}
    markers: {insults: 0}
    states:
      idle:
        expect:
          insult, threaten: {set: {insults: insults + 1}, to: stung}
      stung:
        then:
          - {when: insults > bears, to: walked_out}
          - offended
      offended:
        say:
          - {text: Take that back., emotion: angry}
          - {text: I think you owe me an apology., emotion: angry}
        remind: [I'm still waiting for that apology., I haven't heard you say sorry.]
        expect:
          apologise, yes: mollified
          no: unrepentant
          insult, threaten: {set: {insults: insults + 1}, to: stung}
      mollified:
        say:
          - {text: That's better., emotion: neutral}
          - {text: Very well. Don't do it again., emotion: neutral}
        end: true
      unrepentant:
        affinity: -0.1
        say: [Then I know what to think of you., I'll remember that.]
        end: true
      walked_out:
        say: [I don't have to listen to this., We're finished here.]
        leave: true
        end: true

  repair:
    anywhere:
      own:
        inform, greet, welcome, dont_know: idle
    states:
      idle:
        expect:
          unclear: pardon
      pardon:
        say: ["Sorry, what was that?", "Come again?"]
        expect:
          unclear: simpler
          anything, silence: idle
      simpler:
        say: ["I still don't follow. Could you put it another way?", Try me in fewer words.]
        expect:
          unclear: given_up
          anything, silence: idle
      given_up: {say: ["No, it's beyond me. Let's leave it.", Never mind. Let's talk of something else.], end: true}
