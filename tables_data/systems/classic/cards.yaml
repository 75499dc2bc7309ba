cards:
  difficulties: [6+, 8+, 10+, 12+]
  attack: 8+
