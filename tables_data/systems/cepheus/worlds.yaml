blocks:
  world-profile:
    title: World profile
    topic: Worlds
    source: &chapter SRD chapter 12, Worlds
    columns:
      code: A123456-7
      field: {heading: Meaning, type: term}
      roll: Roll
    rows:
      starport: {code: A, field: Starport, roll: "{throw} + population", throw: 2D-7}
      size: {code: 1, field: Size, roll: "{throw}", throw: 2D-2}
      atmosphere: {code: 2, field: Atmosphere, roll: "{throw} + size", throw: 2D-7}
      hydrographics: {code: 3, field: Hydrographics, roll: "{throw} + size + DMs", throw: 2D-7}
      population: {code: 4, field: Population, roll: "{throw} + DMs", throw: 2D-2}
      government: {code: 5, field: Government, roll: "{throw} + population", throw: 2D-7}
      law: {code: 6, field: Law level, roll: "{throw} + government", throw: 2D-7}
      tech: {code: 7, field: Tech level, roll: "{throw} + DMs", throw: 1D}
    notes:
      size: Size 0 has no atmosphere; sizes 0 and 1 have no water.
      people: No population means no government, law or tech; no government means no law.
  starports:
    title: Starport
    topic: Worlds
    source: *chapter
    columns:
      class: Code
      roll: {heading: Roll, type: range}
      quality: {heading: Quality, type: term, context: starport}
      fuel: Fuel
      yard: Shipyard
    rows:
      a: [A, 11+, Excellent, Refined, Starships]
      b: [B, 9-10, Good, Refined, Non-starships]
      c: [C, 7-8, Routine, Unrefined, Repairs]
      d: [D, 5-6, Poor, Unrefined, —]
      e: [E, 3-4, Frontier, —, —]
      x: [X, 2 or less, No starport, —, —]
  bases:
    title: Bases and bodies
    topic: Trade
    source: *chapter
    kind: throws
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
      pirate: [Pirate base, B–X, 12+]
      gas-giant: [Gas giant, "", 5+]
      belt: [Planetoid belt, "", 4+]
    notes:
      pirates: No pirate base beside a naval base.
  world-size:
    title: Size
    topic: Worlds
    source: *chapter
    columns:
      code: Code
      diameter: {heading: Diameter, type: quantity, unit: kilometre}
      gravity: {heading: Gravity, type: quantity, unit: gravity}
    rows:
      0: [0, 800, {text: ≈0}]
      1: [1, 1600, 0.05]
      2: [2, 3200, 0.15]
      3: [3, 4800, 0.25]
      4: [4, 6400, 0.35]
      5: [5, 8000, 0.45]
      6: [6, 9600, 0.7]
      7: [7, 11200, 0.9]
      8: [8, 12800, 1]
      9: [9, 14400, 1.25]
      a: [A, 16000, 1.4]
    notes:
      gravity: "Up to {low} or from {high}: DM {dm} for {time}."
    values: {low: 0.75 gravity, high: 1.25 gravity, dm: -1, time: 1D weeks}
  atmospheres:
    title: Atmosphere
    topic: Worlds
    source: *chapter
    columns:
      code: Code
      atmosphere: {heading: Atmosphere, type: term, context: atmosphere}
      gear: Needs
    rows:
      0: [0, None, Vacc suit]
      1: [1, Trace, Vacc suit]
      2: [2, "Very thin, tainted", "Respirator, filter"]
      3: [3, Very thin, Respirator]
      4: [4, "Thin, tainted", Filter]
      5: [5, Thin]
      6: [6, Standard]
      7: [7, "Standard, tainted", Filter]
      8: [8, Dense]
      9: [9, "Dense, tainted", Filter]
      a: [A, Exotic, Air supply]
      b: [B, Corrosive, Vacc suit]
      c: [C, Insidious, Vacc suit]
      d: [D, "Dense, high"]
      e: [E, "Thin, low"]
      f: [F, Unusual, Varies]
  hydrographics:
    title: Hydrographics
    topic: Worlds
    source: *chapter
    columns:
      code: Code
      water: {heading: Water (%), type: range}
    rows:
      0: [0, 0-5]
      1: [1, 6-15]
      2: [2, 16-25]
      3: [3, 26-35]
      4: [4, 36-45]
      5: [5, 46-55]
      6: [6, 56-65]
      7: [7, 66-75]
      8: [8, 76-85]
      9: [9, 86-95]
      a: [A, 96-100]
    notes:
      dms: "DM {hostile} for atmosphere 0, 1 or A–C; {thin} for E."
    values: {hostile: -4, thin: -2}
  population:
    title: Population
    topic: Society
    source: *chapter
    columns:
      code: Code
      people: {heading: At least, type: number}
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
    notes:
      dms: >-
        DM {small} for size 0–2. By atmosphere: {best} for 6, {good} for 5 or 8, {bad} for A–F,
        {dry} for 0–2 with no water.
    values: {small: -1, best: +3, good: +1, bad: -2, dry: -2}
  government:
    title: Government
    topic: Society
    source: *chapter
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
      e: [E, Religious autocracy]
      f: [F, Totalitarian oligarchy]
  law-level:
    title: Law level
    topic: Society
    source: SRD chapter 12, Worlds; the DMs from chapter 2, Skills
    columns:
      code: Code
      banned: Bans
      dm: {heading: DM, type: dm}
    rows:
      0: [0, —, "{routine}"]
      1: [1, "Gas, explosives, undetectable arms, WMD", "{average}"]
      2: [2, Portable energy weapons, "{average}"]
      3: [3, Heavy weapons, "{average}"]
      4: [4, "Assault weapons, submachine guns", "{difficult}"]
      5: [5, Concealable weapons, "{difficult}"]
      6: [6, Firearms but shotguns and stunners, "{difficult}"]
      7: [7, Shotguns, "{very_difficult}"]
      8: [8, "Blades, stunners", "{very_difficult}"]
      9: [9, Weapons outside the home, "{very_difficult}"]
      a: [A+, All weapons, "{formidable}"]
    notes:
      dm: The DM is for tasks that local law bears on.
    values: {total: 10} # these bans take in all the others
  tech-level:
    title: Tech level
    topic: Society
    source: SRD chapter 4, Equipment
    columns:
      code: Code
      era: {heading: Era, type: term}
      example: For example
    rows:
      primitive: [0–3, Primitive, Up to steam]
      industrial: [4–6, Industrial, "Radio, fission"]
      pre-stellar: [7–9, Pre-stellar, "Orbit, gravitics"]
      early-stellar: [A–B, Early stellar, Jump travel]
      average-stellar: [C–E, Average stellar, Battle dress]
      high-stellar: [F, High stellar, Anagathics]
  tech-level-dms:
    title: Tech level DMs
    topic: Society
    source: *chapter
    columns:
      field: {type: term}
      dms: DM by code
    rows:
      starport: [Starport, "A: +6 · B: +4 · C: +2 · X: −4"]
      size: [Size, "0–1: +2 · 2–4: +1"]
      atmosphere: [Atmosphere, "0–3, A–F: +1"]
      hydrographics: [Hydrographics, "0, 9: +1 · A: +2"]
      population: [Population, "1–5, 9: +1 · A: +2 · B: +3 · C: +4"]
      government: [Government, "0, 5: +1 · 7: +2 · D–E: −2"]
    notes:
      least: >-
        At least {sealed} for atmosphere 0–3 or A–C, or D–E with hydrographics A;
        {tainted} for 4, 7 or 9; {crowded} for hydrographics 0 or A with population 6+.
    values: {sealed: 7, tainted: 5, crowded: 4}
  trade-codes:
    title: Trade codes
    topic: Trade
    source: *chapter
    columns:
      code: {heading: Code, type: term, context: trade code letters}
      name: {heading: Meaning, type: term, context: trade code}
      size: {heading: Size, type: range}
      atmosphere: {heading: Atm., type: range}
      hydrographics: {heading: Hyd., type: range}
      population: {heading: Pop., type: range}
      other: Other
    rows:
      ag: [Ag, Agricultural, "", 4-9, 4-8, 5-7]
      as: [As, Asteroid, 0, 0, 0]
      ba: [Ba, Barren, "", "", "", 0, "Gov. {government}, law {law}"]
      de: [De, Desert, "", 2+, 0]
      fl: [Fl, Fluid oceans, "", 10+, 1+]
      ga: [Ga, Garden, "", "5, 6, 8", 4-9, 4-8]
      hi: [Hi, High population, "", "", "", 9+]
      ht: {code: Ht, name: High technology, other: "TL {levels}", levels: 12+}
      ic: [Ic, Ice-capped, "", 0-1, 1+]
      in: [In, Industrial, "", "0-2, 4, 7, 9", "", 9+]
      lo: [Lo, Low population, "", "", "", 1-3]
      lt: {code: Lt, name: Low technology, other: "TL {levels}", levels: 5 or less}
      na: [Na, Non-agricultural, "", 0-3, 0-3, 6+]
      ni: [Ni, Non-industrial, "", "", "", 4-6]
      po: [Po, Poor, "", 2-5, 0-3]
      ri: [Ri, Rich, "", "6, 8", "", 6-8]
      va: [Va, Vacuum, "", 0]
      wa: [Wa, Water world, "", "", 10]
    values: {government: 0, law: 0}
