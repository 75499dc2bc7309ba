# "The Starter Edition" is the 1983 printing, as scuzzar/SRE restates it in docs/regeln-handel.md.
blocks:
  traffic:
    title: Passengers and freight
    topic: Trade
    icon: package
    source: Starter Edition, Charts and Tables page 9
    columns:
      population: {heading: Pop., type: range}
      high: {heading: High, type: dice, group: Passengers}
      middle: {heading: Middle, type: dice, group: Passengers}
      low: {heading: Low, type: dice, group: Passengers}
      major: {heading: Major lots, type: dice}
      minor: {heading: Minor lots, type: dice}
      incidental: {heading: Incidental lots, type: dice}
    rows:
      0: [0]
      1: [1, "", 1D-2, 2D-6, 1D-4, 1D-4]
      2: [2, 1D-1D, 1D, 2D, 1D-2, 1D-1]
      3: [3, 2D-2D, 2D-1D, 2D, 1D-1, 1D]
      4: [4, 2D-1D, 2D-1D, 3D-1D, 1D, 1D+1]
      5: [5, 2D-1D, 3D-2D, 3D-1D, 1D+1, 1D+2]
      6: [6, 3D-2D, 3D-2D, 3D, 1D+2, 1D+3, 1D-3]
      7: [7, 3D-2D, 3D-1D, 3D, 1D+3, 1D+4, 1D-3]
      8: [8, 3D-1D, 3D-1D, 4D, 1D+4, 1D+5, 1D-2]
      9: [9, 3D-1D, 3D, 5D, 1D+5, 1D+6, 1D-2]
      a: [10+, 3D, 4D, 6D, 1D+6, 1D+7, 1D] # the book stops at 10, but later sector files do not
    notes:
      origin: By the origin’s population; below zero is none.
      lots: "Tons a lot: major {major_tons}, minor {minor_tons}, incidental {incidental_tons}."
    values: {major_tons: 1D×10, minor_tons: 1D×5, incidental_tons: 1D}
  traffic-dms:
    title: Traffic DMs
    topic: Trade
    icon: globe
    source: Starter Edition, Charts and Tables page 9; the sign for TL from the Rules Booklet, page 29
    columns:
      world: Destination
      passengers: {heading: Passengers, type: dm}
      freight: {heading: Freight, type: dm}
      barred: {heading: Barred, type: codes}
    rows:
      few: {world: &people "Population {population}", population: 0-4, passengers: -3, freight: -4}
      many: {world: *people, population: 8+, passengers: +3, freight: +1}
      tl-lower: [Each TL lower, +1, +1]
      tl-higher: [Each TL higher, -1, -1]
      amber: [Amber zone, -6, "", Major]
      red: [Red zone, -12, "", Middle Low Freight]
    ends: [arrival]
  passage:
    title: Passage and freight
    topic: Trade
    icon: ticket
    source: Starter Edition, Rules Booklet pages 28 to 30
    columns:
      service: Per jump
      price: {heading: Price, type: quantity, unit: credit, align: right}
      baggage: {heading: Baggage, type: quantity, unit: kilogram, align: right}
    rows:
      high: [High passage, 10000, 1000]
      middle: [Middle passage, 8000, 100]
      low: [Low passage, 1000, 10]
      freight: ["Freight, per ton", 1000]
      mail: {service: "Mail, {tons} tons", tons: 5, price: 25000}
    notes:
      mail: Mail goes only by an armed, subsidised ship with a gunner.
  speculation:
    title: Speculative trade
    topic: Trade
    icon: handshake
    source: &chapter Starter Edition, Rules Booklet page 52
    form: steps
    steps: [stock, buy, sell]
    columns:
      step: {type: term}
      rule: ""
    rows:
      stock: {step: Goods on sale, rule: One lot a week}
      buy: {step: Buy, rule: Actual value with the Buy DMs}
      sell: {step: Sell, rule: Actual value with the Sell DMs}
      first-die:
        step: First die of the goods
        rule: "{scarce} at population {few}, {plenty} at {many}; it stays within 1–6"
        few: 0-5
        scarce: -1
        many: 9+
        plenty: +1
      skill: {step: DMs to a sale, rule: "One character’s Admin or Bribery, and one broker"}
    notes:
      sum: The DMs of all the world’s codes add up.
      part: Buying part of a lot costs {handling}% more.
    values: {handling: 1}
  actual-value:
    title: Actual value
    topic: Trade
    icon: tag
    source: &chart Starter Edition, Charts and Tables page 22; cfriedma/ClassicTravellerMapMan
    roll: 2D
    modified: true
    columns:
      roll: {type: range}
      price: {heading: Price (%), type: number, align: right}
    rows:
      2: [2 or less, 40]
      3: [3, 50]
      4: [4, 70]
      5: [5, 80]
      6: [6, 90]
      7: [7, 100]
      8: [8, 110]
      9: [9, 120]
      10: [10, 130]
      11: [11, 150]
      12: [12, 170]
      13: [13, 200]
      14: [14, 300]
      15: [15+, 400]
  brokers:
    title: Local brokers
    topic: Trade
    icon: briefcase-business
    source: *chapter
    columns:
      dm: {heading: DM, type: dm}
      fee: {heading: Fee (%), type: number}
    rows:
      1: [+1, 5]
      2: [+2, 10]
      3: [+3, 15]
      4: [+4, 20]
    notes:
      due: The fee is due even if you do not sell.
  trade-goods:
    title: Trade goods
    topic: Trade
    icon: boxes
    source: *chart
    roll: D66
    omit: [odds]
    columns:
      roll: {type: range}
      goods: Goods
      price: {heading: Cr a ton, type: number, align: right}
      tons: {heading: Tons, type: dice}
      buy: {heading: Buy DM, type: codes}
      sell: {heading: Sell DM, type: codes}
    rows:
      11: [11, Textiles, 3000, 3D×5, Ag-7 Na-5 Ni-3, Ag-6 Na+1 Ri+3]
      12: [12, Polymers, 7000, 4D×5, In-2 Ri-3 Po+2, In-2 Ri+3]
      13: [13, Liquor, 10000, 1D×5, Ag-4, Ag-3 In+1 Ri+2]
      14: [14, Wood, 1000, 2D×10, Ag-6, Ag-6 In+1 Ri+2]
      15: [15, Crystals, 20000, 1D, Na-3 In+4, Na-3 In+3 Ri+3]
      16: [16, Radioactives, 1000000, 1D, In+7 Ni-3 Ri+5, In+6 Ni-3 Ri-4]
      21: [21, Steel, 500, 4D×10, In-2 Ri-1 Po+1, In-2 Ri-1 Po+3]
      22: [22, Copper, 2000, 2D×10, In-3 Ri-2 Po+1, In-3 Ri-1]
      23: [23, Aluminium, 1000, 5D×10, In-3 Ri-2 Po+1, In-3 Ni+4 Ri-1]
      24: [24, Tin, 9000, 3D×10, In-3 Ri-2 Po+1, In-3 Ri-1]
      25: [25, Silver, 70000, 1D×5, In+5 Ri-1 Po+2, In+5 Ri-1]
      26: [26, Special alloys, 200000, 1D, In-3 Ni+5 Ri-2, In-3 Ni+4 Ri-1]
      31: [31, Petrochemicals, 10000, 1D, Na-4 In+1 Ni-5, Na-4 In+3 Ni-5]
      32: [32, Grain, 300, 8D×5, Ag-2 Na+1 In+2, Ag-2]
      33: [33, Meat, 1500, 4D×5, Ag-2 Na+2 In+3, Ag-2 In+2 Po+1]
      34: [34, Spices, 6000, 1D×5, Ag-2 Na+3 In+2, Ag-2 Ri+2 Po+3]
      35: [35, Fruit, 1000, 2D×5, Ag-3 Na+1 In+2, Ag-2 In+3 Po+2]
      36: [36, Pharmaceuticals, 100000, 1D, Na-3 In+4 Po+3, Na-3 In+5 Ri+4]
      41: [41, Gems, 1000000, 1D, In+4 Ni-8 Po-3, In+4 Ni-2 Ri+8]
      42: [42, Firearms, 30000, 2D, In-3 Ri-2 Po+3, In-2 Ri-1 Po+3]
      43: [43, Ammunition, 30000, 2D, In-3 Ri-2 Po+3, In-2 Ri-1 Po+3]
      44: [44, Blades, 10000, 2D, In-3 Ri-2 Po+3, In-2 Ri-1 Po+3]
      45: [45, Tools, 10000, 2D, In-3 Ri-2 Po+3, In-2 Ri-1 Po+3]
      46: [46, Body armour, 50000, 2D, In-1 Ri-3 Po+3, In-2 Ri+1 Po+4]
      51: [51, Aircraft, 1000000, 1D, In-4 Ri-3, Ni+2 Po+1]
      52: [52, Air/rafts, 600000, 1D, In-3 Ri-2, Ni+2 Po+1]
      53: [53, Computers, 10000000, 1D, In-2 Ri-2, Ni+2 Po+1 Ag-3]
      54: [54, All-terrain vehicles, 30000, 1D, In-2 Ri-2, Ni+2 Po+1 Ag+1]
      55: [55, Armoured vehicles, 70000, 1D, In-5 Ri-2 Po+4, Na-2 Ag+2 Ri+1]
      56: [56, Farm machinery, 150000, 1D, In-5 Ri-2, Ag+5 Na-8 Po+1]
      61: [61, Electronics parts, 100000, 1D×5, In-4 Ri-3, Ni+2 Po+1]
      62: [62, Mechanical parts, 70000, 1D×5, In-5 Ri-3, Ni+3 Ag+2]
      63: [63, Cybernetic parts, 250000, 1D×5, In-4 Ri-1, Ni+4 Ag+1 Na+2]
      64: [64, Computer parts, 150000, 1D×5, In-5 Ri-3, Ni+3 Ag+1 Na+2]
      65: [65, Machine tools, 750000, 1D×5, In-5 Ri-4, Ni+3 Ag+1 Na+2]
      66: [66, Vacc suits, 400000, 1D×5, Na-5 In-3 Ri-1, Na-1 Ni+2 Po+1]
    notes:
      each: "{each} are counted and priced by the item, not the ton."
      printing: 52, 54 and 55 have the 1983 prices; another source has 6, 3 and 7 million.
    values: {each: 51-56}
  trade-codes:
    title: Trade codes
    topic: Trade
    icon: tags
    source: Starter Edition, Rules Booklet page 45; cfriedma/ClassicTravellerMapMan
    columns:
      code: {heading: Code, type: term, context: trade code letters}
      name: {heading: Meaning, type: term, context: trade code}
      atmosphere: {heading: Atm., type: range}
      hydrographics: {heading: Hyd., type: range}
      population: {heading: Pop., type: range}
      government: {heading: Gov., type: range}
    rows:
      ag: [Ag, Agricultural, 4-9, 4-8, 5-7]
      na: [Na, Non-agricultural, 0-3, 0-3, 6+]
      in: [In, Industrial, "0-2, 4, 7, 9", "", 9+]
      ni: [Ni, Non-industrial, "", "", 0-6]
      ri: [Ri, Rich, "6, 8", "", 6-8, 4-9]
      po: [Po, Poor, 2-5, 0-3]
    notes:
      printing: Na follows the 1983 rules; their trade chart omits Hyd.

presets:
  trader:
    title: Trader
    panels: 3
    blocks: [traffic, traffic-dms, passage, speculation, trade-codes, actual-value, brokers,
      trade-goods]
