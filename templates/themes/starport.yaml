extends: classic
description: Black bands, and a hue and an icon for each topic

typeface: fira
backdrop: star-chart

colours:
  muted: "#535a66"
  accent: "#3d4f66"     # for blocks whose topic has no hue
  odds: "#abbfd9"
  bar: "#3d4f66"

# By a block's topic, or a card's kind. White type is legible on each.
topics:
  tasks: {colour: "#1b5f96", icon: dices}
  throws: {colour: "#1b5f96", icon: dices}
  time: {colour: "#0b7078", icon: clock}
  odds: {colour: "#0b7078", icon: percent}
  combat: {colour: "#b3122b", icon: swords}
  weapons: {colour: "#5d3b9c", icon: crosshair}
  encounters: {colour: "#a35500", icon: radar}
  health: {colour: "#1d7044", icon: heart-pulse}
  skills: {colour: "#5d3b9c", icon: graduation-cap}
  conversion: {colour: "#0b7078", icon: arrow-left-right}
  comparison: {colour: "#a35500", icon: arrow-left-right}   # a block again, from a second system
  party: {colour: "#8f2a6e", icon: users}
  society: {colour: "#8f2a6e", icon: landmark}
  worlds: {colour: "#5d3b9c", icon: globe}
  trade: {colour: "#1d7044", icon: coins}
  travel: {colour: "#0b7078", icon: rocket}
  space-combat: {colour: "#b3122b", icon: rocket}
  ship-damage: {colour: "#a35500", icon: flame}
  character: {colour: "#1b5f96", icon: user-round}
  ship: {colour: "#a35500", icon: rocket}
  creature: {colour: "#1d7044", icon: paw-print}
  gear: {colour: "#0b7078", icon: backpack}
  world: {colour: "#5d3b9c", icon: globe}

# By block, in place of its topic's.
blocks:
  task-difficulty: {icon: target}
  effect: {icon: gauge}
  outcome-split: {icon: chart-pie}
  pick-difficulty: {icon: sliders-horizontal}
  boon-bane: {icon: scale}
  situation-dms: {icon: diff}
  ladder-notes: {colour: "#3d4f66", icon: list}   # these three are for both ladders, so in the hue of neither
  ladder-steps: {colour: "#3d4f66"}
  ladder-shifts: {colour: "#3d4f66", icon: chevrons-up-down}
  shifts: {icon: chevrons-up-down}
  characteristic-dms: {icon: dumbbell}
  task-chains: {icon: link}
  opposed-checks: {icon: arrow-right-left}
  assist-odds: {icon: handshake}
  pace-odds: {icon: timer}
  mishaps: {icon: triangle-alert}
  specialities: {icon: git-fork}
  encounter-dms: {icon: mountain}
  encounter-odds: {icon: binoculars}
  attitudes: {icon: message-circle}
  animal-reactions: {icon: paw-print}
  radiation: {icon: radiation}
  radiation-sources: {icon: atom}
  radiation-odds: {icon: hourglass}
  first-aid-odds: {icon: briefcase-medical}
  waking-odds: {icon: eye}
  combat-round: {icon: refresh-cw}
  attack-dms: {icon: crosshair}
  attack-odds: {icon: skull}
  weapon-range: {icon: ruler}
  range-bands: {icon: ruler}
  cover: {icon: shield}
  reactions: {icon: zap}
  damage: {icon: droplet}
  jump: {icon: orbit}
  passage: {icon: ticket}
  starports: {icon: tower-control}
  atmospheres: {icon: wind}
  hydrographics: {icon: droplets}
  population: {icon: users}
  law-level: {icon: gavel}
  tech-level: {icon: cpu}
  how-to-roll: {icon: dices}
  action-types: {icon: footprints}
  grapple-results: {icon: hand-grab}
  armour: {icon: shield}   # from here on, on cards
  weapon-details: {icon: crosshair}
  ammunition: {icon: target}
  careers: {icon: medal}
  study: {icon: book-open}
  money: {icon: coins}
  gear: {icon: backpack}
  contacts: {icon: users}
  notes: {icon: pencil}
  dice: {icon: dices}
  price: {icon: coins}
  ship-crew: {icon: users}
  ship-systems: {icon: cpu}
  critical-tracks: {icon: flame}
  manifest: {icon: package}
  traits: {icon: list}
  amber-zone: {colour: "#a35500", icon: triangle-alert}
  red-zone: {colour: "#b3122b", icon: octagon-x}
  blue-zone: {colour: "#1b5f96", icon: info}
  bans: {icon: gavel}
  jump-times: {icon: timer}
  neighbours: {icon: orbit}
  star-system: {icon: sun}

type:
  screen: {most: 16}
  cheatsheet: {most: 13}

spacing:
  row: 0.13
  cell: 0.4
  block: 0.85
  gutter: 1.3

roles:
  masthead: {colour: banner-text, fill: banner, shape: cut, padding: [0.17, 0], rule: {thickness: 0.11}}
  tab: {size: 0.86, colour: reversed, fill: band, shape: hex, rule: none}
  aside: {colour: banner-muted}
  name: {colour: banner-text, fill: banner, shape: cut, rule: {thickness: 0.14}}
  tag: {face: heading, size: 0.75, colour: ink, fill: tint}
  cover: {colour: banner-text, fill: banner, padding: [0.16, 0.6], rule: {colour: minus}}

  title: {size: 1, colour: reversed, fill: band, shape: tab, padding: [0.1, 0.4], rule: {thickness: 0.09, colour: band}}
  reference: {fill: none, padding: [0.1, 0]}
  card-title: {colour: hue, fill: none, shape: box, padding: [0.06, 0], rule: {thickness: 0.07}}

  note: {padding: [row, cell]}
  lead: {fill: tint}
  footnote: {padding: [0.04, cell]}
  item: {padding: [row, cell], rule: none}
  marker: {colour: hue}

  cell: {rule: none}
  group: {padding: [row, 0.3], rule: {colour: hairline}}
  stripe: {fill: stripe}
  marked-header: {colour: reversed, fill: band}

  dice: {face: bold, rule: {thickness: 0.06}}
  plus: {face: bold, colour: plus}
  minus: {face: bold, colour: minus}

  scale-extent: {padding: [0.08, 0.3]}
  step: {fill: tint, shape: arrow, padding: [0.25, 0.33], rule: none}
  step-number: {face: heading, size: 0.9, colour: reversed, fill: band, shape: hex}
  track: {rule: {colour: ink}}
  pencil: {size: 1.55, padding: [0.15, 0], rule: {colour: hairline}}
  score: {size: 1.3, fill: tint, shape: hex}
