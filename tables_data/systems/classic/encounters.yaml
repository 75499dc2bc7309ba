blocks:
  reactions:
    kind: modified-roll
    title: Reactions
    topic: Encounters
    source: The digest, SE 21 †
    roll: 2D
    dms: [-1, 0, 1]
    natural: [2, 12]
    within: 3-12
    columns:
      roll: {type: range}
      reaction: Reaction
    rows:
      violent: [2, Attacks at once]
      hostile: {roll: 3, reaction: "Attacks on {throw}", throw: 5+}
      threatening: {roll: 4, reaction: "Attacks on {throw}", throw: 8+}
      wary: [5, May attack]
      unreceptive: [6, Unreceptive]
      non-committal: [7, Non-committal]
      interested: [8, Interested]
      intrigued: [9, Intrigued]
      responsive: [10, Responsive]
      enthusiastic: [11, Enthusiastic]
      friendly: [12, Friendly]
    text:
      dms: DM {veteran} for {terms} military or scout terms; DM {crowded} at population {population}.
    values: {veteran: +1, terms: 5+, crowded: -1, population: 9+}
  morale:
    title: Morale
    topic: Encounters
    icon: flag
    source: The digest, SE 5 and SR 23 †
    form: dms
    omit: [headings]
    columns:
      situation: Situation
      dm: {heading: DM, type: dm}
    rows:
      military: [Military unit, +1]
      leader: [Anyone has Leader, +1]
      tactics: [The leader has Tactics, +1]
      fallen: {situation: "Leader down, for {rounds} rounds", rounds: 2, dm: -2}
      losses: {situation: "Over {share}% down", share: 50, dm: -2}
    lead: [when]
    text:
      when: Once {from}% of a party is down, it throws {stand} each round, or flees.
    values: {from: 25}
    checks: {stand: 7+}
  surprise:
    title: Surprise
    topic: Encounters
    icon: eye
    source: The digest, SE 5 and SR 19 to 20 †
    form: dms
    omit: [headings]
    columns:
      situation: Situation
      dm: {heading: DM, type: dm}
    rows:
      battle-dress: [Anyone in battle dress, +2]
      leader: [Anyone has Leader, +1]
      tactics: [Anyone has Tactics, +1]
      military: [Anyone was army or marine, +1]
      pouncers: [Pouncing animals, +1]
      vehicle: [Anyone in a vehicle, -1]
      crowd: {situation: "{people} people, or {animals} animals", people: 8+, animals: 10+, dm: -1}
    lead: [roll]
    text:
      roll: Each party rolls {die}. A lead of {lead} gives surprise.
    values: {die: 1D, lead: 3+}
  escape:
    title: Escape
    topic: Encounters
    icon: footprints
    source: The digest, SE 5 and SR 20 to 21 †
    form: scale
    columns:
      band: {heading: Band, type: term, context: range band}
      dm: {heading: DM, type: dm}
    rows:
      close: [Close, -1]
      short: [Short, -1]
      medium: [Medium, +1]
      long: [Long, +2]
      very-long: [Very Long, +3]
    lead: [roll]
    text:
      roll: Before a fight, a party gets away on {escape}, or at will if it has surprise.
    checks: {escape: 9+}
