# Cards read these tables, as cards.yaml tells them to. A starred cell is one on which the sources
# disagree: its figure is under `values`, so that a house rule on the cell also takes the star away.
blocks:
  guns:
    title: Guns
    topic: Weapons
    icon: crosshair
    source: &source SRE, after the 1983 Starter Edition; compared with Twodsix, after the facsimile
    columns:
      weapon: &weapon {heading: Weapon, type: term, context: weapon name}
      none: &none {heading: Nil, type: dm, group: Against armour}
      jack: &jack {heading: Jack, type: dm, group: Against armour}
      mesh: &mesh {heading: Mesh, type: dm, group: Against armour}
      cloth: &cloth {heading: Cloth, type: dm, group: Against armour}
      reflec: &reflec {heading: Refl., type: dm, group: Against armour}
      ablat: &ablat {heading: Abl., type: dm, group: Against armour}
      combat: &combat {heading: Cbt, type: dm, group: Against armour}
      close: {heading: Close, type: dm, group: At range}
      short: {heading: Short, type: dm, group: At range}
      medium: {heading: Med., type: dm, group: At range}
      long: {heading: Long, type: dm, group: At range}
      very-long: {heading: V.long, type: dm, group: At range}
      damage: &damage {heading: Dmg, type: dice}
      required: {heading: Req., type: number, group: DEX}
      required-dm: {heading: DM, type: dm, group: DEX}
      advantageous: {heading: Adv., type: number, group: DEX}
      advantageous-dm: {heading: DM, type: dm, group: DEX}
    rows:
      body-pistol: [Body pistol, 0, 0, -2, -4, -4, -2, -7, +2, +1, -6, "", "",
        "{body_pistol}*", 8, -3, 11, +1]
      automatic-pistol: [Automatic pistol, +1, +1, -1, -3, +1, -1, -5, +1, +2, -4, -6, "", 3D,
        7, -2, 10, +1]
      revolver: [Revolver, +1, +1, -1, -3, +1, -1, -5, +1, +2, -3, -5, "", 3D, 7, -2, 9, +1]
      carbine: [Carbine, +2, +2, 0, -3, +2, -1, -5, -4, +1, -2, -4, -5, 3D, 5, -1, 9, +1]
      rifle: [Rifle, +3, +3, 0, -3, +2, +1, -5, -4, +1, 0, -1, -3, 3D, 6, -2, 8, +1]
      automatic-rifle: [Automatic rifle, +6, +6, +2, -1, +6, +3, -3, -8, 0, +2, +1, -2, 3D, 7,
        -2, 10, +2]
      shotgun: [Shotgun, +5, +5, -1, -3, +5, +2, -5, -8, +1, +3, -6, "", 4D, 4, -1, 9, +1]
      submachinegun: [Submachinegun, +5, +5, 0, -3, +5, +2, -4, -4, +3, +3, -3, -9,
        "{submachinegun}*", 6, -2, 9, +2]
      laser-carbine: [Laser carbine, +2, +2, +1, +1, -8, -7, -6, -2, +1, +1, +1, 0, 4D, 6, -3,
        10, +2]
      laser-rifle: [Laser rifle, +3, +3, +2, +2, -8, -7, -6, -4, +2, +2, +2, +1, 5D, 7, -3, 11, +2]
    values: {body_pistol: 3D, submachinegun: 3D, other_pistol: 2D, other_submachinegun: 4D}
    notes:
      key: >-
        Below the required score (Req.) take the first DM; from the advantageous score (Adv.), the
        second. A dash is out of range.
      printing: >-
        * Facsimile edition: body pistol {other_pistol}, submachinegun {other_submachinegun}.
  melee-weapons:
    title: Melee weapons
    topic: Weapons
    icon: swords
    source: *source
    columns:
      weapon: *weapon
      none: *none
      jack: *jack
      mesh: *mesh
      cloth: *cloth
      reflec: *reflec
      ablat: *ablat
      combat: *combat
      close: &close {heading: Cl., type: dm, group: At range}
      short: &short {heading: Sh., type: dm, group: At range}
      damage: *damage
      required: {heading: Req., type: number, group: STR}
      required-dm: {heading: DM, type: dm, group: STR}
      advantageous: {heading: Adv., type: number, group: STR}
      advantageous-dm: {heading: DM, type: dm, group: STR}
      weakened: {heading: Weak, type: dm}
    rows:
      hands: [Hands, +1, -1, -4, -4, 0, -1, -6, +2, +1, 1D, 6, -2, 9, +1, -2]
      club: [Club, 0, 0, -2, -3, 0, -2, -7, +1, +2, 2D, 5, -4, "{club}*", +2, -1]
      dagger: [Dagger, 0, -1, -4, -4, 0, -2, -7, +1, "{dagger}*", 2D, 4, -2, 8, +2, -2]
      blade: [Blade, "{blade_none}*", "{blade_jack}*", -4, -4, "{blade_reflec}*",
        "{blade_ablat}*", "{blade_combat}*", +1, +1, 2D, 5, -2, 9, +1, -2]
      foil: [Foil, +2, 0, -4, -3, +2, -2, "{foil}*", -1, 0, 1D, 5, -1, 10, +1, -2]
      cutlass: [Cutlass, +4, +3, -2, -3, +4, -2, -6, -4, +2, 3D, 7, -2, 11, +2, -4]
      sword: [Sword, +3, +3, -3, -3, +3, -2, -6, -2, +1, 2D, 6, -2, 10, +1, -3]
      broadsword: [Broadsword, +5, +5, +1, 0, +5, +1, -4, -8, +3, 4D, 8, -4, 12, +2, -4]
      bayonet: [Bayonet, +2, +1, 0, -1, +2, -2, -6, -1, +2, 3D, 5, -2, 9, +2, -2]
      spear: [Spear, +1, 0, -2, -2, -1, -3, -6, -2, +1, 2D, 5, -1, 9, +2, -3]
      halberd: [Halberd, +4, +3, -2, -3, +4, -2, -5, 0, +1, 3D, 6, -2, 10, +2, -3]
      pike: [Pike, +1, 0, -2, -2, -1, -3, -6, -4, +4, 3D, 7, -3, 10, +2, -3]
      cudgel: [Cudgel, 0, 0, -2, -3, 0, -2, -7, 0, 0, 2D, 5, -1, 8, +2, -1]
    values: {club: 8, dagger: +2, foil: -8, blade_none: +1, blade_jack: +0, blade_reflec: +1,
      blade_ablat: -3, blade_combat: -5, other_club: 10, other_dagger: -1, other_foil: -6}
    notes:
      printing: >-
        * Facsimile edition: club {other_club}, dagger {other_dagger}, foil {other_foil}; a blade has
        the dagger’s armour DMs.
  natural-weapons:
    title: Animal weapons
    topic: Combat
    icon: paw-print
    source: *source
    columns:
      weapon: *weapon
      none: *none
      jack: *jack
      mesh: *mesh
      cloth: *cloth
      reflec: *reflec
      ablat: *ablat
      combat: *combat
      close: *close
      short: *short
      damage: *damage
    rows:
      claws: [Claws, +3, 0, 0, +1, -1, -3, -7, +1, +2, 2D]
      teeth: [Teeth, +2, +1, -1, 0, -2, -4, -7, +2, 0, 2D]
      horns: [Horns, +2, +1, 0, -1, +2, -2, -5, -1, +1, 2D]
      hooves: [Hooves, +3, +3, +2, +2, +3, +2, -6, -1, +2, 2D]
      stinger: [Stinger, +4, +3, 0, +1, +2, 0, -6, +4, +2, 3D]
      thrasher: [Thrasher, +7, +7, +4, +4, +7, +4, 0, +5, +1, 2D]
