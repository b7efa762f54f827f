export interface Size {
  width: number;
  height: number;
}

export interface Box extends Size {
  left: number;
  top: number;
}

export interface Shape extends Size {
  id: string;
  after: string[];
}

/** What the layout places as one: a card, or a grid of cards. It takes its first card's id. */
export interface Block extends Shape {
  /** From the block's own corner. */
  cards: Map<string, Box>;
}

const GAP = 10;

/** Cards with the same arrows in and out would stand in one row. If that is wider than `room`, they form a grid. */
export function toBlocks(shapes: Shape[], room: number): Block[] {
  const alike = new Map<string, Shape[]>();
  for (const shape of shapes) {
    const before = shapes.filter(({ after }) => after.includes(shape.id)).map(({ id }) => id);
    const arrows = JSON.stringify([shape.after.toSorted(), before]);
    alike.set(arrows, [...(alike.get(arrows) ?? []), shape]);
  }
  const blocks = [...alike.values()].flatMap((row) => {
    const fitting = Math.floor((room - GAP) / (Math.max(...row.map(({ width }) => width)) + GAP));
    return row.length > Math.max(fitting, 3) ? toGrid(row, Math.max(fitting, 1)) : row.map(toSingle);
  });
  // Whatever waits for one card of a grid waits for all, and so for the first.
  const ids = new Set(blocks.map(({ id }) => id));
  return blocks.map((block) => ({ ...block, after: block.after.filter((id) => ids.has(id)) }));
}

function toSingle(shape: Shape): Block {
  return { ...shape, cards: new Map([[shape.id, { left: 0, top: 0, width: shape.width, height: shape.height }]]) };
}

function toGrid(shapes: Shape[], columns: number): Block {
  const step = Math.max(...shapes.map(({ width }) => width)) + GAP;
  const cards = new Map<string, Box>();
  let top = GAP;
  for (let start = 0; start < shapes.length; start += columns) {
    const row = shapes.slice(start, start + columns);
    row.forEach(({ id, width, height }, column) => cards.set(id, { left: GAP + column * step, top, width, height }));
    top += Math.max(...row.map(({ height }) => height)) + GAP;
  }
  return { ...(shapes[0] as Shape), width: GAP + columns * step, height: top, cards };
}
