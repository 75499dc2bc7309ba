# The Starter Edition is read through scuzzar/SRE: src/data/worlds.json and its docs.
# No source gave a world's gravity or the gear for its air, so there are no such columns.
blocks:
  starports:
    title: Starport
    topic: Worlds
    source: Starter Edition, Charts and Tables; fuel and yards from Book 3, by philoserf/ctworldgen
    columns:
      class: Code
      roll: {heading: Roll, type: range}
      quality: {heading: Quality, type: term, context: starport}
      fuel: Fuel
      yard: Shipyard
    rows:
      a: [A, 2-4, Excellent, Refined, Starships]
      b: [B, 5-6, Good, Refined, Non-starships]
      c: [C, 7-8, Routine, Unrefined, Repairs]
      d: [D, 9, Poor, Unrefined, —]
      e: [E, 10-11, Frontier, —, —]
      x: [X, 12, No starport, —, —]
  bases:
    kind: throws
    title: Bases and bodies
    topic: Worlds
    source: Starter Edition, Charts and Tables; philoserf/ctworldgen
    dice: 2D
    columns:
      feature: Feature
      port: Starport
      throw: {type: range}
    rows: # The scout base's DMs are worked into its throws.
      naval: [Naval base, A–B, 8+]
      scout-a: [Scout base, A, 10+]
      scout-b: [Scout base, B, 9+]
      scout-c: [Scout base, C, 8+]
      scout-d: [Scout base, D, 7+]
      gas-giant: [Gas giant, "", 9 or less]
  world-size:
    title: Size
    topic: Worlds
    source: &charts Starter Edition, Charts and Tables; cfriedma/ClassicTravellerMapMan
    columns:
      code: Code
      diameter: {heading: Diameter, type: quantity, unit: kilometre}
    rows:
      0: [0, {text: Asteroid belt}]
      1: [1, 1600]
      2: [2, 3200]
      3: [3, 4800]
      4: [4, 6400]
      5: [5, 8000]
      6: [6, 9600]
      7: [7, 11200]
      8: [8, 12800]
      9: [9, 14400]
      a: [A, 16000]
  atmospheres:
    title: Atmosphere
    topic: Worlds
    source: *charts
    columns:
      code: Code
      atmosphere: {heading: Atmosphere, type: term, context: atmosphere}
    rows:
      0: [0, None]
      1: [1, Trace]
      2: [2, "Very thin, tainted"]
      3: [3, Very thin]
      4: [4, "Thin, tainted"]
      5: [5, Thin]
      6: [6, Standard]
      7: [7, "Standard, tainted"]
      8: [8, Dense]
      9: [9, "Dense, tainted"]
      a: [A, Exotic]
      b: [B, Corrosive]
      c: [C, Insidious]
  hydrographics:
    title: Hydrographics
    topic: Worlds
    source: *charts
    columns:
      code: Code
      water: {heading: Water (%), type: range}
    rows:
      0: [0, 0]
      1: [1, 10]
      2: [2, 20]
      3: [3, 30]
      4: [4, 40]
      5: [5, 50]
      6: [6, 60]
      7: [7, 70]
      8: [8, 80]
      9: [9, 90]
      a: [A, 100]
  population:
    title: Population
    topic: Society
    source: *charts
    columns:
      code: Code
      people: {heading: At least, type: number, align: right}
    rows:
      0: [0, 0]
      1: [1, 10]
      2: [2, 100]
      3: [3, 1000]
      4: [4, 10000]
      5: [5, 100000]
      6: [6, 1000000]
      7: [7, 10000000]
      8: [8, 100000000]
      9: [9, 1000000000]
      a: [A, 10000000000]
  government:
    title: Government
    topic: Society
    source: *charts
    columns:
      code: Code
      government: {heading: Government, type: term, context: government}
    rows:
      0: [0, None]
      1: [1, Corporation]
      2: [2, Participating democracy]
      3: [3, Self-perpetuating oligarchy]
      4: [4, Representative democracy]
      5: [5, Feudal technocracy]
      6: [6, Captive government]
      7: [7, Balkanisation]
      8: [8, Civil service bureaucracy]
      9: [9, Impersonal bureaucracy]
      a: [A, Charismatic dictator]
      b: [B, Non-charismatic leader]
      c: [C, Charismatic oligarchy]
      d: [D, Religious dictatorship]
  law-level:
    title: Law level
    topic: Society
    source: *charts
    columns:
      code: Code
      banned: Bans
    rows:
      0: [0, —]
      1: [1, "Body pistols, explosives, poison gas"]
      2: [2, Portable energy weapons]
      3: [3, Military weapons]
      4: [4, Light assault weapons]
      5: [5, Concealable firearms]
      6: [6, Firearms but shotguns]
      7: [7, Shotguns]
      8: [8, Long blades in public]
      9: [9, Weapons outside the home]
      a: [A+, All weapons]
    values: {total: 10} # these bans take in all the others
  tech-level:
    title: Tech level
    topic: Society
    source: Starter Edition, Charts and Tables
    columns:
      code: Code
      era: Era
    rows:
      0: [0, Stone Age]
      1: [1, Bronze Age to Middle Ages]
      2: [2, ≈1400–1700]
      3: [3, ≈1700–1860]
      4: [4, ≈1860–1900]
      5: [5, ≈1900–1939]
      6: [6, ≈1940–1969]
      7: [7, ≈1970–1979]
      8: [8, ≈1980–1989]
      9: [9, ≈1990–2000]
      a: [A, Interstellar]
      b: [B–C, Usual in the Imperium]
      d: [D–E, High for the Imperium]
      f: [F, The Imperium’s best]
      g: [G, Beyond the Imperium]
  travel-times:
    kind: travel-times
    title: Travel times
    topic: Travel
    source: Computed with the formula of the Starter Edition, Charts and Tables page 8
    gravity: 10
    accelerations: [1, 2, 3, 4, 5, 6]
    columns:
      journey: Destination
      distance: {heading: Distance, type: quantity, unit: kilometre}
    rows:
      size-2: {journey: &point "Jump point, size {size}", size: 2, distance: 320000}
      size-4: {journey: *point, size: 4, distance: 640000}
      size-6: {journey: *point, size: 6, distance: 960000}
      size-8: {journey: *point, size: 8, distance: 1280000}
      size-10: {journey: *point, size: 10, distance: 1600000}
  jump-dms:
    title: Misjump
    topic: Travel
    source: Starter Edition, Rules Booklet page 28
    form: dms
    omit: [headings]
    columns:
      situation: Situation
      dm: {heading: DM, type: dm}
    rows:
      unrefined: [Unrefined fuel, +1]
      close: {situation: &within "Within {limit} diameters", limit: 100, dm: +5}
      closest: {situation: *within, limit: 10, dm: +15}
    lead: [roll]
    text:
      roll: "On {roll}, {misjump} is a misjump, and {lost} destroys the ship."
    values: {roll: 2D, misjump: 13+, lost: 16+}

presets:
  worlds:
    title: Worlds
    panels: 2
    blocks: [starports, bases, world-size, atmospheres, hydrographics, trade-codes, population,
      government, law-level, tech-level, travel-times, jump-dms]
