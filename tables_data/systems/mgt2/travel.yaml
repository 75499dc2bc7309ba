# "The binder" is the 2016 cheat sheet in barrucadu/traveller-campaign-binder.
# A dagger (†) marks a fact that rests on one source only.
blocks:
  jump:
    title: Jump
    topic: Travel
    source: >-
      The binder, the Foundry VTT systems of Mongoose and JDR-Ninja, and bbw-traveller; the misjumps
      from JDR-Ninja's, which follows the 2022 update †
    columns:
      effect: {heading: Effect, type: range}
      result: Result
    rows:
      misjump: {effect: -3 or less, result: "Misjump, {die} × {die} parsecs", die: 1D}
      displaced: {effect: -2, result: "{distance} diameters off", distance: 1D×100}
      late: {effect: -1, result: "{time} late", time: 1D days}
      accurate: {effect: 0+, result: Accurate}
    lead: [plot, drive]
    text:
      plot: "Plot: EDU + Astrogation {plot}, at {parsec} a parsec."
      drive: "Jump: EDU + Engineer (j-drive) {drive}, in a task chain with the plot."
      time: A jump lasts {time}.
      fuel: Each parsec burns {fuel}% of the ship’s tons in fuel.
    checks: {plot: easy, drive: easy}
    values: {parsec: -1, time: 6D+148 hours, fuel: 10}
  jump-dms:
    title: Jump DMs
    topic: Travel
    icon: diff
    source: The binder †
    form: dms
    omit: [headings]
    columns:
      situation: Situation
      dm: {heading: DM, type: dm}
    rows:
      upkeep: [Each month of missed upkeep, -1]
      unrefined: [Unrefined fuel, -2]
      close: {situation: "Within {limit} diameters", limit: 100, dm: -4}
      combat: ["In combat, to both checks", -2]
  jump-odds:
    kind: jump-odds
    title: Misjump odds
    topic: Travel
    icon: percent
    source: Computed from the jump table
    reads: jump
  travel-times:
    kind: travel-times
    title: Travel times
    topic: Travel
    source: Computed from the binder's distances †; the formula of the Cepheus SRD gives the binder's times
    gravity: 10
    accelerations: [1, 2, 3, 4, 5, 6]
    columns:
      journey: Destination
      distance: {heading: Distance, type: quantity, unit: kilometre}
    rows:
      orbit: [Orbit, 10000]
      moon: [Moon, 400000]
      near-world: [Near world, 45000000]
      far-world: [Far world, 255000000]
      near-giant: [Near gas giant, 600000000]
      far-giant: [Far gas giant, 900000000]
  ship-costs:
    title: Running costs
    topic: Travel
    icon: receipt
    source: The binder, autojimmy and JDR-Ninja's Foundry VTT system
    columns:
      item: ""
      price: {heading: Price, type: quantity, unit: credit, align: right}
    rows:
      refined: ["Refined fuel, per ton", 500]
      unrefined: ["Unrefined fuel, per ton", 100]
      stateroom: ["Stateroom, per month", 1000]
      person: ["Person, per month", 1000]
      low-berth: ["Low berth, per month", 100]
    notes:
      ship: "Of the ship’s price: 1/{mortgage} a month in mortgage, 1/{upkeep} a year in upkeep."
      berthing: "Berthing is {die} times this: {a} at starport A, {b} at B, {c} at C, {d} at D."
    values: {mortgage: 240, upkeep: 1000, die: 1D, a: 1000 credits, b: 500 credits, c: 100 credits,
      d: 10 credits}
