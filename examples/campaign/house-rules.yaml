# Every table, chance and card follows these, and marks what differs from the book.
format: 1
extends: mgt2
unskilled: {dm: -2}
difficulties:
  formidable: 13+

# No rule changes here: the screen shows only the chance to drop a target.
blocks:
  attack-odds: {dms: [], means: false, damage: [2D, 3D-3, 3D, 4D, 5D]}
