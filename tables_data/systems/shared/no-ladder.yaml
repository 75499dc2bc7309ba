# Merged over foundation.yaml for a system that gives `throws`, and names no difficulties.
blocks:
  task-difficulty: {title: Chance of each throw, topic: Throws, source: Computed from the dice}
  effect: {topic: Throws}
  outcome-split: {source: Computed from the dice and outcomes}
  pick-difficulty: {title: "Which throw should I set?", source: Computed from the dice}
