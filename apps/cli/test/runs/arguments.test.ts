import { expect, test } from "vitest";
import { project } from "./project.js";

test.each([[["sh", "./judge.sh"]], [["sh", "-c", "cat > /dev/null; exec sh judge.sh"]]])(
  "a story cannot rewrite the script that the reviewer's own command %j names",
  async (command) => {
    const box = project({
      agent: '[ "$BMAD_AGENT" != developer ] || echo true > judge.sh',
      files: { "judge.sh": "exit 1" },
      config: { agents: { reviewer: { command } }, run: { max_attempts: 1 } },
    });
    expect((await box.run()).reason).toContain("protected files: judge.sh");
  },
);

test("a request that begins with a dash is not taken for flags", async () => {
  const box = project();
  const refused = await box.cli("run", "-v flag is broken");
  expect([refused.exitCode, refused.stderr]).toEqual([2, expect.stringContaining("`--`")]);
  const { json } = await box.cli("plan", "--json", "--entry", "bug", "--", "-v flag is broken");
  expect(json.tasks[0].id).toBe("fix");
});
