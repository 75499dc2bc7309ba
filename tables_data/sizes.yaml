# Every size that has a name. Any of them takes the suffix -portrait or -landscape.
# `label` is what printing advice calls it. `parts` divides whatever paper is in use.
paper:
  a4: {size: 210x297mm, label: A4}
  letter: {size: 8.5x11in, label: Letter}
  a3: {size: 297x420mm, label: A3}
  a5: {size: 148x210mm, label: A5}
  legal: {size: 8.5x14in, label: Legal}
  tabloid: {size: 11x17in, label: Tabloid}
card:
  poker: {size: 2.5x3.5in}
  trading: {size: 63x88mm}
  bridge: {size: 2.25x3.5in}
  tarot: {size: 2.75x4.75in}
  3x5: {size: 3x5in}
  4x6: {size: 4x6in}
  a6: {size: 105x148mm, label: A6}
  a7: {size: 74x105mm, label: A7}
panel:
  square-210mm: {size: 210x210mm}
  square-8.5in: {size: 8.5x8.5in}
  half-letter: {size: 5.5x8.5in}
poster:
  a2: {size: 420x594mm, label: A2}
  a1: {size: 594x841mm, label: A1}
  a0: {size: 841x1189mm, label: A0}
sheet:
  full-page: {parts: 1}
  half-page: {parts: 2}
