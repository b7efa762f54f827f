import dagre from "@dagrejs/dagre";
import { type Block, type Box, type Shape, type Size, toBlocks } from "./blocks.js";

interface Point {
  x: number;
  y: number;
}

type Axis = keyof Point;

export interface Layout extends Size {
  boxes: Map<string, Box>;
  /** Around each grid of cards. */
  frames: Box[];
  /** `ends` are the cards at either end. */
  edges: { ends: string[]; path: string }[];
}

const MARGIN = 16;

/** Top to bottom if that fits `room`, and otherwise whichever way is narrower: scrolling down is the easier. */
export function layOut(shapes: Shape[], room: number): Layout {
  const blocks = toBlocks(shapes, room - 2 * MARGIN);
  const down = along("y", blocks);
  if (down.width <= room) return down;
  const across = along("x", blocks);
  return across.width < down.width ? across : down;
}

function along(axis: Axis, blocks: Block[]): Layout {
  const graph = new dagre.graphlib.Graph();
  const spacing = { nodesep: 14, ranksep: 32, edgesep: 8, marginx: MARGIN, marginy: MARGIN };
  const whole = { rankdir: axis === "y" ? "TB" : "LR", ...spacing, width: 0, height: 0 };
  const nodes = blocks.map((block) => ({ ...block, x: 0, y: 0 }));
  const links = nodes.flatMap((to) =>
    nodes.filter(({ id }) => to.after.includes(id)).map((from) => ({ from, to, label: { points: [] as Point[] } })),
  );
  graph.setGraph(whole);
  for (const node of nodes) graph.setNode(node.id, node);
  for (const { from, to, label } of links) graph.setEdge(from.id, to.id, label);
  // It writes its results into the objects that it was given. Its search for fewer crossings would reverse the plan's order.
  dagre.layout(graph, { disableOptimalOrderHeuristic: true });

  const boxOf = ({ x, y, width, height }: Point & Size): Box => ({
    left: x - width / 2,
    top: y - height / 2,
    width,
    height,
  });
  const boxes = nodes.flatMap((node) => {
    const { left, top } = boxOf(node);
    return [...node.cards].map(([id, card]) => [id, { ...card, left: left + card.left, top: top + card.top }] as const);
  });
  return {
    width: whole.width,
    height: whole.height,
    boxes: new Map(boxes),
    frames: nodes.filter(({ cards }) => cards.size > 1).map(boxOf),
    edges: links.map(({ from, to, label }) => {
      const between = label.points.slice(1, -1);
      const route = [port(from, to, axis), ...(between.length > 1 ? between : []), port(to, from, axis)];
      return { ends: [...from.cards.keys(), ...to.cards.keys()], path: curveThrough(route, axis) };
    }),
  };
}

/** The middle of the side of a node that faces another. */
function port(node: Point & Size, toward: Point, axis: Axis): Point {
  const reach = (axis === "y" ? node.height : node.width) / 2;
  return { x: node.x, y: node.y, [axis]: node[axis] + Math.sign(toward[axis] - node[axis]) * reach };
}

function curveThrough(points: Point[], axis: Axis): string {
  const segments = points.map(({ x, y }, index) => {
    const last = points[index - 1];
    if (!last) return `M${x},${y}`;
    const [midX, midY] = [(last.x + x) / 2, (last.y + y) / 2];
    return axis === "y" ? `C${last.x},${midY} ${x},${midY} ${x},${y}` : `C${midX},${last.y} ${midX},${y} ${x},${y}`;
  });
  return segments.join("");
}
