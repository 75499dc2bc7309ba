extends: starport
description: Black line work with no fills, for laser printers and photocopies
fills: false
hues: false
colours:
  muted: "#444444"
  ink: "#000000"
  accent: "#000000"
  hairline: "#b4b4b4"
  bar: "#000000"
  plus: "#000000"
  minus: "#000000"
  water: "#000000"
  route: "#8c8c8c"
  amber-zone: "#000000"
  red-zone: "#000000"
  blue-zone: "#000000"
  region-1: "#444444"
  region-2: "#444444"
  region-3: "#444444"
  region-4: "#444444"
  region-5: "#444444"
  region-6: "#444444"
# Hairlines do the work of the stripes.
roles:
  score: {rule: {colour: muted}}
  cell: {rule: {colour: hairline}}
  item: {rule: {colour: hairline}}
  step: {rule: {colour: ink}}
  note: {padding: [row, 0]}
  footnote: {padding: [0.04, 0]}
