# The tables of Sun, Shoulson, Huang, Nelson, Qin, Nenkova and Badler, "Animating synthetic dyadic
# conversations with variations based on context and agent attributes" (2012). docs/crowds.md explains them.

archetypes:
  asking:
    # Table 1
    situations: [facing, angled, side_by_side, walking_together, passing, seated_facing, seated_angled,
      seated_and_standing, seated_and_walking, standing_and_walking, phone_walking, phone_seated, phone_standing]
    moods: {low: 1, middling: 1, high: 0.6}  # Table 3
    hurried: 1  # Table 4
    length: {exchanges: [1, 3], turn: [1, 3]}  # Table 9
    greeting: raise_hand
    opener: {manner: ask, reactions: [agree, doubt]}
    responder: {manner: answer}
    outcomes:
      answered: {gestures: [[nod, nod]]}
      warmed: {then: chatting, weight: 2.5, when: mood >= 0.4, traits: {openness: 0.5, extraversion: 0.5}}
      business: {then: bargaining, weight: 4}

  chatting:
    situations: [facing, angled, side_by_side, walking_together, seated_facing, seated_side_by_side,
      seated_angled, phone_walking, phone_seated, phone_standing]
    moods: {low: 0.1, middling: 1, high: 1}
    traits: {extraversion: 0.3}
    length: {exchanges: [1, 3], turn: [1, 3]}
    longer: {exchanges: [4, 10], turn: [3, 10]}
    greeting: wave
    joinable: true
    opener: {manner: lively, reactions: [agree]}
    responder: {manner: plain, reactions: [agree, agree, doubt]}
    outcomes:
      pleasant: {weight: 19, gestures: [[wave, wave]], act: small_talk, mood: 0.08}
      fell_out: {then: arguing, traits: {agreeableness: -1}}

  bargaining:
    situations: [facing]
    instead: asking
    moods: {low: 0.1, middling: 1, high: 0.6}
    length: {exchanges: [1, 3], turn: [1, 3]}
    greeting: point
    opener: {manner: bargain, reactions: [disagree, doubt]}
    responder: {role: seller, manner: bargain, reactions: [disagree, doubt]}
    outcomes:
      # Coins go one way, then the goods the other.
      sale:
        weight: 6
        traits: {agreeableness: 0.5}
        gestures: [[offer, take], [take, offer], [nod, nod]]
        act: thanks
        mood: 0.1
      no_sale: {weight: 3, gestures: [[dismiss, shrug]], mood: -0.03}
      quarrel: {then: arguing, traits: {agreeableness: -1}}

  arguing:
    situations: [facing, seated_facing, phone_walking, phone_seated, phone_standing]
    moods: {low: 0.4, middling: 1, high: 0.6}
    traits: {agreeableness: -0.3}
    length: {exchanges: [1, 3], turn: [1, 3]}
    emotion: angry
    opener: {manner: angry, reactions: [disagree]}
    responder: {manner: angry, reactions: [disagree]}
    outcomes:
      stormed_off: {weight: 3, gestures: [[throw_hands, dismiss]], affinity: -0.25, mood: -0.25}
      made_up: {traits: {agreeableness: 1}, gestures: [[sigh, hand_on_heart]], act: apologise, mood: -0.05}

# `situations` is Table 6, and `archetypes` Table 7. The mall borrows the marketplace's row of the one,
# and the office the restaurant's row of the other. Shares and hours are not the paper's.
places:
  street:
    archetypes: {asking: 30, chatting: 60, bargaining: 5, arguing: 5}
    situations: {facing: 20, angled: 20, side_by_side: 5, walking_together: 15, passing: 15,
      standing_and_walking: 10, phone_walking: 10, phone_standing: 5}
    share: 0.35
    hours: &outdoors [[3, 0.2], [9, 1], [19, 1], [23, 0.4]]
  office:
    archetypes: &at_table {asking: 25, chatting: 65, bargaining: 0, arguing: 10}
    situations: {facing: 5, angled: 5, seated_facing: 25, seated_side_by_side: 10, seated_angled: 10,
      seated_and_standing: 15, seated_and_walking: 5, standing_and_walking: 5, phone_walking: 5,
      phone_seated: 10, phone_standing: 5}
    share: 0.3
    hours: [[6, 0.2], [9, 1], [13, 1], [17, 0.8], [20, 0.2]]
  restaurant:
    archetypes: *at_table
    situations: {facing: 5, angled: 5, side_by_side: 2, walking_together: 5, passing: 3, seated_facing: 35,
      seated_side_by_side: 20, seated_angled: 5, seated_and_standing: 5, seated_and_walking: 3,
      standing_and_walking: 2, phone_walking: 3, phone_seated: 5, phone_standing: 2}
    share: 0.7
    hours: [[4, 0.3], [12, 1], [14, 1], [16, 0.6], [19, 1], [22, 1]]
  crossroad:
    archetypes: {asking: 70, chatting: 25, bargaining: 0, arguing: 5}
    situations: {facing: 5, angled: 5, side_by_side: 10, walking_together: 30, passing: 20,
      standing_and_walking: 10, phone_walking: 10, phone_standing: 10}
    share: 0.25
    hours: *outdoors
  marketplace:
    archetypes: {asking: 25, chatting: 15, bargaining: 50, arguing: 10}
    situations: &among_stalls {facing: 30, angled: 5, side_by_side: 5, walking_together: 10, passing: 10,
      seated_facing: 10, seated_side_by_side: 5, seated_angled: 5, seated_and_standing: 2,
      seated_and_walking: 3, standing_and_walking: 2, phone_walking: 5, phone_seated: 3, phone_standing: 5}
    share: 0.5
    hours: &trading [[4, 0.2], [8, 1], [18, 1], [22, 0.3]]
  mall:
    archetypes: {asking: 30, chatting: 20, bargaining: 45, arguing: 5}
    situations: *among_stalls
    share: 0.4
    hours: *trading

crowd:
  place: street
  lingering: chatting
  # From body's centre to body's centre, at the near end of each of Hall's zones.
  distances:
    intimate: [0.6, 0.75]
    personal: [0.8, 1.2]
    social: [1.2, 1.8]
  # `archetypes` is Table 2, and `by_phone` Table 5.
  relationships:
    family:
      intimacy: 0.9
      zone: intimate
      archetypes: &kin {asking: 0.6, chatting: 1}
      by_phone: *kin
    lovers: {intimacy: 1, zone: intimate, archetypes: *kin}
    friends:
      intimacy: 0.7
      zone: personal
      archetypes: &friendly {asking: 0.75, chatting: 1, arguing: 0.1}
      by_phone: *friendly
    coworkers:
      intimacy: 0.4
      archetypes: &familiar {asking: 1, chatting: 1, arguing: 0.1}
      by_phone: *familiar
    buyer_seller: {intimacy: 0.3, role: seller, archetypes: {asking: 1, bargaining: 0.8, arguing: 0.2}}
    diner_waiter: {intimacy: 0.3, role: waiter, archetypes: {asking: 1, arguing: 0.2}}
    strangers:
      archetypes: {asking: 1, chatting: 0.4, arguing: 0.1}
      by_phone: {asking: 1}
  emotions:
    happy: {postures: [lean_in, neutral], gestures: [laugh, open_arms]}
    sad: {postures: [slump], gestures: [sigh, shrug]}
    angry: {postures: [hands_on_hips, arms_crossed, lean_in], gestures: [fist, wag_finger, throw_hands]}
