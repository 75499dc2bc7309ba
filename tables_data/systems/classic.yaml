# The figures follow the Starter Edition of 1983; docs/sources.md says where another printing differs.
name: Classic Traveller
book: Traveller Starter Edition (GDW, 1983)
credit: >-
  Classic figures follow the 1983 Starter Edition. Unofficial fan aid. Traveller is owned by
  Mongoose Publishing.
include:
  - classic/throws.yaml
  - classic/combat.yaml
  - classic/weapons.yaml
  - classic/health.yaml
  - classic/encounters.yaml
  - classic/cards.yaml
  - classic/worlds.yaml
  - classic/trade.yaml

check: {dice: 2D}
throws: 3-12

presets:
  core:
    panels: 4
    blocks: [task-difficulty, pick-difficulty, reactions, morale, surprise, escape, combat-round,
      range-bands, attack-dms, cover, hit-odds, damage, natural-weapons, guns, melee-weapons,
      traffic, traffic-dms, passage, actual-value, trade-codes]
    spare: [trade-codes, passage, hit-odds, surprise, escape, pick-difficulty]
  combat:
    title: Combat
    panels: 2
    blocks: [combat-round, range-bands, attack-dms, cover, hit-odds, damage, healing,
      natural-weapons, guns, melee-weapons]
    spare: [hit-odds, healing]
  cheatsheet:
    blocks: [task-difficulty, pick-difficulty, dice, combat-round, cover, damage, reactions]
    spare: [reactions, damage, cover, combat-round]
