# "Muse" is the decoder of world profiles in the chat bot of that name.
# A dagger (†) marks a fact that rests on one source only.
blocks:
  starports:
    title: Starport
    topic: Worlds
    source: Mongoose's Foundry VTT system and bbw-traveller; the shipyards from bbw-traveller †
    columns:
      class: Code
      quality: {heading: Quality, type: term, context: starport}
      fuel: Fuel
      yard: {heading: Shipyard, type: term, context: what a shipyard builds}
    rows:
      a: [A, Excellent, Refined, All ships]
      b: [B, Good, Refined, Spacecraft]
      c: [C, Routine, Unrefined, Small craft]
      d: [D, Poor, Unrefined, Limited repairs]
      e: [E, Frontier, —, —]
      x: [X, No starport, —, —]
  world-size:
    title: Size
    topic: Worlds
    source: bbw-traveller and Muse; sizes B to F from Mongoose's Foundry VTT system †
    columns:
      code: Code
      diameter: {heading: Diameter, type: quantity, unit: kilometre}
      gravity: {heading: Gravity, type: quantity, unit: gravity}
    rows:
      0: [0, 1000 or less, {text: ≈0}]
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
      b: [B, 17600]
      c: [C, 19200]
      d: [D, 20800]
      e: [E, 22400]
      f: [F, 24000]
  atmospheres:
    title: Atmosphere
    topic: Worlds
    source: Mongoose's Foundry VTT system, bbw-traveller and Muse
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
      d: [D, Very dense]
      e: [E, Low]
      f: [F, Unusual, Varies]
  hydrographics:
    title: Hydrographics
    topic: Worlds
    source: bbw-traveller †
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
  population:
    title: Population
    topic: Society
    source: Mongoose's Foundry VTT system †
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
      b: [B, 100000000000]
      c: [C, 1000000000000]
  government:
    title: Government
    topic: Society
    source: Mongoose's Foundry VTT system and bbw-traveller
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
    source: Weapons from Mongoose's Foundry VTT system and bbw-traveller; armour from bbw-traveller and Muse
    columns:
      code: Code
      banned: Bans
      armour: Armour
    rows:
      0: [0, —, —]
      1: [1, "Gas, explosives, undetectable arms, WMD", Battle dress]
      2: [2, Portable energy and laser weapons, Combat armour]
      3: [3, Military weapons, Flak]
      4: [4, "Assault weapons, submachine guns", Cloth]
      5: [5, Concealable weapons, Mesh]
      6: [6, Firearms but shotguns and stunners, —]
      7: [7, Shotguns, —]
      8: [8, "Blades, stunners", Visible armour]
      9: [9+, All weapons, All armour]
    values: {total: 9} # these bans take in all the others
  tech-level:
    title: Tech level
    topic: Society
    source: Muse †, which agrees with the Cepheus SRD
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
