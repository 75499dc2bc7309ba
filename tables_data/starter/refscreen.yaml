# A refscreen project. `refscreen build` makes every document below, in output/.
# `refscreen check` finds mistakes without building; `refscreen list` shows the choices.
format: 1
# title: Spinward Nights     # printed on every document
system: mgt2                 # `refscreen list systems`, or a file of house rules
languages: [en]              # `refscreen list languages`; every document is made in each
paper: [a4, letter]          # the paper in your printer; one value or a list
theme: starport              # classic, low-ink, large-print, dark, or a theme file
tables: [house.yaml]         # your own: YAML, CSV, TSV, XLSX, or a folder or ZIP of CSV files
characters: [crew.yaml]      # YAML, pasted text, Foundry exports or spreadsheets
ships: [things.yaml]         # likewise creatures and gear; one file may hold them all
worlds: [worlds.yaml]        # or a sector from Traveller Map, with its XML beside it

# For two-sided printing; `refscreen calibrate` measures both.
# flip: long
# back-offset: 0,0

# Each document may override the settings above.
documents:
  screen:
    kind: screen
    preset: core             # `refscreen list presets`; or give your own list as `blocks`
    # add: [bar-rumours, party]
    # remove: [radiation, radiation-sources]
    # panels: 4
    # player-side: {title: Spinward Nights}

  cheatsheet:
    kind: cheatsheet

  # SYSTEM:ID borrows a block from any system; `beside` sets it next to the one before.
  utp-ugm:
    kind: cheatsheet
    title: UTP · UGM
    system: utp
    size: full-page-landscape
    blocks:
      - ladder-steps
      - utp:task-difficulty
      - {id: ugm:task-difficulty, beside: true}
      - utp:characteristic-dms
      - {id: ugm:characteristic-dms, beside: true}
      - ladder-shifts

  cards:
    kind: cards
    size: poker              # `refscreen list sizes`; half-page and full-page make sheets
    of: [characters, ships, creatures, gear]   # add worlds, for a card each
    # carried: true          # a card for each weapon and armour that characters carry
    # sheet: fold            # for a printer that prints one side only

  map:
    kind: map
    # subsector: A           # of a whole sector, which is otherwise an atlas
    # around: Tavrel         # or just a neighbourhood, with `jump: 2`
    # players: true          # without your notes, or anything tagged secret

  # run: {kind: trade, from: Tavrel, to: Oss}
