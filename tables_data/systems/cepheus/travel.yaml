blocks:
  travel-times:
    kind: travel-times
    title: Travel times
    topic: Travel
    source: Computed with the formula and distances of SRD chapter 6, Off-World Travel
    gravity: 10
    accelerations: [1, 2, 3, 4, 5, 6]
    columns:
      journey: Destination
      distance: {heading: Distance, type: quantity, unit: kilometre}
    rows:
      planetoid: ["Jump point, planetoid", 1000]
      orbit: [Orbit, 10000]
      size-2: {journey: "Jump point, size {size}", size: 2, distance: 320000}
      size-4: {journey: "Jump point, size {size}", size: 4, distance: 640000}
      size-6: {journey: "Jump point, size {size}", size: 6, distance: 960000}
      size-8: {journey: "Jump point, size {size}", size: 8, distance: 1280000}
      size-10: {journey: "Jump point, size {size}", size: 10, distance: 1600000}
      giant: ["Jump point, large gas giant", 10000000]
      near-world: [Near world, 45000000]
      far-world: [Far world, 255000000]
      near-giant: [Near gas giant, 600000000]
      far-giant: [Far gas giant, 900000000]
  jump:
    title: Jump
    topic: Travel
    source: SRD chapter 6, Off-World Travel; fuel from chapter 8, Ship Design
    roll: 2D
    modified: true
    columns:
      roll: {type: range}
      result: Result
    rows:
      misjump: {roll: 0 or less, result: "Misjump, {die} × {die} parsecs", die: 1D}
      inaccurate: {roll: 1-7, result: "Off by {time}", time: 1D days}
      accurate: {roll: 8+, result: Accurate}
    text:
      dms: >-
        Add the Engineering Effect; {stale} a month of plot age; {hit} a drive hit;
        {unrefined} for unrefined fuel; {close} within {limit} diameters.
      plot: "Plot: EDU + Navigation at DM {easy} − parsecs. A jump lasts {time}."
      fuel: Each parsec burns {fuel}% of the ship’s tons in fuel.
    values: {stale: -1, hit: -2, unrefined: -2, close: -8, limit: 100, time: 6D+148 hours, fuel: 10}
  jump-odds:
    kind: jump-odds
    title: Misjump odds
    topic: Travel
    icon: percent
    source: Computed from the jump table
    reads: jump
    dms: [-8, -6, -4, -2, 0, 2, 4, 6]
  passage:
    title: Passage and freight
    topic: Travel
    source: &chapter SRD chapter 6, Off-World Travel
    columns:
      service: Per jump
      price: {heading: Price, type: quantity, unit: credit}
      baggage: {heading: Baggage, type: quantity, unit: kilogram}
    rows:
      high: [High passage, 10000, 1000]
      middle: [Middle passage, 8000, 100]
      low: [Low passage, 1000, 10]
      freight: ["Freight, per ton", 1000]
      mail: {service: "Mail, {tons} tons", tons: 5, price: 25000}
  traffic:
    title: Waiting at the port
    topic: Trade
    source: *chapter
    columns:
      port: Starport
      freight: {heading: Tons, type: quantity}
      high: {heading: High passage, type: quantity}
      middle: {heading: Middle passage, type: quantity}
      low: {heading: Low passage, type: quantity}
    rows:
      a: [A, 3D×10, 3D, 3D, 3D×3]
      b: [B, 3D×5, 2D, 3D, 3D×3]
      c: [C, 3D×2, 1D-1, 2D, 3D]
      d: [D, 3D, "", 1D-1, 2D]
      e: [E, 1D, "", 1D3-1, 1D-1]
    notes:
      again: Roll for each destination, and again after {time}.
    values: {time: 3 days}
  ship-costs:
    title: Running costs
    topic: Travel
    source: *chapter
    columns:
      item: ""
      price: {heading: Price, type: quantity, unit: credit}
    rows:
      refined: ["Refined fuel, per ton", 500]
      unrefined: ["Unrefined fuel, per ton", 100]
      stateroom: ["Stateroom, per month", 2000]
      low-berth: ["Low berth, per month", 100]
      berthing: {item: "Berthing, first {time}", time: 6 days, price: 100}
      longer: [Each further day, 100]
    notes:
      ship: "Of the ship’s price: 1/{mortgage} a month in mortgage, 1/{upkeep} a year in upkeep."
    values: {mortgage: 240, upkeep: 1000}
