# An invented crew. Change them, or read your own: refscreen characters npcs.txt -o crew.yaml
format: 1
characters:
  - name: Ilse Varakh
    portrait: portraits/ilse.svg
    upp: 6A89C5
    career: Scout
    terms: 4
    age: 34
    skills: >-
      Astrogation 1, Electronics (sensors) 1, Gun Combat (slug) 1, Jack-of-all-Trades 1,
      Pilot (spacecraft) 2
    weapons:
      - {name: Autopistol, damage: 3D-3, range: 10 m, skill: Gun Combat (slug), magazine: 15}
      - {name: Blade, damage: 2D, range: melee, skill: Melee (blade)}
    armour: {name: Cloth, protection: 8}
    gear: [Comm, Toolkit, Survey binoculars]
    credits: 12500
    notes: Owes a downport broker more than her ship is worth. Will fly anywhere that he is not.
    tags: [crew, bridge]

  - name: Teodor Okonkwo-Reyes
    portrait: portraits/teodor.svg
    upp: 7679AB
    career: Merchant
    rank: Captain
    terms: 6
    age: 42
    skills: Admin 1, Broker 3, Leadership 1, Persuade 2, Vacc Suit 0
    weapons:
      - {name: Body pistol, damage: 2D, range: 5 m, skill: Gun Combat (slug), magazine: 6}
    armour: {name: Tailored jacket, protection: 1}
    gear: [Hand computer, Letters of credit, A bottle saved for the last payment]
    credits: 48200
    notes: Remembers every price he ever paid, and every birthday on the ship.
    accent: "#9d2449"
    tags: [crew, bridge]

  - name: Brannoch Hale
    portrait: portraits/brannoch.svg
    upp: B9C664
    career: Marine
    rank: Sergeant
    terms: 3
    age: 30
    skills: Gun Combat (energy) 2, Melee (blade) 2, Recon 1, Vacc Suit 1
    weapons:
      - name: Laser carbine
        damage: 4D
        range: 150 m
        skill: Gun Combat (energy)
        magazine: 50
        traits: Zero-G
      - {name: Cutlass, damage: 3D, range: melee, skill: Melee (blade), characteristic: STR}
    armour: {name: Boarding suit, protection: 13}
    gear: [Breaching charge ×2, Comm, Whetstone]
    credits: 900
    notes: Sleeps facing the airlock. Writes to his old platoon, though few are left to answer.
    accent: "#3f6b35"
    tags: [crew, security]

  - name: Dr Saffiya Dunmarrow
    portrait: portraits/saffiya.svg
    upp: 586CE8
    career: Scholar
    terms: 5
    age: 38
    skills: Investigate 2, Language (Vilani) 1, Medic 3, Science (xenology) 2
    weapons:
      - {name: Stunner, damage: 2D, range: 5 m, skill: Gun Combat (energy), traits: Stun}
    armour: {name: Lab coat, protection: 1}
    gear: [Medikit, Bioscanner, Sample cases ×6]
    credits: 21000
    notes: Left her university a day ahead of the inquiry. Nobody is to open case number four.
    accent: "#0f766e"
    tags: [crew, medical]

  - name: Gvorrekh
    portrait: portraits/gvorrekh.svg
    upp: 6B7A84
    career: Drifter
    species: Vargr
    terms: 2
    age: 26
    skills: Engineer (J-drive) 2, Gunner (turret) 1, Mechanic 2, Melee (natural) 0, Vacc Suit 1
    weapons:
      - {name: Bite, damage: 1D+1, range: melee, skill: Melee (natural)}
    armour: {name: Vacc suit, protection: 4}
    gear: [Engineering toolkit, Cutting torch, A very loud scarf]
    credits: 340
    notes: Has named each part of the jump drive, and is not on speaking terms with two of them.
    accent: "#b45309"
    tags: [crew, engineering]

  - name: Nym Ashgrove
    portrait: portraits/nym.svg
    upp: 4C6B79-9
    career: Agent
    terms: 2
    age: 27
    skills: Deception 2, Gun Combat (slug) 0, Stealth 2, Telepathy 1
    weapons:
      - {name: Snub pistol, damage: 3D-3, range: 5 m, skill: Gun Combat (slug), traits: Zero-G,
         magazine: 6}
    armour: {name: Mesh, protection: 2}
    gear: [Three identity cards, Lockpicks, Headache tablets]
    credits: 5600
    notes: Listed as a passenger for two years now. Answers questions slightly before they are asked.
    accent: "#6b3fa0"
    tags: [passenger]
