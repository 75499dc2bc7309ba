# The five full steps are official; the half-steps are the MegaTraveller wiki's.
# Sources: stormtiger.org's task pages and travellerrpg.com threads 33016 and 26976.
# A dagger (†) marks a fact that rests on one source only.
name: MegaTraveller UTP
book: MegaTraveller Player's Manual and Referee's Manual (Universal Task Profile)
credit: Unofficial fan aid. Traveller is owned by Mongoose Publishing. Ladder after Kenneth Bearden.
include: [shared/pairings.yaml, shared/ladder.yaml]

difficulties:
  simple: 3+
  easy: 5+
  routine: 7+
  normal: 9+
  difficult: 11+
  challenging: 13+
  formidable: 15+
  unfeasible: 17+
  impossible: 19+ # †

outcomes: # †
  exceptional-failure: -2 or less
  failure: -1
  success: 0 to 1
  exceptional-success: 2 or more

characteristic-formula: {divide-by: 5}
unskilled: {steps: +2} # †

cards:
  difficulties: [simple, routine, difficult, formidable]

blocks:
  task-difficulty:
    notes:
      book: Full steps are from Player’s Manual p. {players} and Referee’s Manual p. {referees}.
    values: {players: 9, referees: 12}
  effect:
    title: Outcomes
    source: stormtiger.org †
  characteristic-dms:
    source: stormtiger.org; the unskilled rule †
    form: scale
  timeframes:
    kind: task-time
    title: Time
    topic: Time
    source: stormtiger.org; the minimum †
    dice: 3D
    minimum: 3
    notes:
      increment: An increment is a tenth of the task’s usual duration.
  mishaps:
    title: Mishaps
    topic: Tasks
    source: stormtiger.org †
    roll: 2D
    other-rolls: [3D]
    columns:
      roll: {heading: Roll, type: range}
      mishap: {heading: Mishap, type: term}
      wounds: {heading: Wounds, type: dice}
    rows:
      reroll: {roll: 2, mishap: Reroll}
      superficial: {roll: 3-6, mishap: Superficial, wounds: 1D}
      minor: {roll: 7-10, mishap: Minor, wounds: 2D}
      major: {roll: 11+, mishap: Major, wounds: 3D}
    notes:
      when: >-
        A fumble causes a {usual} mishap. Hazardous task: {usual} on exceptional failure,
        {worse} on a fumble. Fateful task: a mishap on any failure. Safe task: superficial only.
    values: {usual: 2D, worse: 3D}

presets:
  core:
    panels: 1
    blocks: [task-difficulty, shifts, ladder-notes, characteristic-dms, mishaps, timeframes]
  cheatsheet:
    blocks: [task-difficulty, ladder-notes, shifts, outcome-split, pick-difficulty,
      characteristic-dms, dice]
  full:
    title: Extended screen
    panels: 2
    blocks: [task-difficulty, shifts, ladder-notes, characteristic-dms, effect, mishaps,
      timeframes, outcome-split, pick-difficulty, dice]
