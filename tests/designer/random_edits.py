"""Files as people write them, and random edits to make to them."""

import random

from generator.designer.rewriting import rename_key

BLOCK = """\
# About the file
title: Café nights   # printed
empty:
documents:

  # The screen
  screen:   # ours
    kind: 'screen'
    blocks:
      # first
      - effect   # the one we forget
      - {id: dice, panel: 2}  # pinned
      - effect   # again
      -
      - - a  # inner
        - b
      - name: Odile # pilot
        # her age
        age: "34" #2 note
        skills: [Pilot-2, Vacc Suit-0]
    # panels: 4

  cards: {kind: cards, of: []}
long: words that run
  over two lines  # folded
rows:
- [1, same]  # one
- [1, same]  # two
- [1, same]
# The end
"""
FLOW = """\
---
blocks: [effect, dice,   # the usual
         # rarely
         cover, "healing",
         {id: range, panel: 2}]   # all
rows: [   # by roll
  [1, 'It''s 🙂'],  # low

  [2, [a, b]],
  [3, c: d],  # high
  # more to come
]
scores: { str: 7, dex: , end,  # tired
  int: 9 }
commas: [ a  # first
        , b  # second
        ]
...
"""
TEXTS = """\
notes: |   # kept
  One

    two
# between
folded: >-
    Three
    four

  # under
kept: |+
  Five

people:
  - notes: |2
        Six
      seven
    name: !!str 007
  - >
    Eight
  - "nine
    ten"  # quoted
last: |
  Eleven
"""
ALIASES = """\
name: &name Free Trader   # named
base: &base   # shared
  kind: screen
  add: &blocks [cover, dice]  # two
other: &other {size: a4, kind: cards}
documents:
  one: *base   # the same
  two:
    <<: *base  # inherits
    title: *name
  three: {<<: [*base, *other], add: []}
  four:
    blocks: *blocks
    list:
      - &first {id: a}  # anchored
      - *first
      - *name
"""
FILES = {
    "block": BLOCK.encode(),
    "four spaces": BLOCK.replace("  ", "    ")
    .replace("- name", "-   name")
    .replace("- - a", "-   - a")
    .encode(),
    "crlf and bom": BLOCK.replace("\n", "\r\n").encode("utf-8-sig"),
    "windows-1252": BLOCK.encode("cp1252"),
    "no last newline": BLOCK.removesuffix("\n# The end\n").encode(),
    "flow": FLOW.encode(),
    "texts": TEXTS.encode(),
    "ends in text": TEXTS.rstrip().encode(),
    "aliases": ALIASES.encode(),
    "list": b"# Crew\n- name: A  # first\n  age: 3\n\n- name: B\n  age: 3  # too\n",
    "json": b'{\n  "name": "A",\n  "skills": [\n    "Pilot"\n  ],\n  "age":3\n}\n',
}
ROW = "  - [{0}, Find {0}, Cr10, same]  # row\n"
CHARACTER = """\
  - name: Crew {0}  # ours
    upp: 777777
    age: 34
    skills: [Pilot-1, Skill {0}-1, Mechanic-0, Vacc Suit-1]
    weapons:
      - {{name: Blade, damage: 2D}}
    notes: |
      Owes money.
"""
LARGE = {
    "rows": ("rows:\n" + "".join(map(ROW.format, range(3000)))).encode(),
    "crew": ("characters:\n" + "".join(map(CHARACTER.format, range(500)))).encode(),
}
AWKWARD = (
    *("007", "no", "a: b", "#1", "Guard #2", "- x", "-1", "*x", "&x y", "!x", "? x", "a, b", "[x"),
    *("it's", '"so"', "back\\slash", "one\ntwo", "one\n\n#two\n", " one\ntwo", "end\n\n", "\n"),
    *("space ", " ", "", "🙂", "Ночь", "é", "a\tb", "a\xa0b", "a\u2028b", "\x07", "a\r\nb", "---"),
    *("...", "|", "x:", "utp:dice", "%", "effect", "same", "many words " * 12 + "end"),
)


def plain(value):
    if isinstance(value, dict):
        return {str(key): plain(item) for key, item in value.items()}
    return list(map(plain, value)) if isinstance(value, list) else str(value)


def collections(node):
    if not isinstance(node, str):
        yield node
        for item in [node[key] for key in sorted(node)] if isinstance(node, dict) else node:
            yield from collections(item)


def new_value(chance, depth=0):
    kind, size = chance.random(), chance.randrange(4)
    if kind < 0.6 or depth > 2:
        return chance.choice(AWKWARD)
    if kind < 0.8:
        return [new_value(chance, depth + 1) for _ in range(size)]
    return {chance.choice(AWKWARD): new_value(chance, depth + 1) for _ in range(size)}


def edit_at_random(tree, seed):
    chance = random.Random(seed)
    for _ in range(chance.randint(1, 4)):
        node = chance.choice(list(collections(tree)))
        action = chance.choice(("set", "add", "delete", "move", "move away")) if node else "add"
        if isinstance(node, dict):
            key, new_key = chance.choice(sorted(node) or [""]), chance.choice(AWKWARD)
            if action in ("set", "add"):
                node[key if action == "set" else new_key] = new_value(chance)
            elif action == "delete":
                del node[key]
            elif new_key not in node:
                rename_key(node, key, new_key)
        elif action == "add":
            node.insert(chance.randint(0, len(node)), new_value(chance))
        elif action == "set":
            node[chance.randrange(len(node))] = new_value(chance)
        else:
            item = node.pop(chance.randrange(len(node)))
            if action == "move away":
                node = chance.choice([one for one in collections(tree) if isinstance(one, list)])
            if action != "delete":
                node.insert(chance.randint(0, len(node)), item)
