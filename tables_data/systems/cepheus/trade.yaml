blocks:
  speculation:
    title: Speculative trade
    topic: Trade
    icon: handshake
    source: &chapter SRD chapter 7, Trade and Commerce
    form: steps
    steps: [find, stock, buy, sell]
    columns:
      step: {type: term}
      rule: ""
    rows:
      find: {step: Find a supplier, rule: "Broker {search}; Streetwise for illegal goods"}
      stock: {step: Goods on sale, rule: "All common goods, and {extra} at random", extra: 1D}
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
      rival: {step: Price roll, rule: Add INT or SOC DM; subtract the other side’s Broker}
    notes:
      search: A search takes {time}, and adds EDU or SOC DM. Find a buyer in the same way.
      refuse: Refuse a price, and that dealer makes no new offer for {wait}.
    checks: {search: average}
    values: {time: 1D days, wait: 1 week}
  prices:
    title: Price (%)
    topic: Trade
    icon: tag
    source: *chapter
    roll: 2D
    omit: [odds]
    columns:
      roll: {type: range}
      buy: {heading: Buy, type: number, align: right}
      sell: {heading: Sell, type: number, align: right}
    rows:
      2: [2 or less, 200, 40]
      3: [3, 180, 50]
      4: [4, 160, 60]
      5: [5, 140, 70]
      6: [6, 120, 80]
      7: [7, 110, 90]
      8: [8, 100, 100]
      9: [9, 90, 110]
      10: [10, 80, 120]
      11: [11, 70, 140]
      12: [12, 60, 160]
      13: [13, 50, 180]
      14: [14, 40, 200]
      15: [15, 30, 300]
      16: [16+, 20, 400]
  price-odds:
    kind: price-odds
    title: Mean price
    topic: Trade
    icon: percent
    source: Computed from the price table
    reads: prices
  brokers:
    title: Local brokers
    topic: Trade
    icon: briefcase-business
    source: *chapter
    columns:
      skill: {heading: Level, type: number}
      fee: {heading: Fee (%), type: number}
      port: Top level at starport
    rows:
      1: [1, 5, "D, E"]
      2: [2, 10, C]
      3: [3, 15, B]
      4: [4, 20, A]
    notes:
      due: The fee is due even if you do not sell.
  common-goods:
    title: Common goods
    topic: Trade
    icon: package
    source: *chapter
    columns:
      goods: Goods
      price: {heading: Cr a ton, type: number, align: right}
      tons: {heading: Tons, type: dice}
    rows:
      consumable-goods: [Basic consumable goods, 1000, 2D×5]
      electronics: [Basic electronics, 25000, 2D×5]
      machine-parts: [Basic machine parts, 10000, 2D×5]
      manufactured-goods: [Basic manufactured goods, 20000, 2D×5]
      raw-materials: [Basic raw materials, 5000, 2D×5]
      unrefined-ore: [Basic unrefined ore, 2000, 2D×5]
  trade-goods:
    title: Trade goods
    topic: Trade
    icon: boxes
    source: *chapter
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
      11: [11, Advanced electronics, 100000, 1D×5, Ht+2 In+3, Ni+2 Po+1]
      12: [12, Advanced manufactured goods, 200000, 1D×5, In+3 Ri+2, Ag+1 Ni+2]
      13: [13, Agricultural equipment, 150000, 1D, In+3 Ri+2, Ag+2 Ga+1]
      14: [14, Animal products, 1500, 4D×5, Ag+2 Ga+3, Hi+2 Ri+1]
      15: [15, Collectibles, 50000, 1D, In+2 Ri+3, Hi+2 Ni+1]
      16: [16, Computers and parts, 150000, 2D, Ht+3 In+2, Na+1 Ni+2]
      21: [21, Crystals and gems, 20000, 1D×5, Ni+3 Na+2, In+1 Ri+2]
      22: [22, Cybernetic parts, 250000, 1D×5, Ht+3 Ri+2, Na+1 Ni+2]
      23: [23, Food service equipment, 4000, 2D, In+3 Na+2, Ag+1 Ni+2]
      24: [24, Furniture, 5000, 4D, Ag+2 Ga+3, Hi+1 Ri+2]
      25: [25, Gambling devices, 4000, 1D, Hi+2 Ri+3, Na+2 Ni+1]
      26: [26, Grav vehicles, 160000, 1D, Ht+3 Ri+2, Ni+2 Po+1]
      31: [31, Grocery products, 6000, 1D×5, Ag+3 Ga+2, Hi+1 Ri+2]
      32: [32, Household appliances, 12000, 4D, Hi+2 In+3, Na+1 Ni+2]
      33: [33, Industrial supplies, 75000, 2D, In+3 Ri+2, Na+1 Ni+2]
      34: [34, Liquor and intoxicants, 15000, 1D×5, Ag+3 Ga+2, In+1 Ri+2]
      35: [35, Luxury goods, 150000, 1D, Ag+2 Ga+3, In+1 Ri+2]
      36: [36, Manufacturing equipment, 750000, 1D×5, In+3 Ri+2, Na+1 Ni+2]
      41: [41, Medical equipment, 50000, 1D×5, Ht+2 Ri+3, Hi+1 In+2]
      42: [42, Petrochemicals, 10000, 2D×5, Na+2 Ni+3, Ag+1 In+2]
      43: [43, Pharmaceuticals, 100000, 1D, Ht+3 Wa+2, In+2 Ri+1]
      44: [44, Polymers, 7000, 4D×5, In+2 Ri+3, Ni+2 Va+1]
      45: [45, Precious metals, 50000, 1D, As+3 Ic+2, In+1 Ri+2]
      46: [46, Radioactives, 1000000, 1D, As+2 Ni+3, In+2 Ht+1]
      51: [51, Robots and drones, 500000, 1D×5, Ht+3 In+2, Ni+1 Ri+2]
      52: [52, Scientific equipment, 50000, 1D×5, Ht+3 Ri+2, Hi+2 Ni+1]
      53: [53, Survival gear, 4000, 2D, Ga+3 Ri+2, Fl+2 Va+1]
      54: [54, Textiles, 3000, 3D×5, Ag+3 Ni+2, Na+1 Ri+2]
      55: [55, Uncommon raw materials, 50000, 2D×5, Ag+3 Ni+2, In+2 Na+1]
      56: [56, Uncommon unrefined ores, 20000, 2D×5, As+2 Va+1, In+2 Na+1]
      61: [61, Illicit luxury goods, 150000, 1D, Ag+2 Ga+3, In+4 Ri+6]
      62: [62, Illicit pharmaceuticals, 100000, 1D, Ht+3 Wa+2, In+6 Ri+4]
      63: [63, Medical research material, 50000, 1D×5, Ht+2 Ri+3, In+6 Na+4]
      64: [64, Military equipment, 150000, 2D, Ht+3 In+2, Hi+6 Ni+4]
      65: [65, Personal weapons and armour, 30000, 2D, In+3 Ri+2, Ni+6 Po+4]
      66: [66, Unusual cargo]
    notes:
      illegal: Only a black market sells {illegal}.
    values: {illegal: 61-65}
