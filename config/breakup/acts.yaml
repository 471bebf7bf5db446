acts:
  need_to_talk:
    hint: We need to talk.
    examples: [
      we need to talk, can we talk, I have something to tell you, there's something I need to say,
      it's about us, this is hard to say, I don't know how to say this, I've been thinking about us,
      it's important, are you sitting down, I've been doing a lot of thinking, listen to me for a second,
      I have some bad news, I need to be honest with you, we should discuss our relationship, it's serious,
      something has been bothering me, I need to get something off my chest, there's no easy way to say this,
    ]
  break_up:
    hint: I want to break up.
    examples: [
      I want to break up, I'm breaking up with you, it's over, we're through, I'm leaving you,
      I think we should split up, this isn't working, I can't do this any more, I want to end things,
      we should see other people, I don't want to be with you any more, let's go our separate ways,
      I'm dumping you, we're done, I'm ending this relationship, I want out, I want to leave, it's time to call it quits,
      I think we should stop seeing each other, we're finished, I'm moving out, this relationship has run its course,
      I don't think we should be together, you're dumped, I'm dumping your ass, things aren't working out between us,
    ]
  stand_firm:
    hint: I mean it.
    examples: [
      I mean it, I'm serious, I'm not joking, my mind is made up, I'm sure, I've decided, this is final,
      I won't change my mind, it's too late for that, that won't change anything, it's for the best,
      there's no going back, we already tried that, you have to accept it, it has to be now, no more chances,
      I've thought about this for a long time, it wouldn't work, you need to let me go, this is really happening,
      it can't wait, this is not a prank, that wouldn't be fair to either of us, you heard me,
      I'm quite certain, I'm positive, I've never been more sure, I wish it were a joke,
      if only I were kidding, I'm afraid it's true, it wouldn't help,
    ]
  waver:
    hint: Maybe we could try again.
    examples: [
      maybe we could try again, ok let's give it another go, forget I said anything, I didn't mean it,
      I was only joking, let's stay together, I take it all back, maybe I'm making a mistake, one more chance then,
      I don't want to lose you, perhaps we can work it out, I've changed my mind, fine I'll stay, just kidding,
      let's not break up, we could try counselling,
    ]
  propose:
    examples: [
      marry me, will you marry me, let's get married, I want to marry you, let's get engaged, be my wife,
      be my husband, let's elope, I want to spend my life with you, let's set a date for the wedding,
    ]
  say_love:
    hint: I love you.
    examples: [
      I love you, I still love you, love you, I love you so much, I'm still in love with you, I love you too,
      you're the love of my life, I'm crazy about you, you mean everything to me, you know I love you,
    ]
  still_care:
    hint: I still care about you.
    examples: [
      I still care about you, you matter to me, I'll always care for you, look after yourself,
      I want you to be happy, I'll miss you, you mean a lot to me, I wish you the best,
      you'll always be special to me, I hope you find happiness,
    ]
  regret:
    hint: I hate hurting you.
    examples: [
      I hate hurting you, I didn't mean to cause you pain, the last thing I wanted was to hurt you, this hurts me too,
      I feel terrible about this, this is hard for me as well, I wish it hadn't come to this, I feel so guilty,
      I never meant for this to happen, I hate doing this to you, I should have told you sooner,
      I ought to have said this to your face, I feel dreadful about it,
    ]
  dry_tears:
    examples: [
      don't cry, please don't cry, are you crying, no tears please, please stop crying, don't be sad,
      please don't be upset, I can't bear to see you cry, dry your eyes, you'll make me cry too,
    ]
  ask_if_coping:
    examples: [
      will you be all right, are you ok, can you manage on your own, is there someone you can call,
      do you have anyone to be with tonight, how are you taking this, I'm worried about you, will you cope,
      are you going to be all right, are you gonna be okay, will you be ok without me, do you think you'll be ok,
    ]
  at_a_loss:
    examples: [
      I don't know what to say, what can I say, what do you want from me, what am I supposed to tell you,
      what would you like me to say, what do you want to hear, what else can I do, how can I make this easier,
    ]
  since_when:
    examples: [
      for a while now, since the spring, about six months, a couple of weeks maybe, since Christmas I think,
      it's been building for ages, nearly a year, I've felt this way for months, only recently, a long time,
      it's been on its way for about a year, it started a few weeks ago, several months I suppose,
      two or three months, I guess a year, a few weeks I think, some months now,
    ]
  protest:
    examples: [
      you're being unfair, that's unfair, don't put this on me, that's not what I said, don't twist my words,
      that's a low blow, please don't do this, don't make this harder, that's not true, it's not like that,
    ]
  arrange:
    examples: [
      the flat is yours, you can stay in the house, I'll find somewhere else to live, I'll stay at my sister's,
      keep the furniture, you can have the car, I'll pay my half of the rent, I'll leave my key,
      we'll sort out the lease, I'll sleep on the sofa, keep the TV, we can split everything, you keep our place,
      you can keep the flat, you should have the apartment, the apartment is all yours, you can keep the house,
    ]
  not_you:
    hint: It's not you, it's me.
    examples: [
      "it's not you, it's me", it's me not you, the problem is me, you deserve better, you're too good for me,
      I'm not good enough for you, I'm the one who's changed, you deserve someone better than me,
      it's all on me, I'm just a mess right now,
    ]
  stay_friends:
    hint: Can we stay friends?
    examples: [
      can we stay friends, let's just be friends, I hope we can still be friends, we're better off as friends,
      I see you more as a friend, we can still hang out, I'd like to keep in touch, I want us to be mates,
      I don't want to lose your friendship, "friends?",
    ]
  reassure:
    hint: You did nothing wrong.
    examples: [
      you did nothing wrong, it's not your fault, you'll be ok, you'll find someone, don't blame yourself,
      there's nothing wrong with you, you don't need to change, you'll get through this, it will get better,
      anyone would be lucky to have you, you won't be alone, you're fine the way you are, it's nobody's fault,
      it's nothing you did, of course someone will want you, you're stronger than you think,
    ]
  sympathise:
    hint: I know this hurts.
    examples: [
      I know this hurts, I understand how you feel, I know it's hard, you have every right to be angry,
      it's ok to be upset, I know it's a shock, take your time, I hear you, that must be painful,
      I know this isn't fair on you, you're right to be mad at me, I know how much you did, I wish this were easier,
    ]
  reminisce:
    hint: We had good times.
    examples: [
      we had good times, I was happy, I'll never forget it, it was real, I don't regret any of it,
      I'll treasure those memories, that was a lovely night, we had a lot of fun together, I remember that,
      those were the best days, I loved our time together, I really did love you, it meant a lot to me,
    ]
  belittle:
    hint: Stop being so dramatic.
    examples: [
      stop being so dramatic, calm down, get over it, you're overreacting, it's not a big deal, grow up,
      not my problem, I don't care, whatever, don't make a scene, stop whining, deal with it, so what,
      stop guilt tripping me, don't be ridiculous, can we hurry this up, nobody asked you to,
    ]
  be_cruel:
    affinity: -0.4
    mood: -0.25
    examples: [
      I never loved you, you were a waste of my time, nobody will ever love you, I wish I'd never met you,
      you were a mistake, you'll die alone, I was only using you, I faked all of it, you ruined my life,
      my friends all hate you, I can do so much better than you, you mean nothing to me,
    ]
  nobody_else:
    hint: There's nobody else.
    examples: [
      there's nobody else, there is no one else, I'm not seeing anyone, I never cheated, I haven't met anyone,
      it's not about another person, I've been faithful, I would never cheat on you, nobody else is involved,
      there's no other woman, there's no other man,
    ]
  because_someone_else:
    hint: I've met someone else.
    examples: [
      I've met someone else, there's someone else, I'm seeing somebody, I'm in love with another person,
      I cheated on you, I have feelings for a colleague, I've fallen for someone, I got back with my ex,
      I've been having an affair, I like somebody else, there's another guy, there's another girl,
    ]
  because_faded:
    hint: I don't feel the same any more.
    examples: [
      I don't feel the same any more, I don't love you any more, the spark is gone, I fell out of love,
      we've grown apart, my feelings have changed, I'm not happy with you, we're more like roommates,
      I'm bored of us, something is missing, we've drifted, there's no chemistry, I haven't been happy for months,
    ]
  because_future:
    hint: We want different things.
    examples: [
      we want different things, I don't see a future for us, I don't want kids, I'm moving abroad,
      I need to focus on my career, we have nothing in common, we're too different, I'm not ready to commit,
      our lives are going in different directions, the distance is too hard, we're not compatible,
      it's all moving too fast, I got a job in another city,
    ]
  because_fights:
    hint: We fight all the time.
    examples: [
      we fight all the time, we argue too much, I'm tired of the arguments, all we do is bicker,
      we can't agree on anything, every day is a row, we make each other miserable, there's too much drama,
      we keep hurting each other, I'm sick of the shouting,
    ]
  because_space:
    hint: I need to be on my own.
    examples: [
      I need space, I need to be on my own, I feel trapped, I want to be single, I need to find myself,
      you're smothering me, I need time for myself, I feel suffocated, you're too clingy, I want my freedom,
      I need to work out who I am,
    ]
  because_habits:
    hint: You never listen.
    examples: [
      you never listen, it's the way you chew, you snore, you're too messy, you never do the dishes,
      you're always late, I can't stand the humming, your habits drive me mad, you're too controlling,
      you only talk about yourself, you care more about that plant than me, you're always jealous,
    ]
  tell_truth:
    hint: Tell them the truth.
    examples: [
      tell them the truth, just be honest with her, tell her it was my decision, say it didn't work out,
      tell him we broke up, you can blame me, I'll tell them myself, I'll talk to your mother,
      tell them whatever you like, say that we split up,
    ]
  let_keep:
    hint: He's yours.
    examples: [
      he's yours, keep him, you can have the fern, you should keep Gerald, of course you can keep it,
      take the plant, he belongs with you, he's better off with you, it's all yours, look after him,
      take care of him for me,
    ]
  claim:
    hint: I want the fern.
    examples: [
      I want the fern, Gerald is mine, I'm taking him, he's coming with me, I paid for that plant,
      I'm keeping it, give him back, I get Gerald, he should live with me, I want custody,
    ]
