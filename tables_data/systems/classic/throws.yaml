# Our own labels. With no DM for characteristics, these are levels of skill.
yardsticks:
  typical: +1
  expert: +3

blocks:
  effect: null
  outcome-split: null
  pick-difficulty: {topic: Throws}
  task-difficulty:
    dms: -4 to 5
    marked: 1
    lead: [rule]
    text:
      rule: Each situation names its own throw and DMs. Roll {dice}, add the DMs, and equal or beat it.
