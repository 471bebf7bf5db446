protocols:
  breakup:
    lost_after: 0
    markers:
      told: false       # the words have been said
      clarity: 0        # how often the player has been firm
      hope: 0           # how often they have wobbled
      warmth: 0
      hurt: 0
      quiet: 0          # silences in a row
      goodbyes: 0
      the_reason: ""
      blamed: false
      guilted: false
      pleas: 0
      dramatic: false
      logical: false
      sweet: false
      flat: false
      fling: false
      far: false
      their: ""
      them: ""

    anywhere:
      runs: [score, feelings]
      expect:
        insult, threaten, be_cruel: {when: hurt >= 4, priority: 2, to: blocked}
        silence: {when: quiet >= 4, priority: 2, to: ghosted}
        waver, propose: {when: told and hope >= 3, priority: 2, to: still_together}
        bye:
          - when: goodbyes == 0
            priority: 2
            set: {goodbyes: 1}
            say:
              - {text: "Already? You only just got here.", when: not told}
              - {text: "No. You don't get to drop that and log off. Stay and finish it.", when: told, emotion: angry}
          - {when: told, priority: 2, to: walked_out}
          - {priority: 2, to: never_said}

    states:
      start:
        set:
          dramatic: personality == "dramatic"
          logical: personality == "logical"
          sweet: personality == "sweet"
          flat: history == "shared_flat"
          fling: history == "summer_fling"
          far: history == "long_distance"
          their: '"her" if pronouns == "she" else "his" if pronouns == "he" else "their"'
          them: '"her" if pronouns == "she" else "him" if pronouns == "he" else "them"'
        then:
          - {when: ending, to: afterwards}
          - oblivious

      oblivious:
        runs: small_talk
        after:
          small_talk.news: denial
          small_talk: never_said
      denial:
        set: {told: true}
        mood: -0.3
        runs: denying
        after: {denying: searching}
      searching:
        runs: guessing
        after: {guessing: lashing_out}
      # Personality decides what comes next, and whether the other of the two comes at all.
      lashing_out:
        then:
          - {when: not blamed, weight: 1 + 3 * dramatic + 2 * logical + hurt, to: blame}
          - {when: not guilted, weight: 1 + 2 * dramatic + 6 * sweet, to: guilt}
          - {when: blamed or guilted, weight: 1 + 2 * logical + warmth / 2 - dramatic, to: bargaining}
          - bargaining
      blame:
        set: {blamed: true}
        runs: blaming
        after: {blaming: lashing_out}
      guilt:
        set: {guilted: true}
        runs: guilt_trip
        after: {guilt_trip: lashing_out}
      bargaining:
        set: {pleas: pleas + 1}
        runs: pleading
        after:
          pleading.engaged: engaged
          pleading.relented: still_together
          pleading:
            - {when: clarity >= hope + 3, to: acceptance}
            - {when: pleas < 2, to: bargaining}
            - {when: clarity > hope + 1, to: acceptance}
            - muddled
      acceptance:
        mood: 0.1
        runs: letting_go
        after:
          letting_go.relented: still_together
          letting_go:
            - {when: warmth >= 2 + hurt * 2, to: friends}
            - parted

      # The endings. `result` tells the game whether the player did what they came to do.
      friends:
        set: {ending: '"friends"'}
        say:
          - text: Thank you for doing it properly. I'm going to cry on Gerald now; it saves watering. Look after yourself.
            emotion: sad
          - text: I'm glad it was you, you know. Even this bit. Go and be happy, and tell me about it in a year.
            emotion: sad
        effect: {name: ending, args: {outcome: friends, result: won}}
        leave: true
        end: true
      parted:
        set: {ending: '"parted"'}
        say:
          - {text: "Okay. It's over. I'd have liked it gentler, but I heard you. Goodbye.", emotion: sad}
          - {text: "That's that, then. Don't write for a while. Goodbye.", emotion: sad}
        effect: {name: ending, args: {outcome: parted, result: won}}
        leave: true
        end: true
      still_together:
        set: {ending: '"still_together"'}
        say:
          - {text: "I KNEW you didn't mean it! Dinner at my mother's on Sunday. We'll never speak of this again.", emotion: happy}
          - {text: "Oh, thank goodness. I'm booking us a couples' pottery course. It's forty weeks.", emotion: happy}
        effect: {name: ending, args: {outcome: still_together, result: lost}}
        leave: true
        end: true
      muddled:
        set: {ending: '"still_together"'}
        say:
          - text: You know what? I've asked and asked, and you haven't really said it's over. So it isn't. See you Sunday!
            emotion: happy
          - text: Nobody who really wanted to leave would be this bad at it. Sleep it off, love. I'll call tomorrow.
            emotion: happy
        effect: {name: ending, args: {outcome: still_together, result: lost}}
        leave: true
        end: true
      engaged:
        set: {ending: '"engaged"'}
        say:
          - {text: "YES! Oh! I've told my mother. She's told the caterer. It's in June!", emotion: happy}
          - {text: "We're ENGAGED! What a story for the speeches. Gerald can carry the rings.", emotion: happy}
        effect: {name: ending, args: {outcome: engaged, result: lost}}
        leave: true
        end: true
      blocked:
        set: {ending: '"blocked"'}
        say:
          - {text: "No. Nobody gets to talk to me like that. I'm blocking you, and I'm telling your gran why.", emotion: angry}
          - {text: "I'd have remembered you kindly. That's a shame. Don't ever write to me again.", emotion: angry}
        effect: {name: ending, args: {outcome: blocked, result: lost}}
        leave: true
        end: true
      ghosted:
        set: {ending: '"ghosted"'}
        say:
          - {text: "I can see that you're online. I deserved words. I'm going to stop waiting for them.", when: told, emotion: sad}
          - {text: "You've fallen asleep on the phone again, haven't you? Night night. Same time tomorrow, for ever!", when: not told}
        effect: {name: ending, args: {outcome: ghosted, result: lost}}
        leave: true
        end: true
      walked_out:
        set: {ending: '"walked_out"'}
        say: {text: "Fine. Run. But this isn't finished, and I'm coming round at eight with a list.", emotion: angry}
        effect: {name: ending, args: {outcome: walked_out, result: lost}}
        leave: true
        end: true
      never_said:
        set: {ending: '"never_said"'}
        say:
          - {text: "Got to dash! I love our little chats. We can really tell each other anything.", emotion: happy}
          - {text: "Well, it can't have been important. Bye, love! Here's to the next fifty years.", emotion: happy}
        effect: {name: ending, args: {outcome: never_said, result: lost}}
        leave: true
        end: true
      afterwards:
        say:
          - "({partner_name} has put {their} phone down.)"
          - "(Your message does not reach {them}.)"
          - "({partner_name} is offline.)"
        leave: true
        end: true

  # Says nothing, and so never competes: it keeps the score beside whichever protocol answers.
  score:
    states:
      listening:
        expect:
          break_up, stand_firm: {set: {clarity: clarity + 1, quiet: 0}}
          waver, propose, say_love: {set: {hope: hope + told, quiet: 0}}
          reassure, sympathise, still_care, regret, dry_tears, ask_if_coping, reminisce, praise, thanks: {set: {warmth: warmth + 1, quiet: 0}}
          apologise: {set: {warmth: warmth + 0.5, quiet: 0}}
          insult, threaten, be_cruel: {set: {hurt: hurt + 2, quiet: 0}}
          belittle, accuse, laugh: {set: {hurt: hurt + told / 2, quiet: 0}}
          because_someone_else: {set: {the_reason: '"reason_someone_else"', quiet: 0}}
          because_faded: {set: {the_reason: '"reason_faded"', quiet: 0}}
          because_future: {set: {the_reason: '"reason_future"', quiet: 0}}
          because_fights: {set: {the_reason: '"reason_fights"', quiet: 0}}
          because_space: {set: {the_reason: '"reason_space"', quiet: 0}}
          because_habits: {set: {the_reason: '"reason_habits"', quiet: 0}}
          silence: {set: {quiet: quiet + 1}}
          anything: {set: {quiet: 0}}
