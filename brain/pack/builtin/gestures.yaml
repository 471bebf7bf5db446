# Words that call for a gesture. Where two phrases start at the same word, the longer wins.
gestures:
  nod: [yes, aye, yeah, yep, indeed, of course, certainly, agreed, exactly, that's right, all right, very well,
    no problem, no doubt, why not, not bad]
  shake: [no, nope, nay, never, nobody, nothing, not, can't, cannot, won't, don't, didn't, isn't]
  tilt: [maybe, perhaps, possibly, really, pardon]
  shrug: [don't know, do not know, no idea, dunno, who knows, not sure, couldn't say, can't say, beats me,
    no clue, I suppose, whatever]
  think: [hmm, let me think, let me see, let's see, I wonder]
  scratch_head: [don't follow, don't understand, didn't catch, lost me]
  point: [over there, that way, yonder, north, south, east, west, look at, down the road]
  offer: [here you are, here you go, take this, take it, it's yours, for you]
  beckon: [come here, come with me, come closer, follow me, come along]
  dismiss: [go away, forget it, never mind, nonsense, be off, leave me, enough]
  hand_on_heart: [I promise, I swear, honestly, believe me, my name, myself]
  wag_finger: [careful, beware, watch out, I warn you, how dare, mind your]
  open_arms: [everyone, everybody, everything, everywhere, the whole, all of you, welcome]
  throw_hands: [ridiculous, outrageous, unbelievable, I give up]
  plead: [I beg, begging you, please don't]
  laugh: [ha, haha, hah, heh]
  sigh: [alas, oh dear, if only]
