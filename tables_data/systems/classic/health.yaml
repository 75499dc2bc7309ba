blocks:
  damage:
    title: Wounds
    topic: Combat
    source: The digest, SE 7 and SR 21 †
    items:
      - The first wound all falls on STR, DEX or END at random, and overflows
      - Later, the victim takes each die whole from any one of them
    ladder:
      unconscious: "{unconscious} score at 0: unconscious for {faint}"
      serious: "{serious} scores at 0: seriously wounded, unconscious for {coma}"
      dead: "{dead} scores at 0: dead"
    notes:
      scores: Wounds change no DM during the fight.
    values: {unconscious: 1, serious: 2, dead: 3, faint: 10 minutes, coma: 3 hours}
  healing:
    title: Healing
    topic: Health
    source: The digest, SE 7 and SR 21 †
    columns:
      wound: {heading: Wound, type: term, context: wound}
      care: With care
      rest: Without
    rows:
      minor:
        wound: Minor
        care: Medical-{level} and a kit, {time}
        level: 1
        time: 30 minutes
        rest: "{days} of rest"
        days: 3 days
      serious:
        wound: Serious
        care: Medical-{level} in a hospital, {time}
        level: 3
        time: 5-30 days
        rest: No recovery
