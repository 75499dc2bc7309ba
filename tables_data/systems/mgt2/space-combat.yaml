# "The binder" is the 2016 cheat sheet in barrucadu/traveller-campaign-binder.
# "The space aids" are the Foundry VTT systems of Mongoose and JDR-Ninja, thrust-and-drift and Callisto.
# A dagger (†) marks a fact that rests on one of them only.
blocks:
  space-round:
    title: Space combat round
    topic: Space combat
    icon: refresh-cw
    source: The binder and the space aids; the round's length and surprise †
    form: steps
    steps: [initiative, manoeuvre, attack, damage, actions]
    columns:
      step: {type: term}
      rule: ""
    rows:
      round: {step: Round, rule: "{length}; all ships finish each step", length: 6 minutes}
      surprise: {step: Surprise, rule: Surprised ships miss round 1}
      initiative: {step: Initiative, rule: "{dice} + Pilot + Thrust + Tactics Effect"}
      manoeuvre: {step: Manoeuvre, rule: Spend Thrust to change band}
      attack: {step: Attack, rule: "{dice} + Gunner + DEX DM; {attack} hits"}
      damage: {step: Damage, rule: Dice + Effect − Armour}
      actions: {step: Actions, rule: The crew act}
  space-range:
    title: Space range bands
    topic: Space combat
    icon: ruler
    source: The binder and the space aids
    columns:
      band: {heading: Band, type: term, context: range band}
      distance: {heading: Up to, type: quantity, unit: kilometre, align: right}
      thrust: {heading: Thrust, type: number}
      dm: {heading: DM, type: dm}
      missile: {heading: Missile rounds, type: number}
    rows:
      adjacent: [Adjacent, 1, 1, {text: Dogfight}, 0]
      close: [Close, 10, 1, {text: Dogfight}, 0]
      short: [Short, 1250, 2, +1, 0]
      medium: [Medium, 10000, 5, +0, 0]
      long: [Long, 25000, 10, -2, 1]
      very-long: [Very Long, 50000, 25, -4, 4]
      distant: [Distant, {text: ∞}, 50, -6, 10]
    notes:
      thrust: The Thrust to change band may be spent over several rounds.
  ship-weapons:
    title: Ship weapons
    topic: Space combat
    icon: zap
    source: >-
      The binder, the space aids and traveller-starship-operations-vtt. Three sources cite High Guard
      for the particle beam, and Callisto differs
    columns:
      weapon: {heading: Weapon, type: term}
      dm: {heading: DM, type: dm}
      damage: {heading: Damage, type: dice}
      range: {heading: Max range, type: term, context: range band}
    rows:
      beam-laser: [Beam laser, +4, 1D, Medium]
      pulse-laser: [Pulse laser, +2, 2D, Long]
      particle-beam: [Particle beam, +0, 3D, Very Long]
      missile-rack: [Missile rack, {text: Salvo}, 4D]
      sandcaster: [Sandcaster, {text: Reaction}]
    notes:
      linked: Each extra linked weapon adds {linked} damage per die.
      particle: One source gives the particle beam {disputed}.
    values: {linked: 1, disputed: 4D}
  space-attack-dms:
    title: Space attack DMs
    topic: Space combat
    icon: crosshair
    source: The binder and traveller-starship-operations-vtt; ground targets also from JDR-Ninja's Foundry VTT system
    form: dms
    omit: [headings]
    columns:
      situation: Situation
      dm: {heading: DM, type: dm}
    rows:
      lock: [Sensor lock, {text: Boon}]
      evading: [Target evades, {text: − its Pilot}]
      ground: {situation: "Ground target, ×{times} damage", times: 10, dm: -2}
  space-attack-odds:
    kind: range-odds
    title: Hits and criticals
    topic: Space combat
    icon: percent
    source: Computed from the range bands and the rule for criticals
    reads: space-range
    criticals: criticals
  missiles:
    title: Missiles
    topic: Space combat
    icon: rocket
    source: The binder and Mongoose's Foundry VTT system; the DM at Distant †
    omit: [headings]
    columns:
      step: {type: term}
      rule: ""
    rows:
      attack:
        step: Attack
        rule: "{dice} + missiles + Smart, {distant} if fired at Distant; {attack} hits"
        distant: -6
      damage: {step: Damage, rule: (One missile − armour) × Effect}
  space-actions:
    title: Crew actions
    topic: Space combat
    icon: users
    source: The binder, traveller-starship-operations-vtt and the space aids; how long a repair holds †
    columns:
      action: Action
      check: Check
      result: Result
    rows:
      aid: {action: Aid gunners, check: Pilot, result: "Task chain, for {thrust} Thrust", thrust: 1}
      initiative: [Seize initiative, Leadership, Add Effect next round]
      drive:
        action: Overload drive
        check: Engineer {hard}
        result: Thrust {thrust} next round
        thrust: +1
      plant:
        action: Overload plant
        check: Engineer {hard}
        result: Power {power}% next round
        power: +10
      repair:
        action: Repair
        check: Engineer − Severity
        result: Mends a critical for {time}
        time: 1D hours
      lock: [Sensor lock, Electronics, Aids attacks on one ship]
      jam: [Jam, Electronics, Opposed; breaks sensor locks]
      jam-missiles: [Jam missiles, "Electronics {hard}", Effect = missiles removed]
    notes:
      overload: Each further overload is at {again} more. Effect {strain} causes a Severity {severity} critical.
    checks: {hard: difficult}
    values: {again: -2, strain: -6 or less, severity: 1}
  space-reactions:
    title: Ship reactions
    topic: Space combat
    icon: shield
    source: The binder and traveller-starship-operations-vtt
    omit: [headings]
    columns:
      reaction: {heading: Reaction, type: term}
      result: Result
    rows:
      evade: {reaction: Evade, result: "Costs {thrust} Thrust for each attack", thrust: 1}
      point-defence:
        reaction: Point defence
        result: Gunner check removes Effect missiles; {double} for a double turret, {triple} for a triple
        double: +1
        triple: +2
      sand:
        reaction: Fire sand
        result: "Gunner check: {points} + Effect armour against one laser"
        points: 1D
  criticals:
    title: Critical hits
    topic: Ship damage
    icon: flame
    source: The binder and traveller-starship-operations-vtt
    form: tiles
    icons: {effect: crosshair, hull: shield-half, again: repeat, beyond: bomb}
    columns:
      cause: Cause
      severity: Severity
    rows:
      effect: ["Damage at Effect {effect}+", "Severity is damage ÷ {per}, rounded up"]
      hull: ["Each 1/{hull_parts} of Hull lost", "Severity {least}"]
      again: [Same location again, "Severity rises by at least {rise}"]
      beyond: ["Beyond Severity {severities}", "{extra} damage, ignoring armour"]
    values: {effect: 6, per: 10, hull_parts: 10, least: 1, rise: 1, severities: 6, extra: 6D}
  critical-location:
    title: Critical location
    topic: Ship damage
    icon: locate
    source: The binder and the space aids; the computer, the weapon and the power plant's loss of Thrust †
    roll: 2D
    columns:
      roll: {type: range}
      location: {heading: Location, type: term, context: ship part}
      one: {heading: "1", group: Severity}
      two: {heading: "2", group: Severity}
      three: {heading: "3", group: Severity}
      four: {heading: "4", group: Severity}
      five: {heading: "5", group: Severity}
      six: {heading: "6", group: Severity}
    rows:
      sensors: {roll: 2, location: Sensors, one: "DM {dm}", two: Blind past Medium,
        three: Blind past Short, four: Blind past Close, five: Blind past Adjacent, six: Disabled,
        dm: -2}
      power-plant: {roll: 3, location: Power plant, one: &drain "Power {power}%, Thrust {thrust}",
        two: *drain, three: "Power {more}%, Thrust {thrust}", four: No Power or Thrust,
        five: No Power; Hull hit, six: "No Power; {hits} Hull hits",
        power: -10, more: -50, thrust: -1, hits: 1D}
      fuel: {roll: 4, location: Fuel, one: "{leak} tons an hour", two: "{leak} tons a round",
        three: "{share}% lost", four: Destroyed, five: &gone Destroyed; Hull hit,
        six: "Destroyed; {hits} Hull hits", leak: 1D, share: 1D×10, hits: 1D}
      weapon: {roll: 5, location: Weapon, one: One has a Bane, two: One disabled,
        three: One destroyed, four: &blast One explodes; Hull hit, five: *blast, six: *blast}
      armour: {roll: 6, location: Armour, one: "{point} lost", two: "{few} lost",
        three: "{some} lost", four: "{some} lost", five: &breach "{many} lost; Hull hit",
        six: *breach, point: 1, few: 1D3, some: 1D, many: 2D}
      hull: {roll: 7, location: Hull, one: "{a} damage", two: "{b} damage", three: "{c} damage",
        four: "{d} damage", five: "{e} damage", six: "{f} damage",
        a: 1D, b: 2D, c: 3D, d: 4D, e: 5D, f: 6D}
      m-drive: {roll: 8, location: M-drive, one: "DM {dm}", two: &slow "DM {dm}, Thrust {thrust}",
        three: *slow, four: *slow, five: No Thrust, six: No Thrust; Hull hit, dm: -1, thrust: -1}
      cargo: {roll: 9, location: Cargo, one: "{share}% lost", two: "{more}% lost",
        three: "{most}% lost", four: Destroyed, five: *gone, six: *gone,
        share: 10, more: 1D×10, most: 2D×10}
      j-drive: {roll: 10, location: J-drive, one: "DM {dm}", two: Disabled, three: Destroyed,
        four: *gone, five: *gone, six: *gone, dm: -2}
      crew: {roll: 11, location: Crew, one: "One takes {light}", two: "Life support for {hours}",
        three: "{count} people take {heavy}", four: "Life support for {rounds}",
        five: "All take {worst}", six: No life support,
        light: 1D, hours: 1D hours, count: 1D, heavy: 2D, rounds: 1D rounds, worst: 3D}
      computer: {roll: 12, location: Computer, one: "DM {dm}", two: &rating "Rating {rating}",
        three: *rating, four: *rating, five: Disabled, six: Destroyed, dm: -2, rating: -1}
    notes:
      add: Each effect adds to those on its left.
      hull: A Hull hit raises the Severity of the Hull row by {rise}.
    values: {rise: 1}
  hull-points:
    title: Hull points
    topic: Ship damage
    icon: shield-half
    source: The Foundry VTT systems of Mongoose and JDR-Ninja, which follow the 2022 books
    columns:
      tons: {heading: Tons, type: range}
      divisor: {heading: Tons per point, type: number}
    rows:
      small: [24999 or less, 2.5]
      large: [25000-99999, 2]
      huge: [100000+, 1.5]
