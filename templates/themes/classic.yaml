# Every other theme extends this one, so it states every setting.
description: Black on white with one red accent, and odds shaded in blue

colours:
  paper: "#ffffff"
  ink: "#16181d"
  muted: "#565b64"      # column headings, notes and credits
  accent: "#c0122c"     # titles and the band under them
  hairline: "#c9cdd3"
  odds: "#86bcd9"       # the shade of a certainty; lesser chances fade to the paper
  bar: "#2f7fab"
  banner: "#15181d"     # these four are used by starport's roles
  stripe: "#f0f2f4"
  plus: "#0d6b3f"
  minus: "#b3122b"
  water: "#2473ad"      # from here on, for maps
  route: "#45ab78"
  amber-zone: "#e59400"
  red-zone: "#c4122c"
  blue-zone: "#2a62d4"
  region-1: "#6a45ad"
  region-2: "#0b7580"
  region-3: "#ad2f7c"
  region-4: "#66741a"
  region-5: "#8a5a2b"
  region-6: "#44598a"

fills: true
hues: false
icons: true             # for the `topics` and `blocks` that a theme gives one
backdrop: none
typeface: source-sans

# Body text in points: never below `least`, never above `most`.
# `panels: auto` uses the fewest panels that reach `target`.
type:
  screen: {least: 9, target: 11, most: 14}
  players: {least: 16, target: 16, most: 24}
  cheatsheet: {least: 7, target: 9, most: 12}
  cards: {least: 7, target: 7.75, most: 12}   # `target` is for poker cards, and grows with the size

# In multiples of the body size.
spacing:
  leading: 1.17
  row: 0.15       # above and below the text of a table row
  cell: 0.36      # left and right of it
  block: 1.0      # between blocks
  gutter: 1.6     # between columns
  tile: 0.09      # between shaded cells
  cards: 0.68     # cards, though not full sheets, have this share of the space

# What a role leaves out comes from its parent, or else is plain text with no padding, fill or rule.
# Sizes and lengths are multiples of the body size, or on a masthead, of the title's size.
roles:
  masthead: {face: heading, padding: [0.02, 0], rule: {thickness: 0.12, colour: band}}
  tab: {colour: paper, fill: band}
  aside: {face: regular, size: 0.5, colour: muted}
  cover: {face: heading, padding: [0.2, 0], rule: {thickness: 0.1, colour: band}}
  name: {face: heading, rule: {thickness: 0.17, colour: band}}
  tag: {face: bold, size: 0.68}

  title: {face: heading, size: 1.15, colour: accent, padding: [0.06, 0], rule: {thickness: 0.08}}
  reference: {face: regular, size: 0.89, colour: muted}
  card-title: {size: 1, colour: ink}
  card-reference: {face: regular, size: 0.89, colour: muted}

  note: {padding: [row, 0]}
  footnote: {size: 0.89, colour: muted, padding: [0.04, 0]}   # 8 pt under 9 pt, and 6 under 7
  credit: {colour: muted}
  item: {padding: [row, 0], rule: {thickness: 0.04, colour: hairline}}
  marker: {face: bold, colour: accent}
  ruled: {size: 1.9, rule: {thickness: 0.04, colour: hairline}}

  cell: {padding: [row, cell], rule: {thickness: 0.04, colour: hairline}}
  label: {face: bold}
  heat: {padding: [row, half-cell]}
  stripe: {fill: none}
  marked: {face: bold}
  impossible: {colour: muted}
  header: {face: bold, size: 0.89, colour: muted, padding: [row, 0]}
  marked-header: {colour: paper, fill: accent}

  chart: {padding: [row, 0]}
  axis: {size: 0.89, colour: muted, rule: {thickness: 0.06}}
  bar-shape: {size: 0.8, fill: bar, rule: {thickness: 0.05, colour: bar}}

  dm: {face: bold, size: 1.15}
  step: {padding: [row, cell], rule: {thickness: 0.04, colour: hairline}}
  step-number: {face: bold, colour: accent}
  scale: {face: bold, padding: [row, half-cell]}
  scale-extent: {face: bold, size: 0.89, colour: muted, padding: [0.08, half-cell]}
  track: {size: 0.85, padding: [0.1, 0], rule: {thickness: 0.07, colour: muted}}

  stat: {face: bold, size: 0.89, colour: muted}
  score: {face: heading, size: 1.4}
  pencil: {size: 1.35, padding: [0.05, 0], rule: {thickness: 0.06, colour: muted}}
