# A convenience, not a game rule: the skill to use for a weapon whose file names none.
# The first kind with a word that ends a word of the weapon's name applies. Of its skills, the first
# that the character holds is used, or else the first that the system has. The card says which.
# A skill that is named after a weapon takes the characteristic of its kind's first skill.
kinds:
  - words: [thrown, throwing] # as in the Cepheus Engine SRD, chapter 5
    skills: [Athletics (dexterity), Athletics]
  - words: [stunstick, stun baton, club, cudgel, staff, mace, baton, hammer]
    skills: [Melee (bludgeon), Bludgeoning Weapons, Melee Combat (bludgeoning weapons), Brawling]
  - words: [dagger, knife, rapier, spear, bayonet, foil, pike, stiletto]
    skills: [Melee (blade), Piercing Weapons, Melee Combat (piercing weapons), Blade Combat,
      Blade Cbt, Blade]
  - words: [blade, sword, cutlass, sabre, saber, machete, axe, hatchet, halberd]
    skills: [Melee (blade), Slashing Weapons, Melee Combat (slashing weapons), Blade Combat,
      Blade Cbt, Blade]
  - words: [unarmed, fist, punch]
    skills: [Melee (unarmed), Natural Weapons, Melee Combat (natural weapons), Brawling]
  - words: [claw, bite, teeth, fang, horn, talon, stinger, hooves]
    skills: [Melee (natural), Natural Weapons, Melee Combat (natural weapons)]
  - words: [launcher, PGMP, FGMP]
    skills: [Heavy Weapons (portable)]
  - words: [laser pistol, stunner]
    skills: [Gun Combat (energy), Energy Pistol, Gun Combat (energy pistol), GunCbt]
  - words: [laser, plasma rifle]
    skills: [Gun Combat (energy), Energy Rifle, Gun Combat (energy rifle), GunCbt]
  - words: [bow]
    skills: [Gun Combat (archaic), Archery, Gun Combat (archery)]
  - words: [antique pistol, antique rifle, musket]
    skills: [Gun Combat (archaic), GunCbt]
  - words: [shotgun]
    skills: [Gun Combat (slug), Shotgun, Gun Combat (shotgun), GunCbt]
  - words: [auto pistol, autopistol, automatic pistol]
    skills: [Gun Combat (slug), Slug Pistol, Gun Combat (slug pistol), Auto Pistol,
      Automatic Pistol, Pistol, Handgun, GunCbt]
  - words: [pistol, revolver, handgun]
    skills: [Gun Combat (slug), Slug Pistol, Gun Combat (slug pistol), Pistol, Handgun, GunCbt]
  - words: [submachine gun, sub-machine gun, submachinegun, SMG]
    skills: [Gun Combat (slug), Slug Rifle, Gun Combat (slug rifle), SMG, Submachine Gun, Rifle,
      GunCbt]
  - words: [auto rifle, autorifle, automatic rifle]
    skills: [Gun Combat (slug), Slug Rifle, Gun Combat (slug rifle), Auto Rifle, Automatic Rifle,
      Rifle, GunCbt]
  - words: [rifle, carbine, ACR]
    skills: [Gun Combat (slug), Slug Rifle, Gun Combat (slug rifle), Rifle, GunCbt]
  - words: [melee] # a weapon's range is tried when its name suggests nothing
    skills: [Melee, Melee Combat]
