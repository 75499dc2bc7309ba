// Which panel each chosen block is on, and the edits that put one somewhere else.

export const PLAYERS = "players";

/** A pinned block is on its panel at once. The others are where the last preview had them. */
export function arrange({ form: { blocks, arrangement }, preview }) {
  const { document, names, count } = arrangement;
  const laid = preview?.placement?.document === document ? preview.placement : null;
  const chosen = blocks.filter((block) => block.on);
  const isKnown = Boolean(laid || names.length);
  const length = isKnown ? Math.max(count ?? laid.blocks.length, ...chosen.map((block) => block.panel ?? 0)) : 1;
  const panels = Array.from({ length }, (_, at) => ({
    number: at + 1,
    name: names[at] ?? "",
    printed: laid?.titles[at] ?? "",
    blocks: [],
  }));
  const unprinted = [];
  let number = 1;
  for (const block of chosen) {
    const found = panels.filter((_, at) => laid?.blocks[at]?.includes(block.id)).map((panel) => panel.number);
    const on = block.panel && isKnown ? [block.panel] : found;
    if (!on.length && laid?.unprinted.includes(block.id)) {
      unprinted.push(block);
    } else {
      number = on[0] ?? number; // One that is not laid out yet waits with the block before it.
      panels[number - 1].blocks.push({ ...block, numbers: on });
    }
  }
  return { isKnown, panels, unprinted, players: arrangement.players };
}

const ids = (blocks) => blocks.map((block) => block.id);

/** For the server, which keeps the blocks there. One that runs on to a second panel must stay free to. */
export const shown = ({ panels, unprinted }) => ({
  panels: panels.map(({ blocks }) => ids(blocks.filter((block) => block.numbers.length === 1))),
  unprinted: ids(unprinted),
});

/** `from` and `to` are each a panel's number or PLAYERS. With no block to go `before`, it goes last. */
export function moving(places, { block, from, to, before = null }) {
  if (to === PLAYERS) return { do: "show-players", block, before, shown: from === PLAYERS ? null : shown(places) };
  if (places.isKnown || from === PLAYERS) {
    return { do: "place", block, panel: to, before, shown: shown(places), "from-players": from === PLAYERS };
  }
  const others = ids(places.panels[0].blocks).filter((id) => id !== block);
  return { do: "move", block, position: before ? others.indexOf(before) : others.length };
}

/** Its group, its index there and the group's ids. A block that found no room is after the last panel's. */
export function locate({ panels, players }, block, side) {
  const panel = panels.find(({ blocks }) => ids(blocks).includes(block)) ?? panels.at(-1);
  const list = ids(side === PLAYERS ? players : panel.blocks);
  return { group: side === PLAYERS ? PLAYERS : panel.number, at: list.includes(block) ? list.indexOf(block) : list.length, list };
}

/** Where one step up or down takes it, which past a panel's end is the next panel. Null at the very end. */
export function stepped(places, block, side, step) {
  const { group, at, list } = locate(places, block, side);
  const move = { block, from: group, to: group };
  if (list[at + step]) return { ...move, before: list[step < 0 ? at - 1 : at + 2] };
  const next = group !== PLAYERS && places.panels[group - 1 + step];
  return next ? { ...move, to: next.number, before: step < 0 ? null : next.blocks[0]?.id } : null;
}
