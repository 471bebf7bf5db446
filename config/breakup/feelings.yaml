# Runs beside every stage. A manoeuvre that names an act answers it first; otherwise these do, and the
# manoeuvre then picks its question up again.
protocols:
  feelings:
    states:
      listening:
        expect:
          insult, threaten, be_cruel:
            say:
              - {text: "Wow. Okay. That one went in.", emotion: angry}
              - {text: "You can be unhappy with me without being vile.", emotion: angry}
              - {text: "Say one more thing like that and I'm gone.", when: hurt >= 4, priority: 1, emotion: angry}
          belittle:
            say: ["I am CALM. This is what calm looks like.", Don't tell me how big this is.]
          accuse:
            say: ["Oh, so it's MY fault now.", "That's not how I remember it, but go on."]
          not_you:
            say:
              - "\"It's not you, it's me.\" Did you get that off a mug?"
              - If it's you, why am I the one being dumped?
          stay_friends:
            say: [I have friends. I don't shave my toes for my friends., "Friends. Ask me again when I can feel my face."]
          say_love:
            - {when: told, say: ["Then what are we DOING?", You can't say that and leave. Pick one.]}
            - say: ["I love you too! What's brought this on?", "Love you more. It's been measured."]
          still_care:
            when: told
            say: [I know you do. That's what makes it so irritating., "Care a bit louder, then."]
          at_a_loss:
            when: told
            say: ["Say it isn't happening. Failing that, just be honest.", "I don't know either. There isn't a leaflet."]
          regret, feel_bad:
            when: told
            say: ["I believe you. It hurts about the same.", "Good. I'd hate to be the only one feeling awful."]
          dry_tears:
            - {when: told, say: ["I'm not crying. I'm watering Gerald with my face.", "I'll be as upset as I like. It's the one bit I get to decide."]}
            - say: ["Why would I be upset? What have you done?"]
          ask_if_coping:
            - {when: told, say: ["Not tonight. Eventually, I expect. I'll ring my sister.", "I'll live. I don't plan to enjoy it for a while."]}
            - say: ["I'm fine! Why? Shouldn't I be?"]
          since_when:
            when: told
            say: ["And all that while I was choosing cushions.", "So you've had a head start. I've had five minutes."]
          protest:
            when: told
            say: ["Maybe not. I'm not feeling very fair just now.", "I know. I'm being left; I get a few fouls."]
          arrange:
            when: told
            say: ["You've already done the logistics. Of course you have.", "I don't want to talk about who gets what. I wanted you in it."]
          let_keep, claim:
            when: told
            say: ["We are not dividing things up yet.", "You're on to who gets what? I'm still on the first bit."]
          waver, propose:
            when: told
            say: ["Do you mean that? Don't say it if you don't mean it.", "See? You don't even want this."]
          apologise:
            when: told
            say:
              - I know you're sorry. Sorry isn't much use to me.
              - I know you are.
              - {text: You keep saying sorry as if it were a receipt., when: times("apologise") > 2}
          reassure, sympathise:
            when: told
            say: [Stop being kind. I'm trying to hate you., "That's a nice thing to say. I wish it helped."]
          reminisce:
            when: told
            say: [Don't do the highlights. I'm not ready for the highlights., "We were good, weren't we?"]
          praise:
            when: told
            say: ["If I'm so wonderful, you're making a very odd decision.", Put it in my reference.]
          laugh:
            when: told
            say: ["Are you LAUGHING?", I'm glad one of us is enjoying it.]
          thanks:
            say: ["Don't mention it.", "You're welcome, I suppose."]
          greet:
            when: told
            say: ["Don't \"hello\" me. We're in the middle of something.", "Yes, I'm still here."]
          ask_how_are_you:
            when: told
            say: ["How AM I? Have a guess.", "I've been better. It was about five minutes ago."]
          ask_why:
            when: told
            say: ["YOU'RE asking ME why?", I'm the one who gets to ask that today.]
          ask_if_bot:
            say: ["I wish I were a machine. I'd turn myself off and on again.", "That's a new low, asking if I'm real."]
          ask_about_me:
            - {when: told, say: ["Ask me tomorrow. Today you won't like the answer.", "I love you. That's rather the problem."]}
            - say: ["You're my favourite person. Why are you fishing?", "I adore you. Have you broken something?"]
          ask_to_ask:
            - {when: told, say: ["There's MORE?", "Go on, then. I'm sitting down."]}
            - say: ["Go on. You've got my whole attention.", "Ooh. Go on."]
          insist:
            when: told
            say: [Don't rush me. I've had about a minute., Stop pushing. I'm doing my best.]
          request, offer, ask_news:
            when: told
            say: [Not now., "Really? Now?"]
          silence:
            when: told
            say:
              - {text: "Hello?", when: quiet <= 1}
              - {text: I can see the little dots., when: quiet <= 2}
              - {text: "Don't go quiet on me. Not now.", when: quiet > 1}
              - {text: Please say something., when: quiet > 1}
          nobody_else:
            say: [I almost wish there were. I'd have someone to hate., All right. I believe you.]
          because_someone_else, because_faded, because_future, because_fights, because_space, because_habits:
            when: told
            say: ["So {the_reason.in_short}. Noted.", "So {the_reason.in_short}. Any more while we're here?"]
          anything:
            say: [That isn't really an answer., "Mm.", I don't know what to do with that.]
          unclear:
            say: ["I've read that three times and I still don't get it.", "What does that even mean?", Is that autocorrect?]
