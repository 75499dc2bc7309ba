blocks:
  encounter-range:
    title: Encounter range
    topic: Encounters
    source: The 2016 screen
    roll: 2D
    modified: true
    columns:
      roll: {type: range}
      band: {heading: Band, type: term, context: range band}
      # The source's distances share their edges: they are labels, and are not looked up.
      distance: {heading: Distance, type: range, unit: metre}
    rows:
      close: {roll: 2 or less, band: Close, distance: 5 or less}
      short: {roll: 3, band: Short, distance: 5-10}
      medium: {roll: 4-5, band: Medium, distance: 11-50}
      long: {roll: 6-9, band: Long, distance: 50-250}
      very-long: {roll: 10-11, band: Very Long, distance: 250-500}
      distant: {roll: 12+, band: Distant, distance: 500-5000}
    lead: [start]
    text:
      start: Roll for the range at which it starts.
  encounter-dms:
    title: Encounter range DMs
    topic: Encounters
    source: The 2016 screen
    form: dms
    omit: [headings]
    columns:
      situation: Situation
      dm: {heading: DM, type: dm}
    rows:
      clear: {situation: Clear terrain, dm: +3}
      forest: {situation: Forest or woods, dm: -2}
      crowded: {situation: Crowded area, dm: -2}
      space: {situation: In space, dm: +4}
      vehicle: {situation: "Vehicle target, per {hull} Hull", hull: 10, dm: +2}
      alert: {situation: Alert observers, dm: {text: + best Recon}}
      stealthy: {situation: Stealthy targets, dm: {text: − worst Stealth}}
    lead: [add]
    text:
      add: Add these to the roll for range.
