# One question each. `yes` and `no` mean different things in each, which is why they score for themselves.
_firm: &firm {clarity: clarity + 1}
_wobble: &wobble {hope: hope + 1}
_kind: &kind {warmth: warmth + 1}
_harsh: &harsh {hurt: hurt + 1}

protocols:
  # Denial

  laugh_it_off:
    lost_after: 1
    states:
      ask:
        say:
          - Ha! Good one. You nearly had me. That's a joke, right?
          - Very funny. Has your brother got your phone? This is a prank, isn't it?
        remind: [Tell me you're joking., "It IS a joke, though. Isn't it?"]
        expect:
          no: {set: *firm, to: serious}
          break_up, stand_firm, apologise: serious
          yes, laugh, waver: {set: *wobble, say: "Except you're not laughing. You always laugh at your own jokes.", to: over}
          anything: {say: That isn't a punchline. Why isn't there a punchline?, to: over}
        hints: [{act: stand_firm, say: I'm not joking.}, apologise, {act: waver, say: "Ha, yes. Only joking."}]
      serious: {say: [{text: Oh., emotion: sad}, {text: Oh. You're using full stops., emotion: sad}], end: true}
      over: {end: true}

  postpone:
    lost_after: 1
    states:
      ask:
        say:
          - This isn't a good week for that. Could we pencil it in for March?
          - I don't have that in the calendar. Can it wait until after the dentist?
        remind: ["So can it wait?", "I'm free on the ninth. Shall we do this then?"]
        expect:
          no: {set: *firm, to: today}
          break_up, stand_firm, apologise, need_to_talk: today
          yes, maybe, waver: {set: *wobble, say: "Good. Except now I can't think about anything else.", to: over}
          anything: {say: I'll take that as a no., to: over}
        hints: [{act: stand_firm, say: It has to be now.}, apologise, {act: yes, say: I suppose it can wait.}]
      today: {say: [{text: I see. I'll move some things., emotion: sad}, {text: Right. I'm closing my other tabs., emotion: sad}], end: true}
      over: {end: true}

  mishear:
    lost_after: 1
    states:
      ask:
        say:
          - Oh, you poor thing, you're exhausted. You mean you need a holiday, don't you?
          - Have you eaten? You said something like this once before, and it was a sandwich. You just mean you're hungry?
        remind: ["That's all you meant, isn't it?", "It's just a bad day. Isn't it?"]
        expect:
          no: {set: *firm, to: plain}
          break_up, stand_firm, apologise: plain
          yes, maybe, waver: {set: *wobble, say: "That's what I thought. Only, you did say the other thing.", to: over}
          anything: {say: I've scrolled up and read it again. It still says the same., to: over}
        hints: [{act: stand_firm, say: "No, I mean it."}, apologise, {act: maybe, say: Maybe that's all it is.}]
      plain: {say: [{text: Oh. You mean us., emotion: sad}, {text: "Oh. Oh, I see.", emotion: sad}], end: true}
      over: {end: true}

  refuse:
    lost_after: 1
    states:
      ask:
        say:
          - {text: "Well, I refuse. It takes two to break up, and I vote no.", gesture: shake}
          - {text: "No. I'm not reading any more. I have my hand over the screen.", when: not logical}
          - {text: "We can't break up. We're halfway through a box set.", when: not far}
          - {text: "The connection's terrible. It keeps making it look as if you're leaving me.", when: far}
        remind: ["I still haven't agreed to it, you know. So we're staying together. Yes?", "I'm going to act as if you never said it. All right?"]
        expect:
          no: {set: *firm, to: through}
          break_up, stand_firm, belittle: through
          apologise, sympathise, regret: {say: Don't be nice. If you're nice it's real., to: over}
          yes, waver: {set: *wobble, say: "Good. Fine. Then why do I feel sick?", to: over}
          anything: {say: "You're still going, aren't you? Saying no was my whole plan.", to: over}
        hints: [{act: stand_firm, say: My mind is made up.}, sympathise, {act: waver, say: "All right, forget I said it."}]
      through: {say: [It was worth a try., "You really mean it, then."], end: true}
      over: {end: true}

  # Looking for the reason

  suspect_rival:
    lost_after: 1
    states:
      ask:
        say:
          - There's someone else, isn't there? Is it that person from your climbing gym, with the forearms?
          - It's the barista. The one who draws a swan on yours and gives me a blob. Is there someone else?
        remind: ["Is there someone else? Yes or no.", "You haven't said there's nobody else."]
        expect:
          yes: {set: {the_reason: '"reason_someone_else"'}, to: over}
          no, nobody_else, reassure: {say: That's worse. I've lost to nobody., to: over}
          because_someone_else, because_faded, because_future, because_fights, because_space, because_habits: over
          anything: {say: That wasn't a no. I'm noting that it wasn't a no., to: over}
        hints: [nobody_else, because_someone_else, because_faded]
      over: {end: true}

  guess_flaw:
    lost_after: 1
    states:
      ask:
        say:
          - Is it the humming? It's the humming, isn't it? I don't know when I'm doing it.
          - Is it because I do a voice for Gerald? Lots of people do a voice for their fern.
        remind: ["Is it something I do?", "It's me, isn't it? Something I do?"]
        expect:
          yes: {set: {the_reason: '"reason_habits"'}, to: over}
          no, reassure, not_you: {set: *kind, say: Pity. I could have fixed that., to: over}
          because_someone_else, because_faded, because_future, because_fights, because_space, because_habits: over
          anything: {say: "So not that, or not only that.", to: over}
        hints: [reassure, because_habits, because_faded]
      over: {end: true}

  ask_reason:
    lost_after: 2
    states:
      ask:
        say:
          - {text: "I'd like the reason, please. The main one. You can send the rest as an attachment.", when: logical}
          - {text: "Then WHY? Give me one reason. I need something to shout at the sea.", when: dramatic}
          - {text: "Will you tell me why? I'd rather know than lie awake guessing.", when: not dramatic}
        remind: ["I still don't know why.", "What went wrong? In plain words.", "Why, though?"]
        expect:
          because_someone_else, because_faded, because_future, because_fights, because_space, because_habits: over
          dont_know, maybe, no: {set: *wobble, say: You don't even have a reason. People return toasters with more of a reason., to: over}
          break_up, stand_firm: {say: "That's what. I asked why.", to: pressing}
        hints: &why [because_faded, because_future, because_space, because_fights, because_someone_else]
      pressing:
        remind: ["Please. Why?", "One reason. That's all I'm asking."]
        expect:
          because_someone_else, because_faded, because_future, because_fights, because_space, because_habits: over
          anything: {say: "Fine. Keep your reason. I'll invent a worse one.", to: over}
        hints: *why
      over: {end: true}

  dispute_reason:
    lost_after: 1
    states:
      ask:
        say:
          - {text: "Someone ELSE. Do they know how you load a dishwasher? Is it serious?", when: the_reason == "reason_someone_else", emotion: angry}
          - {text: "Feelings come and go. You went off olives for a whole year. Are you sure this isn't olives?", when: the_reason == "reason_faded"}
          - {text: "Different things! I don't even know what I want, so how can it be different? Are you sure?", when: the_reason == "reason_future"}
          - {text: "We do NOT fight too much. We don't. We DON'T. Do you honestly think we do?", when: the_reason == "reason_fights", emotion: angry}
          - {text: "Space? We live four thousand miles apart. Is that honestly not enough?", when: the_reason == "reason_space" and far}
          - {text: "Space? I let you go to the bins on your own only last week. Is it really that bad?", when: the_reason == "reason_space" and not far}
          - {text: "You used to call those my little ways. Is it really that bad?", when: the_reason == "reason_habits"}
        remind: ["So {the_reason.in_short}. That's really it?", "And you're sure that {the_reason.in_short}?"]
        expect:
          yes: {set: *firm, to: sinks_in}
          stand_firm, break_up: sinks_in
          apologise: {say: "I'll take sorry as a yes.", to: sinks_in}
          because_someone_else, because_faded, because_future, because_fights, because_space, because_habits: sinks_in
          no, maybe, dont_know: {set: *wobble, say: You don't sound very sure. I'm keeping that., to: over}
          since_when: {say: That long. I had no idea., to: sinks_in}
          anything: sinks_in
        hints: [{act: stand_firm, say: "Yes. I'm sure."}, apologise, dont_know]
      sinks_in:
        say: ["So {the_reason.in_short}. It looks so small, written down.", "Right. So {the_reason.in_short}, and I'm the last to hear."]
        end: true
      over: {end: true}

  # Blame

  by_text:
    lost_after: 1
    states:
      ask:
        say:
          - {text: "And you're doing this by TEXT. From the BEDROOM. I can hear you typing!", when: flat, emotion: angry}
          - {text: "And by text! My gym made me cancel in person. Am I not worth as much as a gym?", when: not flat, emotion: angry}
        remind: ["By text, though. Have you nothing to say for yourself?", I'm still on the part where it's a text.]
        expect:
          apologise, sympathise, regret, yes: {set: *kind, say: "Well. At least you know it's shabby.", to: over}
          reassure, praise: {set: *kind, say: That would have sounded lovely out loud., to: over}
          stand_firm, break_up: {say: "Yes, I got that. I have it in writing.", to: over}
          belittle, no, laugh: {set: *harsh, say: I'm taking a screenshot of that for my sister., to: over}
          anything: {say: A pigeon would have had more class. A pigeon would have waited for a reply., to: over}
        hints: [{act: apologise, say: You deserved better. I'm sorry.}, stand_firm, belittle]
      over: {end: true}

  ledger:
    lost_after: 1
    states:
      ask:
        say:
          - {text: "For the record, I have taken the bins out 212 times to your nine. Did you ever even notice?", when: flat, emotion: angry}
          - {text: "I gave you the best eleven weeks of my summer. I learned to like camping. Did you even notice?", when: fling, emotion: angry}
          - {text: "I have lived in your time zone for two years. I eat lunch in the dark. Did you even notice?", when: far, emotion: angry}
        remind: ["Did any of that count for anything?", "I did a lot for us. Did you notice?"]
        expect:
          yes, thanks, praise, sympathise, still_care, reminisce: {set: *kind, say: You might have said so at the time. But thank you., to: over}
          apologise, regret: {set: *kind, say: I didn't want sorry. I wanted noticing. But I'll take it., to: over}
          no, belittle, accuse: {set: *harsh, say: "No. Well. That's going in the spreadsheet.", to: over}
          anything: {say: That isn't what I asked. I'll put it down as a no., to: over}
        hints: [{act: thanks, say: "I noticed. Thank you, for all of it."}, apologise, belittle]
      over: {end: true}

  how_long:
    lost_after: 1
    states:
      ask:
        say:
          - {text: "Did you already know at my birthday? When you were singing?", emotion: angry}
          - {text: "You knew last weekend, didn't you? When you let me have the last dumpling?", when: not far, emotion: angry}
        remind: ["Did you know, then? I'd like the truth.", "Well? Did you already know?"]
        expect:
          yes, apologise: {set: *firm, say: "I thought you looked sad. I put it down to indigestion.", to: over}
          no, reassure: {set: *kind, say: "Good. Then I get to keep that day.", to: over}
          since_when: {set: *firm, say: "That long? And I thought you were just tired.", to: over}
          maybe, dont_know: {say: "That's a yes in a hat.", to: over}
          anything: {say: "Never mind. I'll go through the photos and work it out from your eyes.", to: over}
        hints: [{act: yes, say: "Yes. I didn't know how to say it."}, {act: no, say: "No. I was happy that day."}]
      over: {end: true}

  # Guilt

  tell_mother:
    lost_after: 1
    states:
      ask:
        say:
          - text: "What do I tell my mother? She'll say, \"Poor {partner_name}, that was {their} last chance.\" She's knitting you a jumper. She's done one arm."
            emotion: sad
          - text: "My dad calls you his favourite child. In front of me. He'll tell the whole bowls club, \"{partner_name} let a good one slip through {their} fingers.\" What do I say to him?"
            emotion: sad
        remind: ["What do I tell my family?", "They love you, you know. What do I say to them?"]
        expect:
          apologise, sympathise, reassure, still_care, not_you: {set: *kind, say: "They'll want to stay in touch with you. I'll allow Christmas cards.", to: over}
          stand_firm, break_up, tell_truth: {say: "The truth, then. I'll wait until they're sitting down.", to: over}
          belittle: {set: *harsh, say: They always said you had a lovely way with words., to: over}
          anything: {say: I'll say you were lost at sea., to: over}
        hints: [tell_truth, sympathise, belittle]
      over: {end: true}

  alone_for_ever:
    lost_after: 1
    states:
      ask:
        say:
          - text: "That's it for me, then. People will point at my window and say, \"That's {partner_name}, with all {their} ferns.\" Nobody else will ever want me, will they?"
            emotion: sad
          - {text: "I'll have to go back on the apps. I'll have to hold a fish in a photo. Who's going to want me?", emotion: sad}
        remind: ["I'm going to be alone for ever, aren't I?", "Be honest. Will anyone want me?"]
        expect:
          sympathise, still_care, regret: {set: *kind, say: "That's kind. It isn't an answer, but it's kind.", to: over}
          praise: {set: *kind, say: "I'm putting that on my profile.", to: over}
          reassure, yes, no: {set: *kind, say: "You can't know that. But say it again some time.", to: over}
          belittle, laugh: {set: *harsh, say: I am being exactly as dramatic as the occasion calls for., to: over}
          anything: {say: That was where you were meant to say something nice., to: over}
        hints: [{act: reassure, say: Someone will be lucky to have you.}, belittle]
      over: {end: true}

  the_present:
    lost_after: 1
    states:
      ask:
        say:
          - {text: "I'd already made your birthday present. It's a teapot. It took nine goes, and it has both our names on it.", emotion: sad}
          - {text: "I'd bought a ticket to come and surprise you. It's non-refundable. It's a middle seat.", when: far, emotion: sad}
          - {text: "I had your name put on the doorbell this morning. Engraved. They charge by the letter.", when: flat, emotion: sad}
        remind: ["What am I supposed to do with it now?", I just thought you should know what it cost.]
        expect:
          apologise, sympathise, regret, thanks, praise, offer, still_care: {set: *kind, say: "That was a low blow. I'm sorry. It's true, but it was low.", to: over}
          stand_firm, break_up: {say: "No. I didn't think that would work.", to: over}
          belittle, laugh: {set: *harsh, say: I used to think you were the kind one., to: over}
          anything: {say: "I'm not trying to make you feel guilty. I'd just like you to.", to: over}
        hints: [sympathise, {act: stand_firm, say: It doesn't change anything.}, belittle]
      over: {end: true}

  # Pleading

  promise_change:
    lost_after: 1
    states:
      ask:
        say:
          - {text: "Wait. You said {the_reason.in_short}. I could {the_reason.cure.promise}. Would that fix it?", priority: 1, gesture: plead}
          - {text: "Wait. I can change. I don't know into what, but I'm very quick. Would you stay if I did?", gesture: plead}
        remind: ["Would you stay, if I changed?", "I mean it. I can be different. Would that do?"]
        expect:
          yes, waver: accepted
          no: {set: *firm, to: declined}
          stand_firm, break_up, apologise: declined
          reassure, not_you, praise: {set: *firm, say: "It's very annoying to be told I'm fine as I am by someone who's leaving.", to: over}
          maybe, dont_know: {set: *wobble, say: That's not a no!, to: over}
          anything: {say: That isn't a yes., to: over}
        hints: [{act: reassure, say: You shouldn't have to change for me.}, {act: no, say: "No. It wouldn't."}, {act: yes, say: "All right. Let's try."}]
      declined: {say: ["No. I heard it as I typed it.", "No. I suppose not."], end: true}
      accepted: {end: true}
      over: {end: true}

  one_more_chance:
    lost_after: 1
    states:
      ask:
        say:
          - {text: "One more chance. One month. I'm on my knees, which you can't see, but it's a hard floor. Please?", when: dramatic, gesture: plead}
          - {text: "Then a thirty-day trial. Cancel at any time. Will you give us that?", when: logical}
          - {text: "I'm only going to ask once, and I won't be cross. Could we try one more time?", when: sweet, gesture: plead}
        remind: ["One more chance. Yes or no?", "Please. Can we try again?"]
        expect:
          yes, waver: accepted
          no: {set: *firm, to: over}
          stand_firm, break_up, apologise: over
          maybe, dont_know: {set: *wobble, say: Maybe! I can live for years on a maybe., to: over}
          anything: {set: *wobble, say: You didn't say no., to: over}
        hints: &answers [{act: stand_firm, say: "No. I'm sorry. It's over."}, maybe, {act: yes, say: "Yes. All right."}]
      accepted: {end: true}
      over: {end: true}

  pop_the_question:
    lost_after: 1
    states:
      ask:
        say:
          - {text: "I see what this is. You want more commitment. Fine! Will you marry me?", gesture: plead}
          - {text: "I was saving this for a hot-air balloon, but here goes. Marry me?", gesture: plead}
        remind: ["I did just propose. Yes or no?", "Will you marry me or not?"]
        expect:
          yes, waver, propose, say_love: accepted
          no: {set: {clarity: clarity + 2}, to: declined}
          stand_firm, break_up, apologise, belittle, laugh: {set: *firm, to: declined}
          anything: {set: *wobble, say: You need time to think. That's traditional., to: over}
        hints: *answers
      declined: {say: ["No. Good. That would have been mad.", Please delete that one.], end: true}
      accepted: {end: true}
      over: {end: true}

  just_a_break:
    lost_after: 1
    states:
      ask:
        say:
          - What if we call it a break? Same thing, but I get to keep hoping. Could it just be a break?
          - Last offer. We pause for a fortnight, and then carry on as if nothing happened. Yes?
        remind: ["A break, or the end? Could it be a break?", "Just a pause. Yes or no?"]
        expect:
          yes, waver: accepted
          no: {set: {clarity: clarity + 2}, to: declined}
          stand_firm, break_up, apologise: {set: *firm, to: declined}
          anything: {set: *wobble, say: I'm hearing "possibly"., to: over}
        hints: *answers
      declined: {say: ["No. That would only be this again, with a longer run-up.", No. That wouldn't be fair on either of us.], end: true}
      accepted: {end: true}
      over: {end: true}

  # Acceptance

  was_it_real:
    lost_after: 1
    states:
      ask:
        say:
          - {text: "Okay. I think I've known for a while. I just kept making plans at it. That night the power went and we ate cereal on the stairs: you were happy then, weren't you?", when: flat, emotion: sad}
          - {text: "Okay. I knew it was only a summer, really. That night the tent blew away and we just lay there: you were happy then, weren't you?", when: fling, emotion: sad}
          - {text: "Okay. I've been tired too, if I'm honest. All those nights we fell asleep with the call still running: you were happy then, weren't you?", when: far, emotion: sad}
        remind: ["It was good for a while, wasn't it?", I'd just like to know that it was real.]
        expect:
          yes, reminisce: {set: *kind, say: ["Me too. Good. I'll keep that one.", So was I. That's not nothing.], to: over}
          still_care, say_love, reassure, praise: {set: *kind, say: I'll take that as a yes. I'd like to., to: over}
          no, belittle: {set: {hurt: hurt + 2}, say: You could have lied. I'd have let you., to: over}
          apologise, anything: {say: "You don't have to answer. I was happy, anyway.", to: over}
        hints: [{act: reminisce, say: I was. I'll never forget it.}, {act: no, say: Not really.}]
      over: {end: true}

  custody:
    lost_after: 1
    states:
      ask:
        say:
          - One last thing. Gerald. He's a fern, he won't understand. Can I keep him?
          - That only leaves Gerald. I know we bought him together, but he leans towards me. Can he stay with me?
        remind: ["Can I keep the fern?", "And Gerald? Does he stay with me?"]
        expect:
          yes, let_keep, offer: {set: *kind, say: Thank you. I'll tell him you've gone travelling., to: over}
          no, claim: {say: "Take him, then. Tuesdays and Fridays, and not from the cold tap.", to: over}
          arrange: {set: *kind, say: "Then Gerald stays where he is, with me. Thank you.", to: over}
          apologise, maybe, dont_know, anything: {say: I'll keep him. You can have a cutting., to: over}
        hints: [let_keep, claim]
      over: {end: true}
