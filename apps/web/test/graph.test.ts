import * as fc from "fast-check";
import { expect, it } from "vitest";
import { layOut } from "../src/runs/graph/layout.js";
import { toNodes } from "../src/runs/graph/nodes.js";

/** Each task waits for earlier ones only, but its epic is any, so epics may wait for each other. */
const plans = fc
  .array(fc.record({ epic: fc.integer({ min: 1, max: 6 }), needs: fc.array(fc.nat(), { maxLength: 3 }) }), {
    minLength: 1,
    maxLength: 40,
    size: "max",
  })
  .map((drafts) =>
    drafts.map(({ epic, needs }, index) => ({
      id: `task-${index}`,
      story: `${epic}.${index}`,
      blockedBy: index === 0 ? [] : needs.map((need) => `task-${need % index}`),
    })),
  );

it("draws every task once, with a path for each dependency, and no card over another", async () => {
  const property = fc.property(plans, (tasks) => {
    const nodes = toNodes(tasks);
    expect(nodes.flatMap((node) => node.tasks)).toHaveLength(tasks.length);
    const nodeOf = (id) => nodes.find((node) => node.tasks.some((task) => task.id === id));
    for (const { id, blockedBy } of tasks) {
      const reached = new Set([nodeOf(id)]);
      for (const { after } of reached) for (const next of after) reached.add(nodes.find((node) => node.id === next));
      expect(blockedBy.filter((need) => !reached.has(nodeOf(need)))).toEqual([]);
    }
    const boxes = [
      ...layOut(
        nodes.map((node) => ({ ...node, width: 200, height: 50 })),
        700,
      ).boxes.values(),
    ];
    const overlap = (a, b) => a !== b && Math.abs(a.left - b.left) < 200 && Math.abs(a.top - b.top) < 50;
    expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

it("leaves out an edge that others imply", () => {
  const tasks = [
    { id: "a", blockedBy: [] },
    { id: "b", blockedBy: ["a"] },
    { id: "qa", blockedBy: ["a", "b"] },
  ];
  expect(toNodes(tasks).map(({ after }) => after)).toEqual([[], ["a"], ["b"]]);
});

it("sets a wide row of independent tasks in a grid, in the plan's order, with one arrow out", () => {
  const stories = Array.from({ length: 20 }, (_, index) => ({ id: `story-${index}`, after: [] }));
  const shapes = [...stories, { id: "qa", after: stories.map(({ id }) => id) }];
  const { width, boxes, edges } = layOut(
    shapes.map((shape) => ({ ...shape, width: 200, height: 50 })),
    700,
  );
  const asRead = [...boxes].toSorted(([, a], [, b]) => a.top - b.top || a.left - b.left).map(([id]) => id);
  expect(asRead).toEqual(shapes.map(({ id }) => id));
  expect(width).toBeLessThanOrEqual(700);
  expect(edges).toHaveLength(1);
});
