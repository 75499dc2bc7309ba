blocks:
  healing:
    title: Healing
    topic: Health
    source: The 2016 screen
    form: tiles
    icons: {first-aid: briefcase-medical, surgery: scissors, medical-care: stethoscope,
      natural-healing: bed, mental: brain, unconsciousness: eye, augmentation: cpu}
    columns:
      care: {heading: Care, type: term}
      needs: Needs
      time: {heading: Time, type: quantity, odds: [aside]}
      result: Result
    rows:
      first-aid:
        care: First aid
        needs: Begun within {within}
        within: 1 minute
        time: 1D minutes
        result: Heals Effect; EDU + Medic check
      surgery:
        care: Surgery †
        needs: Hospital or sickbay
        time: 1D hours
        result: Heals Effect + {points}; EDU + Medic check
        points: 3
      medical-care:
        care: Medical care
        needs: Hospital or sickbay, bed rest; only 1–2 scores hurt
        time: 1 day
        result: "Heals {points} + END DM + doctor’s Medic"
        points: 3
      natural-healing:
        care: Natural healing
        needs: Full rest
        time: 1 day
        result: "Heals {points} + END DM; all 3 hurt: only END DM"
        points: 1D
      mental:
        care: Mental scores
        needs: —
        time: 1 day
        result: Each regains {points}
        points: 1
      unconsciousness:
        care: Waking up
        needs: —
        time: 1 minute
        result: END check to wake; {retry} more each retry
        retry: +1
      augmentation:
        care: Augmentation
        needs: In a hospital of lower TL
        result: Medic checks lose the difference in TL
    notes:
      physical: "Share the points among hurt physical scores: freely after a check, otherwise evenly."
      surgery: "† In the 2022 update, surgery heals only Effect; if it fails, the patient loses {disputed} + Effect."
    values: {disputed: 3}
  radiation:
    title: Radiation
    topic: Health
    source: The 2016 screen
    omit: [odds]
    columns:
      rads: {heading: Rads, type: range}
      damage: {heading: Damage, type: dice, group: Immediate, odds: [aside]}
      symptoms: {heading: Symptoms, group: Immediate}
      end: {heading: END, type: dm, group: Cumulative}
    rows:
      harmless: {rads: 50 or less, symptoms: None}
      mild: {rads: 51-150, damage: 1D, symptoms: Nausea}
      moderate: {rads: 151-300, damage: 2D, symptoms: Nausea, end: -1}
      serious: {rads: 301-500, damage: 4D, symptoms: "Nausea, hair loss", end: -2}
      severe: {rads: 501-800, damage: 6D, symptoms: "Nausea, hair loss, sterile", end: -3}
      extreme:
        rads: 801+
        damage: 8D
        symptoms: Nausea, hair loss, sterile, internal bleeding
        end: -4
  radiation-sources:
    title: Radiation sources
    topic: Health
    source: The 2016 screen
    omit: [odds]
    columns:
      source: Source
      rads: {heading: Rads, type: dice, odds: [range, mean]}
      every: {heading: Interval, type: quantity}
    rows:
      minor-leak: {source: Minor reactor leak, rads: 2D, every: 1 hour}
      serious-leak: {source: Serious reactor leak, rads: 2D, every: 20 minutes}
      minor-flare: {source: Minor solar flare, rads: 1D×100, every: 1 hour}
      major-flare: {source: Major solar flare, rads: 3D×100, every: 1 hour}
      weapon: {source: Radiation weapon, rads: 2D×20}
      starship-weapon: {source: Starship-sized weapon, rads: 2D×100}
    notes:
      hull: A starship hull stops {hull} rads.
    values: {hull: 500}
