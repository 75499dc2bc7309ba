blocks:
  space-turn:
    title: Space combat turn
    topic: Space combat
    source: &chapter SRD chapter 10, Space Combat
    form: steps
    steps: [initiative, tactics, actions, damage]
    columns:
      step: {type: term}
      rule: ""
    rows:
      turn: {step: Turn, rule: "{length}", length: 1000 seconds}
      initiative: {step: Initiative, rule: "{roll}, {faster} for more Thrust", roll: 2D, faster: +1}
      ties: {step: Ties, rule: More Thrust acts first}
      tactics: {step: Tactics, rule: Each side may add one check’s Effect to Initiative}
      actions: {step: Actions, rule: "1 significant + 1 minor, or 3 minor"}
      damage: {step: Damage, rule: After all of a ship’s attacks}
  space-actions:
    title: Crew actions
    topic: Space combat
    source: *chapter
    columns:
      action: Action
      skill: {heading: Skill, type: term, context: skill}
      result: Result
    rows:
      coordinate: {action: Coordinate, skill: Leadership, result: "Share out Effect as DMs, at least {least}", least: 1}
      initiative: [Seize initiative, Leadership, Add Effect next turn]
      range: [Change range, Navigation, Opposed; the winner chooses]
      pursue: [Pursue or break off, Piloting, Opposed; Close or Short]
      jam: [Jam, Comms, Opposed; breaks sensor locks]
      repair:
        action: Repair
        skill: Mechanics
        result: "Mends {bare} hit; {good} at Effect {good_effect}; {best} at {best_effect}"
        bare: 1
        good: 2
        good_effect: 1-5
        best: 3
        best_effect: 6+
  space-range:
    title: Space range bands
    topic: Space combat
    source: *chapter
    columns:
      band: {heading: Band, type: term, context: range band}
      distance: {heading: Up to, type: quantity, unit: kilometre}
      missile: {heading: Missile turns, type: number}
    rows:
      adjacent: [Adjacent, 1]
      close: [Close, 10]
      short: [Short, 1250, 1]
      medium: [Medium, 10000, 1]
      long: [Long, 25000, 1]
      very-long: [Very Long, 50000, 2]
      distant: [Distant, {text: ∞}, 2]
  space-attacks:
    title: Difficulty DM by range
    topic: Space combat
    source: *chapter
    columns:
      weapon: {heading: Weapon, type: term}
      adjacent: {heading: Adjacent, type: dm}
      close: {heading: Close, type: dm}
      short: {heading: Short, type: dm}
      medium: {heading: Medium, type: dm}
      long: {heading: Long, type: dm}
      very-long: {heading: Very Long, type: dm}
      distant: {heading: Distant, type: dm}
    rows:
      pulse-laser: [Pulse laser, "{difficult}", "{difficult}", "{average}", "{difficult}",
        "{difficult}", "{very_difficult}"]
      beam-laser: [Beam laser, "{difficult}", "{difficult}", "{difficult}", "{average}",
        "{difficult}", "{difficult}", "{difficult}"]
      particle-beam: [Particle beam, "{very_difficult}", "{difficult}", "{difficult}",
        "{difficult}", "{average}", "{difficult}", "{difficult}"]
      fusion-gun: [Fusion gun, "{difficult}", "{difficult}", "{difficult}", "{average}",
        "{difficult}", "{difficult}", "{difficult}"]
      meson-gun: [Meson gun, "{very_difficult}", "{very_difficult}", "{difficult}", "{difficult}",
        "{average}", "{difficult}", "{difficult}"]
      sandcaster: [Sandcaster, "{routine}", "{average}", "{difficult}"]
  ship-weapons:
    title: Ship weapons
    topic: Space combat
    icon: zap
    source: SRD chapter 8, Ship Design; the beam laser from the damage scale in chapter 10
    columns:
      weapon: {heading: Weapon, type: term}
      damage: {heading: Damage, type: dice}
      dm: Rolled as
    rows:
      beam-laser: [Beam laser, 1D]
      pulse-laser: [Pulse laser, 2D]
      particle-beam: [Particle beam, 3D]
      missile-rack: [Missile rack, 1D, {text: Launch}]
      sandcaster: [Sandcaster, "", {text: Reaction}]
      particle-beam-bay: [Particle beam bay, 6D]
      fusion-gun: [Fusion gun, 5D]
      meson-gun: [Meson gun, 5D]
      missile-bank: [Missile bank, 1D, {text: Launch}]
    notes:
      missiles: A nuclear missile does {nuclear}. A bank launches {flight} missiles.
      radiation: Particle, fusion, meson and nuclear hits add a crew radiation hit.
      meson: Meson hits ignore armour, and are internal.
    values: {nuclear: 2D, flight: 12}
  space-attack-dms:
    title: Space attack DMs
    topic: Space combat
    source: SRD chapter 10, Space Combat; the pulse laser from chapter 8, Ship Design
    form: dms
    columns:
      situation: Situation
      dm: {heading: DM, type: dm}
      exceptional: {heading: Exceptional, type: dm}
    rows:
      line-up: [Pilot lines up, +1, +2]
      sensors: [Sensor targeting, +1, +2]
      evading: [Target evades, -1, -2]
      pursuit: {situation: "Pursuit, per later turn (up to {most})", most: +4, dm: +1}
      pulse-laser: [Pulse laser, -2]
      person: [Target is a person, -4]
  space-reactions:
    title: Ship reactions
    topic: Space combat
    source: *chapter
    columns:
      reaction: {heading: Reaction, type: term}
      result: Result
    rows:
      dodge: {reaction: Dodge, result: "Piloting check: attack DM {dm}", dm: -2}
      sand: {reaction: Fire sand, result: "Turret check: each beam loses {points}", points: 1D}
      point-defence:
        reaction: Point defence
        result: Turret check kills a missile; repeat at {again} more each
        again: -1
      screens: {reaction: Screens, result: "Stop {points} + Screens skill", points: 2D}
    text:
      count: "Reactions by Initiative: one at {one}, two at {two}, three at {three}, four at {four}."
    values: {one: 0-4, two: 5-8, three: 9-12, four: 13+}
  missiles:
    title: Missiles
    topic: Space combat
    source: *chapter
    kind: throws
    dice: 2D
    columns:
      effect: Launch Effect
      throw: {heading: Hits on, type: range}
    rows:
      exceptional-failure: {effect: "{band}", band: -6 or less, throw: 11+}
      failure: {effect: "{band}", band: -5 to -1, throw: 10+}
      bare-success: {effect: "{band}", band: 0, throw: 8+}
      success: {effect: "{band}", band: 1-5, throw: 7+}
      exceptional-success: {effect: "{band}", band: 6+, throw: 6+}
    notes:
      smart: Smart missiles hit on {smart}, and try again each turn.
    values: {smart: 8+}
  ship-damage:
    title: Hits by damage
    topic: Ship damage
    source: *chapter
    columns:
      damage: {heading: Past armour, type: range}
      single: {heading: Single, type: number}
      double: {heading: Double, type: number}
      triple: {heading: Triple, type: number}
    rows:
      4: [1-4, 1]
      8: [5-8, 2]
      12: [9-12, "", 1]
      16: [13-16, 3]
      20: [17-20, 2, 1]
      24: [21-24, "", 2]
      28: [25-28, "", "", 1]
      32: [29-32, 1, "", 1]
      36: [33-36, "", 1, 1]
      40: [37-40, 1, 1, 1]
      44: [41-44, "", "", 2]
    notes:
      more: "Beyond that: a single hit per {single} more, a double per {double}."
      edges: The SRD has 12, 16 and 24 in two rows each; we use the first.
    values: {single: 3, double: 6}
  hit-location:
    title: Hit location
    topic: Ship damage
    source: *chapter
    roll: 2D
    columns:
      roll: {type: range}
      external: {heading: External, type: term, context: ship part}
      internal: {heading: Internal, type: term, context: ship part}
      small-craft: {heading: Small craft, type: term, context: ship part}
    rows:
      2: [2, Hull, Structure, Hull]
      3: [3, Sensors, Power plant, Power plant]
      4: [4, M-drive, J-drive, Hold]
      5: [5, Turret, Bay, Fuel]
      6: [6, Hull, Structure, Hull]
      7: [7, Armour, Crew, Armour]
      8: [8, Hull, Structure, Hull]
      9: [9, Fuel, Hold, Turret]
      10: [10, M-drive, J-drive, M-drive]
      11: [11, Sensors, Power plant, Crew]
      12: [12, Hull, Bridge, Bridge]
    notes:
      points: Hull, Structure and Armour lose one a hit. With no Hull left, hits are internal.
  system-hits:
    title: System hits
    topic: Ship damage
    source: *chapter
    columns:
      part: {type: term, context: ship part}
      first: First hit
      second: Second hit
      third: Third hit
      later: {heading: Later, type: term, context: ship part}
    rows:
      turret: [Turret, "DM {damaged}", Disabled, Destroyed, Hull]
      bay: [Bay, "DM {damaged}", Disabled, Destroyed, Structure]
      sensors: [Sensors, "DM {damaged}", Disabled, Destroyed, Hull]
      j-drive: [J-drive, "DM {damaged}", Disabled, Destroyed, Structure]
      m-drive: [M-drive, "Thrust {thrust}", Half Thrust, Disabled, Hull]
      power-plant: [Power plant, Damaged, Crew radiation hit, Destroyed, Structure]
      bridge: [Bridge, Crew hit, Disabled, Destroyed, Structure]
      fuel: [Fuel, "{leak} tons an hour", "{share}% lost", Destroyed, Structure]
      hold: [Hold, "{share}% lost", "{share}% lost", Destroyed, Structure]
    values: {damaged: -2, thrust: -1, leak: 1D, share: 1D×10}
  crew-hits:
    title: Crew hits
    topic: Ship damage
    source: *chapter
    roll: 2D
    columns:
      roll: {type: range}
      who: Who
      damage: {heading: Damage, type: dice}
      rads: {heading: Or rads, type: dice}
    rows:
      nobody: [4 or less, Nobody]
      one: [5-8, One person, 2D, 2D×10]
      one-badly: [9-10, One person, 4D, 4D×10]
      all: [11, Everyone, 2D, 2D×10]
      all-badly: [12, Everyone, 4D, 4D×10]
