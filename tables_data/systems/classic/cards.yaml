cards:
  difficulties: [6+, 8+, 10+, 12+]
  attack: 8+
  wounds: [STR, DEX, END]
  study: false
  weapons:
    tables: {guns: DEX, melee-weapons: STR, natural-weapons: ""}
    ranges: [close, short, medium, long, very-long]
    armours: [none, jack, mesh, cloth, reflec, ablat, combat]
    aliases:
      automatic-pistol: [Auto pistol]
      automatic-rifle: [Auto rifle]
      submachinegun: [SMG]
      hands: [Fists, Unarmed]
      teeth: [Bite, Fangs]
      hooves: [Hoof]
      stinger: [Sting]
    skills: # as Twodsix pairs them
      hands: [Brawling]
      club: [Brawling]

# Cards know and translate an armour by the first column.
blocks:
  armour-kinds:
    title: Kinds of armour
    topic: Weapons
    icon: shield
    source: SRE, after the 1983 Starter Edition
    columns:
      armour: {heading: Armour, type: term, context: armour name}
      column: {heading: Column, type: text}
    rows:
      jack: [Jack, Jack]
      mesh: [Mesh, Mesh]
      cloth: [Cloth, Cloth]
      reflec: [Reflec, Refl.]
      ablat: [Ablat, Abl.]
      combat: [Combat armour, Cbt]

# Listed so that cards can translate them. Each weapon is also a skill, under its own name.
skills:
  Admin: []
  Air/Raft: []
  ATV: []
  Blade Combat: []
  Brawling: []
  Bribery: []
  Computer: []
  Electronics: []
  Engineering: []
  Forgery: []
  Forward Observer: []
  Gambling: []
  Gun Combat: []
  Gunnery: []
  Leader: []
  Mechanical: []
  Medical: []
  Navigation: []
  Pilot: []
  Ship's Boat: []
  Steward: []
  Streetwise: []
  Tactics: []
  Vacc Suit: []

# Which skill a ship's card shows for each post.
stations:
  pilot: {name: Pilot, skill: Pilot, posts: [helm, co-pilot]}
  navigator: {name: Navigator, skill: Navigation, posts: [astrogator]}
  engineer: {name: Engineer, skill: Engineering, posts: [chief engineer]}
  gunner: {name: Gunner, skill: Gunnery, posts: [gunners, gunnery], mounts: [turret]}
  medic: {name: Medic, skill: Medical, posts: [doctor, surgeon]}
  steward: {name: Steward, skill: Steward, posts: [purser]}
