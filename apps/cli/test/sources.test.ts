import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, it } from "vitest";
import { sandbox } from "./harness.js";

function remote(files) {
  const upstream = sandbox(files);
  upstream.commit();
  return { ...upstream, url: `git+file://${upstream.root}`, head: () => upstream.git("rev-parse", "HEAD") };
}

it("lists and shows across every source, then again with neither the remote nor git", async () => {
  const team = remote({ "agents/pm.md": "Team", "tasks/ship.md": "# Ship it" });
  const box = sandbox({
    "swarm.yaml": `sources:\n  remotes: ["${team.url}"]\n`,
    "bmad/agents/pm.md": "Project",
    "bmad/agents/broken.md": "---\na: b: c\n---\nx",
    "../home/.bmad/agents/pm.md": "User",
  });
  const { json } = await box.cli("list", "--json");
  expect(json.resources[0]).toMatchObject({
    name: "pm",
    source: "project",
    path: "bmad/agents/pm.md",
    shadows: [{ source: "user" }, { source: "git", remote: team.url, commit: team.head() }],
  });
  expect(json.diagnostics).toMatchObject([{ code: "invalid-frontmatter", file: "bmad/agents/broken.md", line: 2 }]);

  rmSync(team.root, { recursive: true });
  rmSync(join(box.bin, "git"));
  const [tasks, strict, broken] = await Promise.all([
    box.cli("list", "tasks"),
    box.cli("show", "pm", "--mode", "strict", "--json"),
    box.cli("show", "broken"),
  ]);
  expect(tasks.stdout).toMatch(/custom\/ship +git +Ship it/);
  expect(strict.json).toMatchObject({ name: "pm", source: "git", content: "Team", diagnostics: [] });
  expect(broken).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("bmad/agents/broken.md:2") });
});

it("works at once after a kill during a clone", async () => {
  const team = remote({ "agents/pm.md": "Team" });
  const box = sandbox({
    "swarm.yaml": `sources:\n  remotes: ["${team.url}"]\n`,
    // git runs this on the serving side, once the fetch is under way.
    "../pack.sh": 'touch "$HOME/packing"; while [ -e "$HOME/hold" ]; do sleep 0.05; done; exec "$@"\n',
    "../home/hold": "",
  });
  box.write({ "../gitconfig": `[uploadpack]\npackObjectsHook = sh ${box.base}/pack.sh\n` });
  box.env.GIT_CONFIG_GLOBAL = join(box.base, "gitconfig");
  const { child, finished } = box.start("list");
  await expect.poll(() => box.read("../home/packing"), { timeout: 30_000 }).toBe("");
  child.kill("SIGKILL");
  await finished;
  rmSync(join(box.home, "hold"));

  expect((await box.cli("show", "pm", "--json")).json).toMatchObject({ source: "git", content: "Team" });
});

it("SIGTERM ends a fetch that is under way", async () => {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const remote = `git+http://127.0.0.1:${server.address().port}/team.git`;
  const { child } = sandbox({ "swarm.yaml": `sources: {remotes: ["${remote}"]}` }).start("list");
  const [socket] = await once(server, "connection");
  socket.resume();
  child.kill("SIGTERM");
  await expect.poll(() => socket.destroyed, { timeout: 20_000 }).toBe(true);
  server.close();
});
