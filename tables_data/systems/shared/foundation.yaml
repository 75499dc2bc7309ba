# What every system starts with. A system file may change or remove any of it.
outcomes:
  failure: {effect: -1 or less}
  success: {effect: 0 or more}

# Our own labels, not a rule of any game.
yardsticks:
  novice: +0
  typical: +2
  expert: +5

blocks:
  task-difficulty:
    kind: difficulty-grid
    title: Task difficulty
    topic: Tasks
    source: Computed from the difficulties
  effect:
    kind: effect
    title: Effect
    topic: Tasks
    source: Computed from the outcomes
  outcome-split:
    kind: outcome-split
    title: How it turns out
    topic: Odds
    source: Computed from the difficulties and outcomes
  pick-difficulty:
    kind: pick-difficulty
    title: Which difficulty should I set?
    topic: Odds
    source: Computed from the difficulties
  dice:
    kind: dice-chart
    title: The dice
    topic: Odds
    source: Computed from the dice
  conversion:
    kind: conversion
    title: Same odds, other system
    topic: Conversion
    source: Computed from each system's difficulties
  conversion-expert:
    kind: conversion
    character: expert
    credits: false
    title: The same for experts
    topic: Conversion
    source: Computed from each system's difficulties
  party:
    kind: party
    title: Party
    topic: Party
    source: The project's characters

presets:
  core:
    blocks: [task-difficulty, effect, pick-difficulty, dice]
  cheatsheet:
    kind: cheatsheet
    blocks: [task-difficulty, outcome-split, pick-difficulty, dice]
  conversion:
    kind: cheatsheet
    title: Conversion sheet
    blocks: [conversion, conversion-expert]
