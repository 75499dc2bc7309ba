# Which skill a ship's card rolls for each post. These are defaults, as the pairings are.
stations:
  captain: {name: Captain, skill: Leadership, posts: [commander, master, skipper]}
  pilot: {name: Pilot, skill: Piloting, also: [Pilot], posts: [helm, co-pilot]}
  navigator: {name: Navigator, skill: Navigation, also: [Astrogation],
    posts: [astrogator, astrogation]}
  engineer: {name: Engineer, skill: Engineering, also: [Engineer], posts: [chief engineer]}
  sensors: {name: Sensors, skill: Comms, also: [Electronics (sensors)],
    posts: [sensor operator, sensor ops, communications]}
  gunner: {name: Gunner, skill: Turret Weapons, also: [Gunnery (turret weapons), Gunner (turret)],
    posts: &gunner [gunner, gunners, gunnery], mounts: [turret]}
  bay-gunner: {name: Bay gunner, skill: Bay Weapons, posts: *gunner, mounts: [bay]}
  medic: {name: Medic, skill: Medicine, also: [Medic], posts: [doctor, surgeon]}
  steward: {name: Steward, skill: Steward, posts: [purser]}
