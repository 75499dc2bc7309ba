# The figures follow the Starter Edition of 1983; docs/sources.md says where another printing differs.
name: Classic Traveller
book: Traveller Starter Edition (GDW, 1983)
credit: Unofficial fan aid, after the 1983 Starter Edition. Traveller is owned by Mongoose Publishing.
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
