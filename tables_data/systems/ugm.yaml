# Sources: the MegaTraveller wiki and travellerrpg.com threads 10910 and 11295.
# They give no unskilled rule and no Effect bands. † rests on one source only.
name: Universal Game Mechanic
book: Kenneth Bearden's Universal Game Mechanic, on the MegaTraveller wiki's ladder
credit: Unofficial fan aid. The UGM is by Kenneth Bearden. Traveller is owned by Mongoose Publishing.
include: [shared/pairings.yaml, shared/ladder.yaml]

difficulties:
  simple: 2+
  easy: 4+
  routine: 6+
  normal: 8+
  difficult: 10+
  challenging: 12+
  formidable: 14+
  unfeasible: 16+
  impossible: 18+

characteristic-bonus:
  dm: +1
  high-scores: # †
    13: {natural: 3 or less, dm: +2}
    14: {natural: 4 or less, dm: +2}
    15: {natural: 5 or less, dm: +2}

cards:
  difficulties: [routine, normal, difficult, challenging]

blocks:
  effect:
    title: Outcomes
  characteristic-dms:
    source: travellerrpg.com threads 10910 and 11295
    notes:
      skill: A skill counts in full. No chance shown here includes this DM. {unskilled_rule}

presets:
  core:
    panels: 1
    blocks: [task-difficulty, shifts, ladder-notes, characteristic-dms, pick-difficulty]
  cheatsheet:
    blocks: [task-difficulty, ladder-notes, shifts, outcome-split, pick-difficulty,
      characteristic-dms, dice]
