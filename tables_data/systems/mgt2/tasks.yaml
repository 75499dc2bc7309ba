blocks:
  check-steps:
    kind: check-steps
    title: How to roll
    topic: Tasks
    source: Computed from the dice and the difficulties
  how-to-roll:
    kind: how-to-roll
    title: How to roll
    topic: Tasks
    source: Computed from the dice and the difficulties
  task-difficulty:
    source: The 2016 screen
  effect:
    title: Effect and outcome
    source: The 2016 screen
  characteristic-dms:
    kind: characteristic-dms
    form: scale
    title: Characteristic DMs
    topic: Tasks
    source: The 2016 screen
  boon-bane:
    kind: boon-bane
    title: Boon and Bane
    topic: Tasks
    source: Three Foundry VTT systems and the Reisdorf cheat sheets
    notes:
      stacking: They do not stack, and one of each cancels.
  situation-dms:
    title: Situation DMs
    topic: Tasks
    source: The 2016 screen
    form: dms
    omit: [headings]
    columns:
      situation: Situation
      dm: {heading: DM, type: dm}
    rows:
      hurrying: {situation: "Hurrying, per timeframe", dm: "{hasty}"}
      extra-time: {situation: "Extra time, per timeframe", dm: "{cautious}"}
      unskilled: {situation: Unskilled, dm: "{unskilled}"}
      multiple-tasks: {situation: "Multiple tasks, per extra task", dm: -2}
  task-chains:
    kind: task-chains
    form: scale
    title: Task chains
    topic: Tasks
    source: The 2016 screen
  timeframes:
    title: Timeframes
    topic: Time
    source: The 2016 screen
    omit: [headings, odds]
    columns:
      time: {heading: Time, type: quantity, odds: [range, mean]}
      example: For example
    rows:
      seconds: {time: 1D seconds, example: "Shot, punch, leap"}
      rounds: {time: 1D×6 seconds, example: Rushed jump calculation}
      tens-of-seconds: {time: 1D×10 seconds, example: "Reroute power, open comms"}
      minutes: {time: 1D minutes, example: "First aid, basic tech work"}
      tens-of-minutes: {time: 1D×10 minutes, example: "Complex tech work, thorough search"}
      hours: {time: 1D hours, example: Build a shelter}
      fours-of-hours: {time: 1D×4 hours, example: Research}
      tens-of-hours: {time: 1D×10 hours, example: Repair a ship}
      days: {time: 1D days, example: Search a city for someone}
    lead: [pace]
    notes:
      pace: One row faster is DM {hasty}; one row slower is DM {cautious}.
