# "The trade aids" are the Foundry VTT systems of Mongoose and JDR-Ninja, and bbw-traveller. They follow
# the 2022 update. TravellerTools and autojimmy have the 2016 book too.
# A dagger (†) marks a fact that rests on one source only.
blocks:
  traffic:
    title: Passengers and freight
    topic: Trade
    icon: package
    source: TravellerTools and the trade aids
    form: dms
    columns:
      class: Roll for each
      dm: {heading: DM, type: dm}
      tons: {heading: Tons a lot, type: dice}
    rows:
      high: [High passage, -4]
      middle: [Middle passage, +0]
      basic: [Basic passage, +0]
      low: [Low passage, +1]
      major: [Major lots, -4, 1D×10]
      minor: [Minor lots, +0, 1D×5]
      incidental: [Incidental lots, +2, 1D]
    text:
      check: Add the Effect of Broker or Streetwise.
      passengers: For passengers Carouse also serves, and add the best Steward.
  traffic-dms:
    title: Traffic DMs
    topic: Trade
    icon: globe
    source: >-
      TravellerTools and the trade aids; the origin alone from TravellerTools †, which leaves out the
      starport for freight in both editions
    columns:
      world: World
      passengers: {heading: Passengers, type: dm}
      freight: {heading: Freight, type: dm}
    rows:
      few: {world: &people "Population {population}", population: 0-1, passengers: -4, freight: -4}
      many: {world: *people, population: 6-7, passengers: +1, freight: +2}
      most: {world: *people, population: 8+, passengers: +3, freight: +4}
      starport-a: [Starport A, +2, +2]
      starport-b: [Starport B, +1, +1]
      starport-e: [Starport E, -1, -1]
      starport-x: [Starport X, -3, -3]
      low-tech: {world: "TL {levels}", levels: 0-6, freight: -1}
      high-tech: {world: "TL {levels}", levels: 9+, freight: +2}
      amber: [Amber zone, +1, -2]
      red: [Red zone, -4, -6]
    ends: [departure]
  passengers:
    title: Passengers
    topic: Trade
    icon: users
    source: TravellerTools and the trade aids
    roll: 2D
    omit: [odds]
    columns:
      roll: {type: range}
      count: {heading: Waiting, type: quantity}
    rows:
      none: [1 or less, 0]
      1d: [2-3, 1D]
      2d: [4-6, 2D]
      3d: [7-10, 3D]
      4d: [11-13, 4D]
      5d: [14-15, 5D]
      6d: [16, 6D]
      7d: [17, 7D]
      8d: [18, 8D]
      9d: [19, 9D]
      10d: [20+, 10D]
  freight:
    title: Freight
    topic: Trade
    icon: container
    source: TravellerTools and the trade aids
    roll: 2D
    omit: [odds]
    columns:
      roll: {type: range}
      count: {heading: Lots, type: quantity}
    rows:
      none: [1 or less, 0]
      1d: [2-3, 1D]
      2d: [4-5, 2D]
      3d: [6-8, 3D]
      4d: [9-11, 4D]
      5d: [12-14, 5D]
      6d: [15-16, 6D]
      7d: [17, 7D]
      8d: [18, 8D]
      9d: [19, 9D]
      10d: [20+, 10D]
  fares:
    title: Fares (Cr)
    topic: Trade
    icon: ticket
    source: TravellerTools †
    columns:
      parsecs: {heading: Parsecs, type: number}
      high: {heading: High, type: number, group: Passage, align: right}
      middle: {heading: Middle, type: number, group: Passage, align: right}
      basic: {heading: Basic, type: number, group: Passage, align: right}
      low: {heading: Low, type: number, group: Passage, align: right}
      freight: {heading: "Freight, per ton", type: number, align: right}
    rows:
      1: [1, 8500, 6200, 2200, 700, 1000]
      2: [2, 12000, 9000, 2900, 1300, 1600]
      3: [3, 20000, 15000, 4400, 2200, 3000]
      4: [4, 41000, 31000, 8600, 4300, 7000]
      5: [5, 45000, 34000, 9400, 13000, 7700]
      6: [6, 470000, 350000, 93000, 96000, 86000]
  mail:
    title: Mail
    topic: Trade
    icon: mail
    source: >-
      TravellerTools and the trade aids; rank and SOC from bbw-traveller †, which alone counts the TL
      at both ends
    form: dms
    omit: [headings]
    columns:
      situation: Situation
      dm: {heading: DM, type: dm}
    rows:
      least: {situation: &freight "Freight DM {freight}", freight: -10 or less, dm: -2}
      less: {situation: *freight, freight: -9 to -5, dm: -1}
      more: {situation: *freight, freight: 5-9, dm: +1}
      most: {situation: *freight, freight: 10+, dm: +2}
      armed: [Armed ship, +2]
      low-tech: {situation: "TL {levels}", levels: 0-5, dm: -4}
    lead: [roll]
    text:
      roll: "{throw} on {roll} wins {containers} containers, each {tons} tons and {pay}."
      crew: Add the best naval or scout rank, and the best SOC DM.
    values: {roll: 2D, throw: 12+, containers: 1D, tons: 5, pay: 25000 credits}
  speculation:
    title: Speculative trade
    topic: Trade
    icon: handshake
    source: >-
      TravellerTools, autojimmy and the trade aids; the random goods from autojimmy †, and the search
      from JDR-Ninja's Foundry VTT system †
    form: steps
    steps: [find, stock, buy, sell]
    columns:
      step: {type: term}
      rule: ""
    rows:
      find: {step: Find a supplier, rule: "Broker {search}; Streetwise for illegal goods"}
      stock: {step: Goods on sale, rule: "Those for the world’s codes, and {extra} at random", extra: 1D}
      buy: {step: Buy, rule: Price roll + Broker + Buy DM − Sell DM}
      sell: {step: Sell, rule: Price roll + Broker + Sell DM − Buy DM}
      search:
        step: Search DMs
        rule: Starport A {a}, B {b}, C {c}; {again} for each earlier try this month
        a: +6
        b: +4
        c: +2
        again: -1
      codes: {step: Buy and Sell DMs, rule: Use only the largest of each that applies}
    checks: {search: average}
  prices:
    title: Price (%)
    topic: Trade
    icon: tag
    source: TravellerTools and autojimmy
    roll: 3D
    omit: [odds]
    columns:
      roll: {type: range}
      buy: {heading: Buy, type: number, align: right}
      sell: {heading: Sell, type: number, align: right}
    rows:
      minus-1: [-1 or less, 200, 30]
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
      18: [18, 50, 135]
      19: [19, 45, 140]
      20: [20, 40, 145]
      21: [21, 35, 150]
      22: [22, 30, 155]
      23: [23+, 25, 160]
  price-odds:
    kind: price-odds
    title: Mean price
    topic: Trade
    icon: percent
    source: Computed from the price table
    reads: prices
  trade-goods:
    title: Trade goods
    topic: Trade
    icon: boxes
    source: autojimmy, and the Foundry VTT systems of Mongoose and JDR-Ninja
    roll: D66
    omit: [odds]
    columns:
      roll: {type: range}
      goods: Goods
      found: {heading: On sale at, type: codes}
      price: {heading: Cr a ton, type: number, align: right}
      tons: {heading: Tons, type: dice}
      buy: {heading: Buy DM, type: codes}
      sell: {heading: Sell DM, type: codes}
    rows:
      11: [11, Common electronics, {text: All}, 20000, 2D×10, In+2 Ri+1 Ht+3, Ni+2 Lt+1 Po+1]
      12: [12, Common industrial goods, {text: All}, 10000, 2D×10, Na+2 In+5, Ni+3 Ag+2]
      13: [13, Common manufactured goods, {text: All}, 20000, 2D×10, Na+2 In+5, Ni+3 Hi+2]
      14: [14, Common raw materials, {text: All}, 5000, 2D×20, Ag+3 Ga+2, In+2 Po+2]
      15: [15, Common consumables, {text: All}, 500, 2D×20, Ag+3 Wa+2 Ga+1 As-4, As+1 Fl+1 Ic+1 Hi+1]
      16: [16, Common ore, {text: All}, 1000, 2D×20, As+4, In+3 Ni+1]
      21: [21, Advanced electronics, In Ht, 100000, 1D×5, In+2 Ht+3, Ni+1 Ri+2 As+3]
      22: [22, Advanced machine parts, In Ht, 75000, 1D×5, In+2 Ht+1, As+2 Ni+1]
      23: [23, Advanced manufactured goods, In Ht, 100000, 1D×5, In+1, Hi+1 Ri+2]
      24: [24, Advanced weapons, In Ht, 150000, 1D×5, Ht+2, Po+1 Amber+2 Red+4]
      25: [25, Advanced vehicles, In Ht, 180000, 1D×5, Ht+2, As+2 Ri+2]
      26: [26, Biochemicals, Ag Wa, 50000, 1D×5, Ag+1 Wa+2, In+2]
      31: [31, Crystals and gems, As De Ic, 20000, 1D×5, As+2 De+1 Ic+1, In+3 Ri+2]
      32: [32, Cybernetics, Ht, 250000, 1D, Ht+1, As+1 Ic+1 Ri+2]
      33: [33, Live animals, Ag Ga, 10000, 1D×10, Ag+2, Lo+3]
      34: [34, Luxury consumables, Ag Ga Wa, 20000, 1D×10, Ag+2 Wa+1, Ri+2 Hi+2]
      35: [35, Luxury goods, Hi, 200000, 1D, Hi+1, Ri+4]
      36: [36, Medical supplies, Ht Hi, 50000, 1D×5, Ht+2, In+2 Po+1 Ri+1]
      41: [41, Petrochemicals, De Fl Ic Wa, 10000, 1D×10, De+2, In+2 Ag+1 Lt+2]
      42: [42, Pharmaceuticals, As De Hi Wa, 100000, 1D, As+2 Hi+1, Lt+1 Ri+2]
      43: [43, Polymers, In, 7000, 1D×10, In+1, Ri+2 Ni+1]
      44: [44, Precious metals, As De Ic Fl, 50000, 1D, As+3 De+1 Ic+2, Ri+3 In+2 Ht+1]
      45: [45, Radioactives, As De Lo, 1000000, 1D, As+2 Lo+2, In+3 Ni-2 Ag-3 Ht+1]
      46: [46, Robots, In, 400000, 1D×5, In+1, Ag+2 Ht+1]
      51: [51, Spices, Ga De Wa, 6000, 1D×10, De+2, Hi+2 Ri+3 Po+3]
      52: [52, Textiles, Ag Ni, 3000, 1D×20, Ag+7, Hi+3 Na+2]
      53: [53, Uncommon ore, As Ic, 5000, 1D×20, As+4, In+3 Ni+1]
      54: [54, Uncommon raw materials, Ag De Wa, 20000, 1D×10, Ag+2 Wa+1, In+2 Ht+1]
      55: [55, Wood, Ag Ga, 1000, 1D×20, Ag+6, Ri+2 In+1]
      56: [56, Vehicles, In Ht, 15000, 1D×10, In+2 Ht+1, Ni+2 Hi+1]
      61: [61, Illegal biochemicals, Ag Wa, 50000, 1D×5, Wa+2, In+6]
      62: [62, Illegal cybernetics, Ht, 250000, 1D, Ht+1, As+4 Ic+4 Ri+8 Amber+6 Red+6]
      63: [63, Illegal drugs, As De Hi Wa, 100000, 1D, As+1 De+1 Ga+1 Wa+1, Ri+6 Hi+6]
      64: [64, Illegal luxuries, Ag Ga Wa, 50000, 1D, Ag+2 Wa+1, Ri+6 Hi+4]
      65: [65, Illegal weapons, In Ht, 150000, 1D×5, Ht+2, Po+6 Amber+8 Red+10]
      66: [66, Exotics]
    notes:
      illegal: Only a black market sells {illegal}.
    values: {illegal: 61-65}
  trade-codes:
    title: Trade codes
    topic: Trade
    icon: tags
    source: The Foundry VTT systems of JDR-Ninja and Mongoose, which follow the 2022 update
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
      de: [De, Desert, "", 2-9, 0]
      fl: [Fl, Fluid oceans, "", 10+, 1+]
      ga: [Ga, Garden, 6-8, "5, 6, 8", 5-7]
      hi: [Hi, High population, "", "", "", 9+]
      ht: {code: Ht, name: High technology, other: "TL {levels}", levels: 12+}
      ic: [Ic, Ice-capped, "", 0-1, 1+]
      in: [In, Industrial, "", "0-2, 4, 7, 9-12", "", 9+]
      lo: [Lo, Low population, "", "", "", 1-3]
      lt: {code: Lt, name: Low technology, population: 1+, other: "TL {levels}", levels: 5 or less}
      na: [Na, Non-agricultural, "", 0-3, 0-3, 6+]
      ni: [Ni, Non-industrial, "", "", "", 4-6]
      po: [Po, Poor, "", 2-5, 0-3]
      ri: {code: Ri, name: Rich, atmosphere: "6, 8", population: 6-8,
        other: "Gov. {government}", government: 4-9}
      va: [Va, Vacuum, "", 0]
      wa: [Wa, Water world, "", "3-9, 13+", 10+]
    values: {government: 0, law: 0}
