# MegaTraveller's expanded ladder, which UTP and UGM share; each gives its own targets.
# Source: the MegaTraveller wiki page "Task difficulties" (jtgibson.ca).
check: {dice: 2D}

difficulties:
  simple: {aliases: [S]}
  easy: {aliases: [E], half-step: true}
  routine: {aliases: [R]}
  normal: {aliases: [Standard, N], half-step: true}
  difficult: {aliases: [D]}
  challenging: {aliases: [C], half-step: true}
  formidable: {aliases: [F]}
  unfeasible: {aliases: [Insane, U], half-step: true}
  impossible: {aliases: [I]}

outcomes:
  fumble: {natural: 2}

hasty: {steps: +2}
cautious: {steps: -2}

blocks:
  task-difficulty:
    source: The MegaTraveller wiki, "Task difficulties"
    dms: -2 to 8
  shifts:
    kind: shifts
    title: Hasty and cautious
    topic: Tasks
    source: The MegaTraveller wiki, "Task difficulties"
  ladder-shifts:   # with no figures, so that it serves both ladders
    kind: shifts
    chances: false
    title: Hasty and cautious
    topic: Tasks
    source: The MegaTraveller wiki, "Task difficulties"
    notes:
      ends: A shift stops at either end, and is barred when the task is already there.
      names: Normal is also called Standard, and Unfeasible is also called Insane.
  characteristic-dms:
    kind: characteristic-dms
    title: Characteristics
    topic: Tasks
    notes:
      skill: A skill counts in full.
  ladder-steps:
    title: How to roll
    topic: Tasks
    source: The MegaTraveller wiki, "Task difficulties"
    form: steps
    columns:
      step: {type: term, context: step}
      rule: ""
    rows:
      choose: [Choose, "A difficulty; Simple with no pressure needs no roll"]
      shift: [Shift, "Two rows harder if hasty; two rows easier if cautious"]
      roll: [Roll, "{dice} + skill + DMs"]
      compare: [Compare, "Make the target; a natural {fumble} always fails (a fumble)"]
    notes:
      targets: Targets are for skill 0 with no DMs.
      level: One level is two rows; a half-step is one.
  ladder-notes:
    title: Using the ladder
    topic: Tasks
    source: The MegaTraveller wiki, "Task difficulties"
    items:
      - One level is two rows; a half-step is one.
      - A shift stops at either end, and is barred when the task is already there.
      - A natural {fumble} always fails (a fumble), whatever the DMs.
      - A Simple task with no pressure succeeds without a roll.
      - Targets are for skill 0 with no DMs.
      - Normal is also called Standard, and Unfeasible is also called Insane.
