# An invented subsector. A file from Traveller Map, or pasted UWP lines, would do as well.
format: 1

sector:
  subsectors: {A: Lantern Drift}
  routes:                    # each a chain of worlds
    - [Harrowgate, Pellam, Ysolde, Tavrel, Oss, Cassimer, Brightwater]
    - [Pellam, Quillon]
    - [Tavrel, Dunmarrow, Keel]
    - {through: [Cassimer, Verrick, Corrow, Sable Anchorage], dashed: true}
  borders:
    - name: Ysolde Compact
      hexes: [0101, 0102, 0103, 0104, 0105, 0201, 0202, 0203, 0204, 0205, 0301, 0302, 0303, 0304,
              0305, 0401, 0402, 0403, 0404, 0405, 0502, 0503, 0504, 0505]
    - name: Free Holds
      hexes: [0507, 0508, 0509, 0510, 0607, 0608, 0609, 0610, 0708, 0709, 0710, 0808, 0809, 0810]

worlds:
  - {name: Ondine, hex: "0105", uwp: C78A535-9, pbg: "200"}
  - {name: Keel, hex: "0107", uwp: B000652-C, bases: S, pbg: "514"}
  - {name: Harrowgate, hex: "0202", uwp: B6557A6-A, bases: N, pbg: "412"}
  - {name: Ysolde, hex: "0204", uwp: A867947-D, bases: NS, pbg: "313", remarks: Cp}
  - {name: Dunmarrow, hex: "0206", uwp: C542777-8, pbg: "802"}
  - {name: Last Ember, hex: "0209", uwp: X310000-0, pbg: "001"}
  - {name: Marl, hex: "0308", uwp: D550553-5, pbg: "104"}
  - {name: Pellam, hex: "0403", uwp: C886643-7, bases: S, pbg: "703"}
  - {name: Tavrel, hex: "0405", uwp: B566745-9, bases: S, zone: amber, pbg: "302",
     notes: Tide-locked. The dockers have been on strike since the harvest.}
  - {name: Quillon, hex: "0503", uwp: C434468-A, bases: M, pbg: "910"}
  - {name: Oss, hex: "0505", uwp: A3409B8-C, bases: N, pbg: "221"}
  - {name: Verrick, hex: "0507", uwp: C675855-8, pbg: "613"}
  - {name: Sable Anchorage, hex: "0509", uwp: A100587-E, bases: K, pbg: "823"}
  - {name: Anathema, hex: "0603", uwp: X8686A9-2, zone: red, pbg: "700",
     notes: Closed by the navy. The picket is one cutter short.}
  - {name: Hesper, hex: "0701", uwp: E420312-6, pbg: "402"}
  - {name: Nettle, hex: "0704", uwp: D9C3320-8, zone: amber, pbg: "102"}
  - {name: Cassimer, hex: "0706", uwp: B764644-B, pbg: "511"}
  - {name: Corrow, hex: "0708", uwp: C301445-B, pbg: "600"}
  - {name: Brightwater, hex: "0805", uwp: B579833-A, bases: S, pbg: "204"}
  - {name: Gannet’s Rest, hex: "0810", uwp: E000200-9, bases: C, pbg: "411", tags: [secret]}
