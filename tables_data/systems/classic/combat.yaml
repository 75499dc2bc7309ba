# "The digest" is scuzzar/SRE's summary of the Starter Edition, whose charts are SE and rules SR.
# A dagger (†) marks a fact that rests on it alone.
blocks:
  combat-round:
    title: Combat round
    topic: Combat
    source: The digest, SE 6 and SR 19 to 21 †
    form: steps
    steps: [move, attack, wounds, morale]
    columns:
      step: {type: term}
      rule: ""
    rows:
      move: {step: Move, rule: "Close, open range, stand or evade"}
      attack: {step: Attack, rule: "{dice} + skill + DMs; {attack} hits"}
      wounds: {step: Wounds, rule: All take hold as the round ends}
      morale: {step: Morale, rule: Throw if losses are heavy}
      round: {step: Round, rule: "{length}", length: 15 seconds}
      walk: {step: Walk, rule: "{distance}", distance: 25 metres}
      run: {step: Run, rule: "{distance}; no blow or swing", distance: 50 metres}
  range-bands:
    title: Ranges
    topic: Combat
    source: The digest, SE 7; twodsix agrees
    form: scale
    columns:
      band: {heading: Band, type: term, context: range band}
      distance: {heading: Up to, type: quantity, unit: metre}
    rows:
      close: [Close, {text: Touching}]
      short: [Short, 5]
      medium: [Medium, 50]
      long: [Long, 250]
      very-long: [Very Long, 500]
  attack-dms:
    title: Attack DMs
    topic: Combat
    source: The digest, SE 6 and SR 22 and 26 †
    form: dms
    omit: [headings]
    columns:
      situation: Situation
      dm: {heading: DM, type: dm}
    rows:
      untrained: [Attacker untrained, -5]
      untrained-target: [Defender untrained, +3]
      drawing: [Drawing this round, -3]
      sights: ["Telescopic sights, from Long", +4]
    lead: [roll]
    text:
      roll: Add the weapon’s DMs for armour, range, and STR or DEX.
    notes:
      parry: A parry subtracts the defender’s skill from a blow or swing.
      blows: After as many blows as END, add the weapon’s Weak DM.
      bursts: >-
        Automatic rifles and submachineguns throw twice. An automatic rifle’s single shot is a rifle’s.
      trained: Player characters hold every weapon at level 0.
  cover:
    title: Cover and evasion
    topic: Combat
    source: The digest, SE 5 and SR 20 and 26; twodsix agrees on cover, evading and darkness
    form: dms
    omit: [headings]
    columns:
      situation: Situation
      dm: {heading: DM, type: dm}
    rows:
      cover: [Target attacks from cover, -4]
      concealment: [Target attacks from hiding, -1]
      evading-near: ["Evading, Close or Short", -1]
      evading-medium: ["Evading, Medium", -2]
      evading-far: ["Evading, Long or further", -4]
      dim: ["Partial darkness, past Medium", -6]
      dark: ["Total darkness, past Short", -9]
    notes:
      evading: Whoever evades cannot attack or parry.
      hidden: A target that stays in cover cannot be attacked.
  hit-odds:
    kind: hit-odds
    title: Chance to hit
    topic: Combat
    icon: percent
    source: Computed from the dice and the throw to hit
    dms: [-4, -3, -2, -1, 0, 1, 2, 3, 4, 5]
