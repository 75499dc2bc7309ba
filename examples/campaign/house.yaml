# Text is translated in place here. What salvage.csv says is translated in locales/de.po.
format: 1
blocks:
  bar-rumours:
    title: {en: Bar rumours, de: Gerüchte in der Bar}
    topic: &campaign {en: Campaign, de: Kampagne}
    icon: beer
    roll: 2D
    columns: [{en: 2D, de: 2W6}, {en: Rumour, de: Gerücht}]
    rows:
      - [2–4, {en: The warden of Brandt takes bribes, de: Brandts Hafenmeister ist käuflich}]
      - [5–6, {en: A scout is overdue at Sable, de: Bei Sable ist ein Scout überfällig}]
      - [7–8, {en: Fuel will soon cost double, de: Treibstoff kostet bald das Doppelte}]
      - [9–10, {en: Someone is asking about the crew, de: Jemand fragt nach der Crew}]
      - [11+, {en: Lights were seen on Ossuary, de: Auf Ossuary brennt Licht}]

  table-rules:
    title: {en: At our table, de: An unserem Tisch}
    topic: *campaign
    icon: scroll-text
    list:
      - en: Say what you want **before** you roll
        de: Sag **vor** dem Wurf, was du willst
      - en: One roll stands for the whole scene
        de: Ein Wurf gilt für die ganze Szene
      - en: The mortgage falls due *every* four weeks
        de: Die Rate ist *alle* vier Wochen fällig

  loose-ends:
    title: {en: Loose ends, de: Lose Enden}
    topic: *campaign
    icon: pencil
    lines: 4
