# MegaTraveller's expanded ladder, which UTP and UGM share; each gives its own targets.
# Source: the MegaTraveller wiki page "Task difficulties" (jtgibson.ca).
check: {dice: 2D}

difficulties:
  simple: {aliases: [S], no-roll: true}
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
      ends: "{end_rule}"
      names: "{other_names}"
  characteristic-dms:
    kind: characteristic-dms
    title: Characteristics
    topic: Tasks
    notes:
      skill: A skill counts in full. {unskilled_rule}
  ladder-steps:
    title: How to roll
    topic: Tasks
    source: The MegaTraveller wiki, "Task difficulties"
    form: steps
    columns:
      step: {type: term, context: step}
      rule: ""
    rows:
      choose: [Choose, "A difficulty. {no_roll_rule}"]
      shift: [Shift, "{pace_rule}"]
      roll: [Roll, "{dice} + skill + DMs"]
      compare: [Compare, "Make the target. {natural_rule}"]
    notes:
      targets: Targets are for skill 0 with no DMs.
      level: "{level_rule}"
  ladder-notes:
    title: Using the ladder
    topic: Tasks
    source: The MegaTraveller wiki, "Task difficulties"
    items:
      - "{level_rule}"
      - "{pace_rule}"
      - "{end_rule}"
      - "{natural_rule}"
      - "{no_roll_rule}"
      - Targets are for skill 0 with no DMs.
      - "{other_names}"
