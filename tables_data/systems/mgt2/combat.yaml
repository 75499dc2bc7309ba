# "The play aids" are three Foundry VTT systems and the Reisdorf cheat sheets.
# "The Ceres handouts" are the combat cards in magnus-lycka/ceres.
# A dagger (†) marks a fact that rests on one of them only.
blocks:
  combat-round:
    title: Combat round
    topic: Combat
    source: The play aids; three minor actions and the move †
    form: steps
    steps: [initiative, actions, attack, damage, wound]
    repeats: {attack: attack-dms, damage: damage, wound: damage}
    columns:
      step: {type: term}
      rule: ""
    rows:
      round: {step: Round, rule: "{length}", length: 6 seconds}
      actions: {step: Actions, rule: "1 significant + 1 minor, or 3 minor"}
      move: {step: Move, rule: "{distance}", distance: 6 metres}
      initiative: {step: Initiative, rule: "Effect of a DEX or INT check, kept all fight"}
      ties: {step: Ties, rule: Higher DEX acts first}
      tactics: {step: Tactics, rule: Each side may add one check’s Effect to Initiative}
      ambush:
        step: Ambush
        rule: Round 1 Initiative {ambusher} for ambushers, {ambushed} for targets
        ambusher: +6
        ambushed: -6
      attack: {step: Attack, rule: "{dice} + skill + DMs; {attack} hits"}
      damage: {step: Damage, rule: Dice + Effect − armour}
      wound: {step: Wound, rule: "END first, then STR or DEX"}
  action-types:
    title: Actions
    topic: Combat
    source: The Reisdorf cheat sheets and the Ceres handouts
    omit: [headings]
    columns:
      action: {heading: Action, type: term, context: action}
      example: For example
    rows:
      actions: [Each round, "1 significant + 1 minor, or 3 minor"]
      significant: [Significant, "Attack, or any task that needs full attention"]
      minor: [Minor, "Move, aim, draw, reload, change stance"]
      free: [Free, "Shout, press a button"]
    repeats: {actions: combat-round}
    lead: [turn]
    text:
      turn: Each thing that you do on your turn in a fight is an action.
  attack-dms:
    title: Attack DMs
    topic: Combat
    source: The play aids; aiming, laser sights, movement and two weapons †
    form: dms
    omit: [headings]
    columns:
      situation: Situation
      dm: {heading: DM, type: dm}
    rows:
      aim: {situation: "Aiming, per action (up to {most})", most: +6, dm: +1}
      laser-sight: {situation: "Laser sight, when aiming", dm: +1}
      moving: {situation: "Target moving, per {distance}", distance: 10 metres, dm: -1}
      prone: {situation: Target prone, dm: -1}
      cover: {situation: Target in cover, dm: -2}
      two-weapons: {situation: "Two weapons, each", dm: -2}
    lead: [roll]
    text:
      roll: Hit on {attack} with Melee + (STR or DEX) DM, or Gun Combat + DEX DM.
  weapon-range:
    title: Weapon range
    topic: Combat
    source: The play aids
    form: scale
    columns:
      distance: Distance, up to
      dm: {heading: DM, type: dm}
    rows:
      short: {distance: "Short: 1/{divisor}", divisor: 4, dm: +1}
      normal: {distance: "Normal: Range", dm: +0}
      long: {distance: "Long: ×{times}", times: 2, dm: -2}
      extreme: {distance: "Extreme: ×{times}", times: 4, dm: -4}
    notes:
      scope: Past {limit} is Extreme, unless aiming with a Scope.
    values: {limit: 100 metres}
  cover:
    title: Cover adds armour
    topic: Combat
    source: The play aids †
    form: dms
    omit: [headings]
    columns:
      cover: Cover
      armour: {heading: Armour, type: dm}
    rows:
      vegetation: [Vegetation, +2]
      tree: [Tree trunk, +6]
      wall: [Stone wall, +8]
      civilian-vehicle: [Civilian vehicle, +10]
      armoured-vehicle: [Armoured vehicle, +15]
      fortification: [Fortification, +20]
  reactions:
    title: Reactions
    topic: Combat
    source: The play aids; parrying †. Mongoose's Foundry VTT system adds the two dodge DMs
    columns:
      reaction: {heading: Reaction, type: term}
      dm: DM to hit you
    rows:
      dodge: {reaction: Dodge, dm: "Subtract the higher of DEX DM and Athletics (dexterity)"}
      dive:
        reaction: Dive
        dm: "{covered}, or {exposed} with no cover; lose your next actions"
        covered: -2
        exposed: -1
      parry: {reaction: Parry, dm: Subtract your Melee}
    lead: [cost]
    text:
      cost: Each reaction is DM {cost} on your next actions.
    values: {cost: -1}
  damage:
    title: Damage
    topic: Combat
    source: The play aids; unconsciousness and death †. The least damage from the Ceres handouts †
    items:
      - Weapon dice + Effect − armour
      - Melee adds STR DM
    ladder:
      spent: "END at 0: the rest goes to STR or DEX"
      unconscious: "{unconscious} scores at 0: unconscious"
      dead: "{dead} scores at 0: dead"
    notes:
      least: Effect {piercing_effect}+ always does at least {piercing_damage} damage.
    values: {spent: 1, unconscious: 2, dead: 3, piercing_effect: 6, piercing_damage: 1}
  grapple-results:
    title: Grappling
    topic: Combat
    source: The Ceres handouts, and JDR-Ninja's Foundry VTT system
    omit: [headings]
    columns:
      choice: {heading: Choice, type: term, context: grappling}
      rule: Result
    rows:
      trip: {choice: Trip, rule: Foe is prone}
      disarm: {choice: Disarm, rule: "At Effect {effect}, take the weapon", effect: 6+}
      throw:
        choice: Throw
        rule: "{distance}, {damage} damage; grapple ends"
        distance: 1D metres
        damage: 1D
      hurt: {choice: Hurt, rule: "{damage} + Effect, ignoring armour", damage: 2}
      weapon: {choice: Strike, rule: With a pistol or small blade}
      drag: {choice: Drag, rule: "Up to {distance}", distance: 3 metres}
      escape: {choice: Escape, rule: Move away; grapple ends}
      hold: {choice: Hold, rule: Grapple goes on}
    lead: [roll]
    text:
      roll: Opposed Melee (unarmed) + (STR or DEX) DM; the winner picks one. Grapplers do nothing else.
  weapon-traits:
    title: Weapon traits
    topic: Combat
    source: The play aids; AP †. Bulky, Scope and Stun from the Ceres handouts
    omit: [headings]
    columns:
      trait: {heading: Trait, type: term, context: weapon trait}
      rule: Meaning
    rows:
      ap: {trait: AP X, rule: Ignores X armour}
      auto:
        trait: Auto X
        rule: "Burst: +X damage, X ammo. Or X attacks, {ammo}X ammo"
        ammo: 3
      blast: {trait: Blast X, rule: Hits all within X metres}
      bulky: {trait: Bulky, rule: "Below STR {score}, attack at STR DM − {bulky}", score: 9}
      very-bulky:
        trait: Very Bulky
        rule: Below STR {score}, attack at STR DM − {very_bulky}
        score: 12
      dangerous: {trait: Dangerous, rule: "Blows up at Effect {effect}", effect: -5}
      very-dangerous: {trait: Very Dangerous, rule: "Blows up at Effect {effect}", effect: -3}
      radiation: {trait: Radiation, rule: "{dose} rads", dose: 2D×20}
      scope: {trait: Scope, rule: "If aiming, far targets count at their true range"}
      smart: {trait: Smart, rule: "Adds its TL lead, {least} to {most}", least: +1, most: +6}
      stun:
        trait: Stun
        rule: Hurts END only; helpless a round per point past 0. Rest heals it in {rest}
      zero-g: {trait: Zero-G, rule: Avoids the Athletics (dexterity) check}
    values: {bulky: 1, very_bulky: 2, rest: 1 hour}
  specialities:
    kind: specialities
    title: Specialities
    topic: Skills
    source: Mongoose's Foundry VTT system and TravellerTools; the Profession exception †
  opposed-checks:
    source: The rule from the play aids †, which give none for ties
  encounter-odds:
    kind: encounter-odds
    title: Range by terrain
    topic: Encounters
    source: Computed from the encounter tables
    reads: encounter-range
    dms: encounter-dms
