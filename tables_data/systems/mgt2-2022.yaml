# Sources: three Foundry VTT systems and the Reisdorf cheat sheets. † rests on one of them.
extends: mgt2
name: Mongoose Traveller 2022 update
book: Traveller Core Rulebook Update 2022 (Mongoose)

difficulties:
  impossible: 16+

outcomes:
  failure: {name: Average Failure}
  marginal-success: {chain-dm: +1}
  success: {name: Average Success, chain-dm: +2}
  exceptional-success: {chain-dm: +3}

pages: # †
  replace: true
  boon-bane: 61
  task-chains: 63
  combat-round: 73-79
  attack-dms: 73-79
  weapon-range: 73-79
  cover: 73-79
  reactions: 73-79
  damage: 73-79
  weapon-traits: 73-79
  grapple-results: 73-79
  radiation: 81
  radiation-sources: 81
  healing: 82-83

blocks:
  healing:
    source: Three sources for the 2022 update agree on surgery; the first aid minimum †
    rows:
      first-aid:
        result: Heals Effect, at least {minimum}; EDU + Medic check
        minimum: 1
      surgery:
        care: Surgery
        needs: Hospital or sickbay, all 3 scores still hurt
        time: null
        result: As first aid; a failure costs {points} + Effect
    notes: {surgery: null}
  radiation:
    source: The 2016 screen; nausea from the 2022 update †
    notes:
      nausea: Nausea is DM {nausea} on all checks.
    values: {nausea: -1}
  radiation-sources:
    source: The 2016 screen; the starship weapon from the 2022 update
    rows:
      starship-weapon: {rads: 2D×60}
  space-attack-dms:
    source: thrust-and-drift and Callisto; size from Mongoose's Foundry VTT system †, ground targets from the binder and JDR-Ninja's
    rows:
      lock: {dm: +2}
      size: {situation: "Target, per {tons} tons (up to {most})", tons: 1000, most: +6, dm: +1}
  missiles:
    source: Mongoose's Foundry VTT system and the binder; the limit on Effect †
    rows:
      attack: {rule: "{dice} + missiles + Smart; {attack} hits", distant: null}
      damage: {rule: "(One missile − armour) × the lower of Effect and missiles"}
  criticals:
    source: Mongoose's Foundry VTT system and Callisto; repeats from the binder
    rows:
      effect: {severity: "Severity is Effect − {less}"}
    values: {per: null, less: 5}
  critical-location:
    source: >-
      The Foundry VTT systems of Mongoose and JDR-Ninja, and thrust-and-drift; that effects add up,
      from Mongoose's totals †
    rows:
      power-plant: {one: "Power {power}%", two: "Power {power}%", three: "Power {more}%",
        four: No Power, thrust: null}
      weapon: {one: "One at DM {dm}", five: "{few} explode; Hull hit",
        six: "{many} explode; Hull hit", dm: -1, few: 1D3, many: 1D}
      computer: null
      bridge: {roll: 12, location: Bridge, one: Station disabled, two: Computer reboots,
        three: "Bandwidth {bandwidth}%", four: "Station lost; user takes {harm} × {harm}",
        five: Computer destroyed, six: "As at 4; Hull hit", bandwidth: -50, harm: 1D}
    notes:
      add: Each effect adds to those already suffered.
  traffic:
    source: The trade aids
  traffic-dms:
    source: The trade aids; Mongoose's Foundry VTT system has −3 for passengers in a red zone
    rows:
      parsec: [Each parsec past the first, -1, -1]
    ends: [departure, arrival]
  fares:
    source: The Foundry VTT systems of Mongoose and JDR-Ninja
    rows:
      1: [1, 9000, 6500, 2000, 700, 1000]
      2: [2, 14000, 10000, 3000, 1300, 1600]
      3: [3, 21000, 14000, 5000, 2200, 2600]
      4: [4, 34000, 23000, 8000, 3900, 4400]
      5: [5, 60000, 40000, 14000, 7200, 8500]
      6: [6, 210000, 130000, 55000, 27000, 32000]
  speculation:
    source: autojimmy and the trade aids; the search from JDR-Ninja's Foundry VTT system †
    rows:
      stock: {rule: "Those for the world’s codes, and a random one per point of Population", extra: null}
      rival: {step: Price roll, rule: "Subtract the other side’s Broker, usually {broker}", broker: 2}
      tons:
        step: Tonnage roll
        rule: "{scarce} at Population {few}, {plenty} at {many}"
        scarce: -3
        few: 0-3
        plenty: +3
        many: 9+
  prices:
    source: autojimmy and the trade aids
    rows:
      replace: true
      minus-3: [-3 or less, 300, 10]
      minus-2: [-2, 250, 20]
      minus-1: [-1, 200, 30]
      0: [0, 175, 40]
      1: [1, 150, 45]
      2: [2, 135, 50]
      3: [3, 125, 55]
      4: [4, 120, 60]
      5: [5, 115, 65]
      6: [6, 110, 70]
      7: [7, 105, 75]
      8: [8, 100, 80]
      9: [9, 95, 85]
      10: [10, 90, 90]
      11: [11, 85, 100]
      12: [12, 80, 105]
      13: [13, 75, 110]
      14: [14, 70, 115]
      15: [15, 65, 120]
      16: [16, 60, 125]
      17: [17, 55, 130]
      18: [18, 50, 140]
      19: [19, 45, 150]
      20: [20, 40, 160]
      21: [21, 35, 175]
      22: [22, 30, 200]
      23: [23, 25, 250]
      24: [24, 20, 300]
      25: [25+, 15, 400]
