# Odds for any system with opposed checks, chain DMs, timeframes, damage, healing and radiation.
# They state no rule: each reads its figures from the system and from the block that it names.
blocks:
  opposed-checks:
    kind: opposed-odds
    title: Opposed checks
    topic: Tasks
    source: Computed from the dice
    lead: [rule]
    text:
      rule: The higher Effect wins.
  assist-odds:
    kind: assist-odds
    title: Is help worth it?
    topic: Tasks
    source: Computed from the chain DMs
  pace-odds:
    kind: pace-odds
    title: Hurry or take time?
    topic: Tasks
    source: Computed from the timeframes, and the hasty and cautious DMs
    reads: timeframes
    examples: [minutes, hours]
  hit-odds:
    kind: hit-odds
    title: Chance to hit
    topic: Combat
    icon: percent
    source: Computed from the dice and the attack's difficulty
  attack-odds:
    kind: attack-odds
    title: What one attack does
    topic: Combat
    source: Computed from the damage rules; the dice, armour and target are our own examples
    reads: damage
    damage: [1D, 2D, 3D-3, 3D, 4D, 5D]
    armour: [0, 3, 5, 8, 12]
    target-score: 7
  first-aid-odds:
    kind: first-aid-odds
    title: First aid odds
    topic: Health
    source: Computed from the healing table
    reads: healing
    row: first-aid
    difficulty: average
  waking-odds:
    kind: waking-odds
    title: Waking up
    topic: Health
    source: Computed from the healing table
    reads: healing
    row: unconsciousness
    difficulty: average
  radiation-odds:
    kind: radiation-odds
    title: Time to each dose
    topic: Health
    source: Computed from the radiation tables
    reads: radiation-sources
    bands: radiation
