blocks:
  healing:
    title: Healing
    topic: Health
    source: SRD chapter 5, Personal Combat
    columns:
      care: {heading: Care, type: term}
      needs: Needs
      time: {heading: Time, type: quantity, odds: [aside]}
      result: Result
    rows:
      first-aid:
        care: First aid
        needs: Begun within {within} of the injury
        within: 5 minutes
        result: Medicine check restores {times} × Effect; only Effect if late, up to {late}
        times: 2
        late: 1 hour
      surgery:
        care: Surgery
        needs: Hospital or sickbay, seriously wounded
        result: As first aid; a failure costs its Effect
      medical-care:
        care: Medical care
        needs: Hospital or sickbay, bed rest, not seriously wounded
        time: 1 day
        result: "{points} + END DM + doctor’s Medicine, shared evenly"
        points: 2
      natural-healing:
        care: Natural healing
        needs: Full rest
        time: 1 day
        result: "{points} + END DM; {active} + END DM if active; only END DM if seriously wounded"
        points: 1D
        active: 1
      mental:
        care: Mental scores
        time: 1 day
        result: Each regains {points}
        points: 1
      unconsciousness:
        care: Waking up
        time: 1 minute
        result: END check to wake; {retry} more each retry
        retry: +1
    notes:
      alone: On yourself, first aid is DM {difficult} and surgery DM {very_difficult}.
  radiation:
    title: Radiation
    topic: Health
    source: &hazards SRD chapter 11, Environments and Hazards
    columns:
      rads: {heading: Rads, type: range}
      end: {heading: END, type: dm}
      dm: {heading: DM, type: dm}
      damage: {heading: Damage, type: dice}
      every: {heading: Interval, type: quantity}
    rows:
      mild: [99 or less]
      low: [100-199, -1, +1, 1D, 1D weeks]
      moderate: [200-599, -3, +0, 1D+2, 2D days]
      high: [600-999, -6, -1, 1D+4, 1D days]
      severe: [1000+, -10, -2, 1D+6, 1D hours]
    notes:
      check: Check END when exposed. On a failure, take the damage and check again later.
  radiation-sources:
    title: Radiation sources
    topic: Health
    source: *hazards
    omit: [odds]
    columns:
      source: Source
      instant: {heading: At once, type: dice}
      rads: {heading: Rads, type: dice, odds: [mean]}
      every: {heading: Interval, type: quantity}
    rows:
      low-area: ["Area, low", "", 1D, 1 hour]
      medium-area: ["Area, medium", "", 2D, 1 hour]
      high-area: ["Area, high", "", 6D, 1 hour]
      severe-area: ["Area, severe", "", 12D, 1 hour]
      low-exposure: ["Direct, low", 3D, 3D×10, 1 hour]
      medium-exposure: ["Direct, medium", 1D×10, 1D×100, 1 hour]
      high-exposure: ["Direct, high", 2D×10, 2D×100, 1 hour]
      severe-exposure: ["Direct, severe", 4D×10, 3D×100, 1 hour]
