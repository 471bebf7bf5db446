# Each stage tries one or two manoeuvres. When one loses track of the player, `after` carries the stage on.
protocols:
  small_talk:
    lost_after: 0
    markers: {chatter: 0}
    anywhere:
      expect:
        break_up, not_you, stay_friends, because_someone_else, because_faded, because_future, because_space: news
        need_to_talk: wary
      hints:
        - {act: break_up, say: I want to break up.}
    states:
      waiting:
        own:
          greet: chatting
        expect:
          need_to_talk: wary
          greet, anything, silence: hello
        hints: [greet, need_to_talk]
      hello:
        act: greet
        say:
          - {text: "There you are! I was about to report you missing.", when: dramatic}
          - {text: "Hi. You're eleven minutes later than your average.", when: logical}
          - {text: "Hello, you! I was just thinking about you. I usually am.", when: sweet}
        then: chatting
      chatting:
        set: {chatter: chatter + 1}
        then: {when: chatter > 5, to: no_news}
        say:
          - {text: "I've been pricing sofas. How do you feel about a ten-year payment plan?", when: flat, once: true}
          - {text: "It's our eleven-week anniversary on Thursday. I've only got you something small, and a kayak.", when: fling, once: true}
          - {text: "Only 43 days till I see you! I've made a paper chain.", when: far, once: true}
          - {text: "Gerald has a new frond. Our fern is thriving, and I think it's because we are.", once: true}
          - {text: "My mother asked for your ring size. No reason. She collects sizes.", once: true, when: chatter > 1}
          - {text: "You seem quiet. Is there something on your mind?", once: true, when: chatter > 2}
          - {text: "I was telling work how we never keep anything from each other.", once: true, when: chatter > 1}
        remind: ["Anyway. What's new with you?", "So what did you want to tell me?"]
        expect:
          need_to_talk, feel_bad, because_fights, because_habits, apologise: wary
          anything, silence: chatting
        hints: [need_to_talk]
      wary:
        say:
          - {text: "Oh no. Who's dead? Is it me?", when: dramatic}
          - {text: "That sentence has never once been followed by good news. Go on.", when: logical}
          - {text: "Of course! You can tell me anything. Is it a surprise? Is it a dog?", when: sweet}
        remind: ["Go on. What is it?", "You're scaring me a bit. Just say it.", "Whatever it is, say it in plain words."]
        expect:
          because_fights, because_habits, stand_firm: news
          need_to_talk, apologise, no, yes, feel_bad, still_care:
            - when: chatter <= 7
              set: {chatter: chatter + 1}
              say:
                - You keep typing and deleting. I can see the dots.
                - "If it's about the bowl I made you, I know it leaks."
                - "Okay. I'm sitting down. Say it."
            - no_news
          waver, say_love: no_news
          anything:
            - {when: chatter <= 7, set: {chatter: chatter + 1}}
            - no_news
      news: {end: true}
      no_news: {end: true}

  denying:
    states:
      start:
        then:
          - {weight: 1 + 4 * dramatic + sweet, to: laughing}
          - {weight: 1 + 4 * logical, to: postponing}
          - {weight: 1 + 4 * sweet, to: mishearing}
      laughing:
        runs: laugh_it_off
        after: {laugh_it_off: &again [{when: clarity < 2 or dramatic, to: refusing}, over]}
      postponing:
        runs: postpone
        after: {postpone: *again}
      mishearing:
        runs: mishear
        after: {mishear: *again}
      refusing:
        runs: refuse
        after: {refuse: over}
      over: {end: true}

  guessing:
    states:
      start:
        then:
          - {when: the_reason, to: disputing}
          - {weight: 1 + 2 * dramatic, to: suspecting}
          - {weight: 1 + 2 * sweet, to: doubting}
          - {weight: 1 + 2 * logical, to: asking}
      suspecting:
        runs: suspect_rival
        after: {suspect_rival: &next [{when: the_reason, to: disputing}, asking]}
      doubting:
        runs: guess_flaw
        after: {guess_flaw: *next}
      asking:
        runs: ask_reason
        after: {ask_reason: [{when: the_reason, to: disputing}, over]}
      disputing:
        runs: dispute_reason
        after: {dispute_reason: over}
      over: {end: true}

  blaming:
    states:
      start:
        then:
          - {weight: 1 + dramatic, to: medium}
          - {weight: 1 + 2 * logical, to: ledger}
          - {weight: 1, to: timing}
      medium:
        runs: by_text
        after: {by_text: [{when: dramatic or hurt, to: timing}, over]}
      ledger:
        runs: ledger
        after: {ledger: [{when: hurt, to: timing}, over]}
      timing:
        runs: how_long
        after: {how_long: over}
      over: {end: true}

  guilt_trip:
    states:
      start:
        then:
          - {weight: 1 + sweet, to: family}
          - {weight: 1 + dramatic, to: future}
          - {weight: 1 + logical, to: present}
      family:
        runs: tell_mother
        after: {tell_mother: [{when: sweet, to: present}, over]}
      future:
        runs: alone_for_ever
        after: {alone_for_ever: [{when: sweet, to: family}, over]}
      present:
        runs: the_present
        after: {the_present: over}
      over: {end: true}

  pleading:
    states:
      start:
        then:
          - {when: pleas == 1, to: promising}
          - {weight: 1 + 2 * dramatic + hope, to: proposing}
          - {weight: 1 + 2 * logical, to: pausing}
      promising:
        runs: promise_change
        after:
          promise_change.accepted: relented
          promise_change: begging
      begging:
        runs: one_more_chance
        after:
          one_more_chance.accepted: relented
          one_more_chance: over
      proposing:
        runs: pop_the_question
        after:
          pop_the_question.accepted: engaged
          pop_the_question: over
      pausing:
        runs: just_a_break
        after:
          just_a_break.accepted: relented
          just_a_break: over
      relented: {end: true}
      engaged: {end: true}
      over: {end: true}

  letting_go:
    anywhere:
      expect:
        waver: {priority: 1, to: relented}
    states:
      remembering:
        runs: was_it_real
        after: {was_it_real: dividing}
      dividing:
        runs: custody
        after: {custody: over}
      relented: {end: true}
      over: {end: true}
