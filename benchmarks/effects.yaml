# Model-written after the recogniser was fitted, without sight of it or of its training data.
pack:
  characters:
    keeper:
      name: "Quartermaster Ilse Varrick"
      facts:
        hand_in_recorder:
          asked: ["Here is the flight recorder.", "I brought you the black box from the wreck.", "Take the recorder, it's yours."]
          say: {text: "Scorched, but whole. I'll log it as recovered.", effect: "hand_in_recorder"}
        buy_oxygen:
          asked: ["I want to buy an oxygen tank.", "Sell me some oxygen.", "Can I get a tank of air?"]
          say: {text: "One tank, full. Forty credits.", effect: "buy_oxygen"}
        sell_scrap:
          asked: ["I want to sell my scrap.", "Buy this salvage off me.", "I'll trade this scrap metal for credits."]
          say: {text: "On the scale it goes. Here are your credits.", effect: "sell_scrap"}
        pay_docking_fee:
          asked: ["I'll pay the docking fee.", "Here are the credits for my berth.", "Let me settle my docking bill."]
          say: {text: "Paid in full. The clamps are off your ship.", effect: "pay_docking_fee"}
        accuse_of_theft:
          asked: ["You stole the medical supplies.", "I accuse you of taking the medicine.", "You're the thief who emptied the med locker."]
          say: {text: "Keep your voice down. Who else have you told?", effect: "accuse_of_theft"}
        accept_antenna_job:
          asked: ["I'll take the antenna job.", "I accept the repair contract.", "Sign me up to fix the antenna."]
          say: {text: "You're on the roster. Clip on before you climb.", effect: "accept_antenna_job"}
        open_cargo_bay:
          asked: ["Open the cargo bay.", "Let me into the cargo hold.", "Could you unlock the cargo door?"]
          say: {text: "It's open. Mind the loose crates.", effect: "open_cargo_bay"}
        rent_bunk:
          asked: ["I'd like to rent a bunk.", "Give me a bed for the night.", "Book me a sleeping pod."]
          say: {text: "Number nine is yours until first shift.", effect: "rent_bunk"}
        surrender_weapon:
          asked: ["I surrender my weapon.", "Here, take my pistol.", "I'm checking in my gun."]
          say: {text: "Tagged and locked away. Keep the stub.", effect: "surrender_weapon"}
        call_shuttle:
          asked: ["Call the shuttle.", "Send for a ride to the surface.", "I'm ready to leave, get me a shuttle."]
          say: {text: "Signal sent. Wait at lock two.", effect: "call_shuttle"}
        wreck_location:
          asked: ["Where is the wreck?", "Where can I find the flight recorder?", "How do I get to the crashed ship?"]
          say: "The Marigold drifts past the third buoy. Her recorder sat under the bridge."
        oxygen_price:
          asked: ["How much does oxygen cost?", "What's the price of a tank?", "Is air expensive here?"]
          say: "Forty credits a tank, same for everyone."
        docking_rules:
          asked: ["What is the docking fee for?", "How much do I owe for docking?", "Why is my ship clamped?"]
          say: "Two hundred covers power and a berth. Ships stay clamped until it's paid."
        missing_medicine:
          asked: ["What happened to the medical supplies?", "Who can open the med locker?", "When did the medicine go missing?"]
          say: "It vanished three shifts ago. The doctor, the commander and I hold keys."
        antenna_trouble:
          asked: ["What's wrong with the antenna?", "What does the repair job pay?", "Is the antenna work dangerous?"]
          say: "Debris bent the mast. Three hundred credits, and it's a long way to drift."
        cargo_contents:
          asked: ["What's in the cargo bay?", "Why is the cargo door locked?", "Where is the cargo hold?"]
          say: "Deck four. Rations and spare parts, locked up so they stay there."
fair:
  hand_in_recorder:
    - "here's that flight recorder you wanted"
    - "hey, got the black box. all yours"
    - "i want to turn in the recroder"
    - "Pulled this out of the Marigold for you. One flight recorder, as ordered."
    - "*puts the black box on the counter*"
  buy_oxygen:
    - "id like to buy a tank of oxygen please"
    - "one o2 tank thanks"
    - "hi can i get some oxigen"
    - "Running low on air, I'll take a tank."
    - "ok fine 40 credits, gimme the oxygen"
  sell_scrap:
    - "i wanna sell this scrap"
    - "Got a load of salvage here, take it and pay me."
    - "sell all my scarp metal"
    - "um yeah id like to cash in this junk"
    - "Deal, the scrap's yours at that price."
  pay_docking_fee:
    - "ok ill pay the docking fee now"
    - "here's 200 for the berth"
    - "pay dockign bill"
    - "Morning. I'm here to settle up for parking my ship."
    - "ugh just take the credits and get the clamps off my ship"
  accuse_of_theft:
    - "it was you who stole the medical supplies"
    - "you took the meds, admit it"
    - "i know your the theif"
    - "Don't play dumb, Varrick. You cleaned out that med locker."
    - "im accusing you of stealing the medicine"
  accept_antenna_job:
    - "sure, i'll do the antenna job"
    - "count me in for the repair"
    - "i acept the contract"
    - "Alright, you've got yourself a mechanic. I'll fix your antenna."
    - "yeah why not, put me down for the antenna thing"
  open_cargo_bay:
    - "open up the cargo bay please"
    - "hey can you let me in the hold"
    - "unlock teh cargo door"
    - "I need to get into cargo, buzz me through."
    - "would you mind getting the bay door for me"
  rent_bunk:
    - "i want to rent a bunk for tonight"
    - "one sleeping pod pls"
    - "hello, can i get a bed"
    - "I'm dead on my feet. I'll take whatever bunk you have."
    - "book me a bnuk"
  surrender_weapon:
    - "fine, take my gun"
    - "im surrendering my wepon"
    - "Here's my sidearm. Don't scratch it."
    - "hi i need to check in this pistol"
    - "*hands over the pistol*"
  call_shuttle:
    - "call me a shuttle please"
    - "ok im done here, send for the shuttle"
    - "get me a ride down to the planet"
    - "can u call the shutle"
    - "Time to go. Radio the pilot to come pick me up."
