import dagre from "@dagrejs/dagre";

interface Size {
  width: number;
  height: number;
}

interface Point {
  x: number;
  y: number;
}

export interface Shape extends Size {
  id: string;
  after: string[];
}

export interface Layout extends Size {
  boxes: Map<string, Size & { left: number; top: number }>;
  edges: { from: string; to: string; path: string }[];
}

/** Top to bottom if that fits `room`, and otherwise whichever way is narrower: scrolling down is the easier. */
export function layOut(shapes: Shape[], room: number): Layout {
  const down = inDirection(shapes, "TB");
  if (down.width <= room) return down;
  const across = inDirection(shapes, "LR");
  return across.width < down.width ? across : down;
}

function inDirection(shapes: Shape[], rankdir: "TB" | "LR"): Layout {
  const graph = new dagre.graphlib.Graph();
  const size = { rankdir, nodesep: 14, ranksep: 32, edgesep: 8, marginx: 16, marginy: 16, width: 0, height: 0 };
  graph.setGraph(size);
  const nodes = shapes.map(({ id, width, height }) => ({ id, width, height, x: 0, y: 0 }));
  const links = shapes.flatMap(({ id, after }) => after.map((from) => ({ from, to: id, points: [] as Point[] })));
  for (const node of nodes) graph.setNode(node.id, node);
  for (const link of links) graph.setEdge(link.from, link.to, link);
  // It writes its results into the objects that it was given.
  dagre.layout(graph);

  const byId = new Map(nodes.map((node) => [node.id, node]));
  const axis = rankdir === "TB" ? "y" : "x";
  /** The middle of the side of a node that faces `toward`. */
  function port(id: string, toward: Point | undefined): Point {
    const { x = 0, y = 0, width = 0, height = 0 } = byId.get(id) ?? {};
    const sign = (toward?.[axis] ?? 0) > { x, y }[axis] ? 1 : -1;
    return axis === "y" ? { x, y: y + (sign * height) / 2 } : { x: x + (sign * width) / 2, y };
  }
  return {
    width: size.width,
    height: size.height,
    boxes: new Map(
      nodes.map(({ id, x, y, width, height }) => [id, { left: x - width / 2, top: y - height / 2, width, height }]),
    ),
    edges: links.map(({ from, to, points }) => {
      const between = points.slice(1, -1);
      const route = [port(from, between[0]), ...(between.length > 1 ? between : []), port(to, between.at(-1))];
      return { from, to, path: curveThrough(route, axis) };
    }),
  };
}

function curveThrough(points: Point[], axis: "x" | "y"): string {
  const segments = points.map(({ x, y }, index) => {
    const last = points[index - 1];
    if (!last) return `M${x},${y}`;
    const [midX, midY] = [(last.x + x) / 2, (last.y + y) / 2];
    return axis === "y" ? `C${last.x},${midY} ${x},${midY} ${x},${y}` : `C${midX},${last.y} ${midX},${y} ${x},${y}`;
  });
  return segments.join("");
}
