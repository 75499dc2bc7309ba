# Which skill a ship's card rolls for each post. These are defaults, as the pairings are.
# With no jump drive a pilot's best speciality is used, and the card names it.
stations:
  captain: {name: Captain, skill: Leadership, posts: [commander, master, skipper]}
  pilot: {name: Pilot, skill: Pilot, with-jump: Pilot (spacecraft), posts: [helm, co-pilot]}
  astrogator: {name: Astrogator, skill: Astrogation, posts: [astrogation, navigator]}
  j-drive: {name: J-drive, skill: Engineer (J-drive), posts: &engineer [engineer, engineering,
    chief engineer], needs-jump: true}
  m-drive: {name: M-drive, skill: Engineer (M-drive), posts: *engineer}
  sensors: {name: Sensors, skill: Electronics (sensors), posts: [sensor operator, sensor ops]}
  comms: {name: Comms, skill: Electronics (comms), posts: [communications]}
  gunner: {name: Gunner, skill: Gunner (turret), posts: [gunners, gunnery], mounts: [turret]}
  medic: {name: Medic, skill: Medic, posts: [doctor, surgeon]}
  steward: {name: Steward, skill: Steward, posts: [purser]}