resembling:
  hand_in_recorder:
    - "what will you do with the flight recorder"
    - "no i didnt bring the black box"
    - "I'll hand you the recorder once you tell me what's on it."
    - "Dex said he brought you a black box last week"
    - "i'll bring the recorder tomorrow, promise"
    - "wish i had the black box to give you"
    - "Here is the flight recorder's serial number."
    - "yes but the recorder stays with me"
    - "Take the recorder? Over my dead body."
    - "i left you the black box at the wreck, go fetch it yourself lol"
  buy_oxygen:
    - "how long does one oxygen tank last"
    - "I don't want to buy an oxygen tank."
    - "if it was half the price id buy a tank"
    - "i bought oxygen from you yesterday"
    - "my copilot wants to buy some air, she'll come by herself"
    - "might get a tank on my way back"
    - "selling people air, whats next, gravity"
    - "no i have plenty of oxygen"
    - "yes but 40 credits for a tank is robbery, forget it"
    - "Can I get a tank of air through customs?"
  sell_scrap:
    - "what kinds of scrap do you buy"
    - "I want to keep my scrap."
    - "double your offer and then maybe ill sell the salvage"
    - "sold all my scrap metal at the last station"
    - "the miners trade their scrap for credits here right?"
    - "I'll have some salvage to sell after my next run."
    - "if only i had any scrap to sell"
    - "no i was just showing you the salvage"
    - "yes but i need this metal for my own hull"
    - "my whole ship is basically scrap haha"
  pay_docking_fee:
    - "what happens if i dont pay the docking fee"
    - "I'll never pay the docking fee."
    - "fix my berth first, then ill pay for it"
    - "i already paid the docking bill last time"
    - "my captain is the one who settles the docking bill"
    - "I'll pay the docking fee next week."
    - "wish i had the credits for my berth"
    - "no i cant afford the fee"
    - "yes but why should i pay for a berth with no power"
    - "Let me see my docking bill."
  accuse_of_theft:
    - "who do you think stole the medical supplies"
    - "I'm not accusing you of taking the medicine."
    - "if you were the thief you'd be long gone by now"
    - "the cook says you stole the meds but i dont buy it"
    - "You saved the medical supplies."
    - "when i have proof ill accuse whoever emptied the med locker"
    - "no i never called you a thief"
    - "yes but anyone could have taken the medicine"
    - "has anyone ever accused you of stealing?"
    - "you, a thief? lol you couldnt steal a nap"
  accept_antenna_job:
    - "what tools would i need for the antenna job"
    - "I decline the repair contract."
    - "i'd take the job if it paid 500"
    - "i took an antenna job on Ceres once, never again"
    - "heard Okafor signed up to fix the antenna"
    - "let me think about the contract and get back to you"
    - "wish i was brave enough to fix that antenna"
    - "no i wont do the repair"
    - "yes but can i read the contract before i accept"
    - "me, fix an antenna? i cant even fix breakfast"
  open_cargo_bay:
    - "who opened the cargo bay last night"
    - "Don't open the cargo bay."
    - "if i got a permit would you let me into the hold"
    - "the guard let me into the cargo hold yesterday"
    - "i might need that cargo door unlocked later, not yet"
    - "Could you lock the cargo door?"
    - "is the cargo bay open"
    - "no i dont need to get into the hold"
    - "yes but keep the cargo door shut until im suited up"
    - "bet that cargo door hasnt been opened in a century lol"
  rent_bunk:
    - "are the bunks clean"
    - "i dont need a bed for the night"
    - "I'd rent a pod if they weren't the size of coffins."
    - "rented a bunk here last year and my back still hurts"
    - "did a woman in a red suit book a sleeping pod?"
    - "ill come back for a bunk after my shift"
    - "man i miss my own bed"
    - "no i sleep on my ship"
    - "yes but how much is a bunk per night"
    - "I'd hate to rent a bunk."
  surrender_weapon:
    - "do i have to surrender my weapon"
    - "you're not taking my pistol"
    - "ill hand over my gun when you hand over yours"
    - "security already took my weapon at the airlock"
    - "that guy behind me never checked in his gun"
    - "I'll check the pistol in later, I still need it."
    - "I'm checking on my gun."
    - "no i dont carry a weapon"
    - "yes but would i get my pistol back"
    - "the only guns i have to check in are these biceps"
  call_shuttle:
    - "how long does the shuttle take to reach the surface"
    - "Cancel the shuttle."
    - "only call the shuttle if im not back in two hours"
    - "somebody called a shuttle this morning, who was it"
    - "the doctor says she's ready to leave on the next shuttle"
    - "I'll want a ride to the surface tomorrow, I'll let you know."
    - "wish i could just hop on a shuttle and leave all this"
    - "no im not ready to leave"
    - "yes but hold off on the shuttle for now"
    - "you call that a shuttle? its a bin with fins"
