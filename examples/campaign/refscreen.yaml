# A campaign for a group that plays in English and German: `refscreen build examples/campaign`.
# For guests, locales/ has its words for `--lang fr,es,pl,ru` too.
format: 1
title: {en: The Cinder Reach, de: Die Aschenweite}
system: house-rules.yaml
languages: [en, de]
paper: a4
theme: ember.yaml
logo: crest.svg
tables: [house.yaml, salvage.csv]
characters: [crew.yaml, contacts.csv]

documents:
  screen:
    kind: screen
    characters: crew.yaml
    panels:
      - title: {en: Tasks and Time, de: Aufgaben und Zeit}
        blocks: [task-difficulty, effect, task-chains, boon-bane, situation-dms, timeframes]
      - title: {en: Combat, de: Kampf}
        blocks: [combat-round, attack-dms, hit-odds, cover, weapon-range, reactions, damage,
          attack-odds, encounter-range]
      - title: {en: The crew, de: Die Crew}
        blocks: [party, healing, skills]
      - title: {en: The campaign, de: Die Kampagne}
        blocks: [reach-map, loose-ends, bar-rumours, salvage, table-rules]
    player-side:
      title: {en: The Cinder Reach, de: Die Aschenweite}
      blocks: [action-types, reach-map]

  tasks:
    kind: cheatsheet
    remove: [outcome-split]

  crew:
    kind: cards
    size: tarot
    tags: crew

  contacts:
    kind: cards
    characters: contacts.csv
    back: plain
