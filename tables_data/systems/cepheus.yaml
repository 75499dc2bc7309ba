# Every number is from the Cepheus Engine System Reference Document (SRD). The wording is ours.
name: Cepheus Engine
book: Cepheus Engine System Reference Document (Samardan Press, 2016)
credit: Unofficial aid. Cepheus Engine and Samardan Press are marks of Jason “Flynn” Kemp.
include:
  - shared/pairings.yaml
  - shared/odds.yaml
  - cepheus/tasks.yaml
  - cepheus/skills.yaml
  - cepheus/stations.yaml
  - cepheus/combat.yaml
  - cepheus/health.yaml
  - cepheus/encounters.yaml
  - cepheus/worlds.yaml
  - cepheus/travel.yaml
  - cepheus/space-combat.yaml
  - cepheus/trade.yaml

check: {dice: 2D, target: 8}

difficulties:
  simple: +6
  easy: +4
  routine: +2
  average: +0
  difficult: -2
  very-difficult: -4
  formidable: -6

# The chain DM is what a helper's result gives the leader.
outcomes:
  exceptional-failure: {effect: -6 or less, chain-dm: -2}
  failure: {effect: -5 to -1, chain-dm: -1}
  success: {effect: 0 to 5, chain-dm: +1}
  exceptional-success: {effect: 6 or more, chain-dm: +2}

characteristic-formula: {divide-by: 3, add: -2}
hasty: {dm: -1}
cautious: {dm: +1}
unskilled: {dm: -3}

cards:
  difficulties: [routine, average, difficult, very-difficult]
  attack: average # every weapon's best range
  lone-specialities: true

# Chapter 12, Worlds. In other games' sector files, these two letters mean naval bases.
base-codes: {G: SP, P: P}

presets:
  core:
    panels: 3
    blocks: [task-difficulty, effect, characteristic-dms, situation-dms, task-chains, timeframes,
      combat-round, attack-dms, range-bands, weapon-range, cover, reactions, burst-fire, damage,
      healing, encounter-checks, attitudes, skills]
  combat:
    title: Combat
    panels: 2
    blocks: [combat-round, attack-dms, range-bands, weapon-range, cover, reactions, burst-fire,
      damage, attack-odds, healing, first-aid-odds, waking-odds, radiation, radiation-sources]
    spare: [radiation, radiation-sources]
  full:
    title: Extended screen
    panels: 4
    blocks: [task-difficulty, effect, characteristic-dms, situation-dms, task-chains, timeframes,
      opposed-checks, skills, specialities, encounter-checks, attitudes, animal-reactions,
      combat-round, attack-dms, range-bands, weapon-range, cover, reactions, burst-fire, damage,
      healing, first-aid-odds, waking-odds, radiation, radiation-sources]
  odds:
    title: The dice
    panels: 2
    blocks: [pick-difficulty, opposed-checks, assist-odds, pace-odds, dice, attack-odds,
      first-aid-odds, waking-odds, radiation-odds]
  starship:
    title: Space combat
    panels: 3
    blocks: [travel-times, jump, passage, ship-costs, space-turn, space-actions, space-range,
      space-attacks, space-attack-dms, space-reactions, missiles, ship-damage, hit-location,
      system-hits, crew-hits]
  trader:
    title: Trader
    panels: 3
    blocks: [trade-codes, traffic, passage, ship-costs, speculation, prices, price-odds, brokers,
      common-goods, trade-goods]
  worlds:
    title: Worlds
    panels: 3
    blocks: [world-profile, starports, world-size, hydrographics, atmospheres, government,
      population, law-level, tech-level, tech-level-dms, trade-codes, bases, traffic,
      starship-encounters]
  player:
    kind: cheatsheet
    title: Player handout
    blocks: [how-to-roll, action-types, task-difficulty, characteristic-dms, situation-dms,
      combat-round, attack-dms, reactions, damage, weapon-range]
    spare: [how-to-roll, action-types]
  cheatsheet:
    blocks: [task-difficulty, outcome-split, pick-difficulty, pace-odds, dice, situation-dms]
