# "The 2016 screen" is a fan-made referee screen for the 2016 core book.
# A dagger (†) in a source marks a fact that rests on one source only.
name: Mongoose Traveller 2nd edition
book: Traveller Core Rulebook, second edition (Mongoose, 2016)
credit: Unofficial fan aid. Traveller is owned by Mongoose Publishing.
include:
  - shared/pairings.yaml
  - mgt2/skills.yaml
  - mgt2/stations.yaml
  - mgt2/tasks.yaml
  - mgt2/encounters.yaml
  - mgt2/health.yaml
  - shared/odds.yaml
  - mgt2/combat.yaml
  - mgt2/space-combat.yaml
  - mgt2/worlds.yaml
  - mgt2/travel.yaml
  - mgt2/trade.yaml

check: {dice: 2D}

difficulties:
  simple: 2+
  easy: 4+
  routine: 6+
  average: 8+
  difficult: 10+
  very-difficult: 12+
  formidable: 14+

outcomes:
  exceptional-failure: {effect: -6 or less, chain-dm: -3, sense: "Fails, and worse"}
  failure: {effect: -5 to -2, chain-dm: -2, sense: Fails}
  marginal-failure: {effect: -1, chain-dm: -1, sense: "Fails, with an upside"}
  marginal-success: {effect: 0, chain-dm: +0, sense: "Succeeds, with a catch"}
  success: {effect: 1 to 5, chain-dm: +1, sense: Succeeds}
  exceptional-success: {effect: 6 or more, chain-dm: +2, sense: "Succeeds, and more"}

characteristic-dms:
  0: -3
  1-2: -2
  3-5: -1
  6-8: +0
  9-11: +1
  12-14: +2
  15+: +3

boon: {name: Boon, dice: 3D keep best 2}
bane: {name: Bane, dice: 3D keep worst 2}
hasty: {dm: -2}
cautious: {dm: +2}
unskilled: {dm: -3}

cards:
  difficulties: [routine, average, difficult, very-difficult]
  attack: average

# Pages 77 to 79 are matched to their blocks by inference.
pages:
  characteristic-dms: 8
  task-difficulty: 58
  situation-dms: 58
  effect: 59
  task-chains: 60
  timeframes: 60
  skills: 62
  radiation: 77
  radiation-sources: 77
  healing: 78
  encounter-range: 79
  encounter-dms: 79

presets:
  core:
    panels: 3
    blocks: [check-steps, task-difficulty, effect, task-chains, characteristic-dms, boon-bane,
      situation-dms, timeframes, combat-round, attack-dms, hit-odds, cover, weapon-range, reactions,
      damage, encounter-range, encounter-dms, healing, radiation, radiation-sources, skills]
    spare: [combat-round, attack-dms, weapon-range, cover, damage, reactions, hit-odds, check-steps]
  combat:
    title: Combat
    panels: 2
    blocks: [combat-round, attack-dms, weapon-range, cover, reactions, damage, attack-odds,
      weapon-traits, grapple-results, healing, first-aid-odds, waking-odds, radiation,
      radiation-sources]
    spare: [grapple-results, radiation, radiation-sources]
  full:
    title: Extended screen
    panels: 4
    blocks: [task-difficulty, boon-bane, characteristic-dms, situation-dms, effect, task-chains,
      timeframes, opposed-checks, skills, encounter-range, encounter-dms, encounter-odds,
      combat-round, attack-dms, weapon-range, cover, reactions, damage, attack-odds, weapon-traits,
      grapple-results, healing, first-aid-odds, waking-odds, radiation, radiation-sources]
    spare: [grapple-results]
  odds:
    title: The dice
    panels: 2
    blocks: [outcome-split, pick-difficulty, opposed-checks, assist-odds, pace-odds, encounter-odds,
      attack-odds, first-aid-odds, waking-odds, radiation-odds, radiation]
    spare: [outcome-split]
  starship:
    title: Starship
    panels: 3
    blocks: [space-round, space-range, ship-weapons, space-attack-dms, space-attack-odds, missiles,
      space-actions, space-reactions, criticals, hull-points, critical-location, jump, jump-dms,
      ship-costs, jump-odds, travel-times]
  trader:
    title: Trader
    panels: 4
    blocks: [traffic, traffic-dms, passengers, freight, fares, mail, speculation, prices, price-odds,
      ship-costs, trade-goods, trade-codes]
    beside: [mail]
  player:
    kind: cheatsheet
    title: Player handout
    blocks: [how-to-roll, action-types, task-difficulty, effect, characteristic-dms, situation-dms,
      combat-round, attack-dms, weapon-range, reactions, damage]
    beside: [action-types]
    spare: [how-to-roll, action-types]
  cheatsheet:
    blocks: [check-steps, task-difficulty, effect, task-chains, characteristic-dms, boon-bane,
      situation-dms, pick-difficulty, dice]
    spare: [effect, task-chains, check-steps, characteristic-dms]
