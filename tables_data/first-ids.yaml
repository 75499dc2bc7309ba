# The ids that each built-in system had in release 1. Never add to them.
# A house-rule file may have taken any other id for a block or preset of its own, which then wins.
cepheus:
  blocks: [animal-reactions, assist-odds, atmospheres, attack-dms, attack-odds, attitudes, bases,
    burst-fire, characteristic-dms, combat-round, conversion, conversion-expert, cover, crew-hits,
    damage, dice, effect, encounter-checks, first-aid-odds, government, healing, hit-location,
    hydrographics, jump, law-level, missiles, opposed-checks, outcome-split, pace-odds, party,
    passage, pick-difficulty, population, radiation, radiation-odds, radiation-sources, range-bands,
    reactions, ship-costs, ship-damage, situation-dms, skills, space-actions, space-attack-dms,
    space-attacks, space-range, space-reactions, space-turn, specialities, starports,
    starship-encounters, system-hits, task-chains, task-difficulty, tech-level, tech-level-dms,
    timeframes, trade-codes, traffic, travel-times, waking-odds, weapon-range, world-profile,
    world-size]
  presets: [cheatsheet, combat, conversion, core, full, odds, player, starship, worlds]
mgt2-2022:
  blocks: [assist-odds, attack-dms, attack-odds, boon-bane, characteristic-dms, combat-round,
    conversion, conversion-expert, cover, damage, dice, effect, encounter-dms, encounter-odds,
    encounter-range, first-aid-odds, healing, opposed-checks, outcome-split, pace-odds, party,
    pick-difficulty, radiation, radiation-odds, radiation-sources, reactions, situation-dms, skills,
    specialities, task-chains, task-difficulty, timeframes, waking-odds, weapon-range,
    weapon-traits]
  presets: [cheatsheet, combat, conversion, core, full, odds, player]
mgt2:
  blocks: [assist-odds, attack-dms, attack-odds, boon-bane, characteristic-dms, combat-round,
    conversion, conversion-expert, cover, damage, dice, effect, encounter-dms, encounter-odds,
    encounter-range, first-aid-odds, healing, opposed-checks, outcome-split, pace-odds, party,
    pick-difficulty, radiation, radiation-odds, radiation-sources, reactions, situation-dms, skills,
    specialities, task-chains, task-difficulty, timeframes, waking-odds, weapon-range,
    weapon-traits]
  presets: [cheatsheet, combat, conversion, core, full, odds, player]
ugm:
  blocks: [characteristic-dms, conversion, conversion-expert, dice, effect, ladder-notes,
    outcome-split, party, pick-difficulty, shifts, task-difficulty]
  presets: [cheatsheet, conversion, core]
utp:
  blocks: [characteristic-dms, conversion, conversion-expert, dice, effect, ladder-notes, mishaps,
    outcome-split, party, pick-difficulty, shifts, task-difficulty, timeframes]
  presets: [cheatsheet, conversion, core, full]
