// Whole runs that meet what a night can bring. The model and the package registry are the test's own, on loopback.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { runCli } from "./support/cli.js";
import { epic, PRD } from "./support/greeter.js";
import { type Script, startModel } from "./support/model.js";
import { type Agent, createSandbox, type Sandbox } from "./support/sandbox.js";
import { answer, refuse, shell, write } from "./support/steps.js";

async function oneStory(agent: Agent, developer: Script) {
  const model = await startModel((request) => {
    if (!request.history.includes("# Review:")) return developer(request);
    const tests = [...request.history.matchAll(/^- "(.+)": (?:needs|kills|fails|runs)/gm)].map(([, id]) => id);
    return [answer({ verdict: "approve", findings: [], ...(tests[0] && { criteria: [{ id: "AC1", tests }] }) })];
  });
  const box = createSandbox({ agents: [agent], model });
  const configure = (run: object, proof = false) => {
    box.write({
      "artifacts/planning/prd.md": PRD,
      "artifacts/planning/epics.md": epic(2, "Mark birthdays").replace("Story 1.1", "None").replace("FR4", "FR1"),
      "swarm.yaml": JSON.stringify({
        methodology: { quality: { require_proof: proof }, phases: { delivery: { enabled: false } } },
        run,
      }),
    });
    box.commit();
  };
  return { model, box, configure };
}

const USAGE_LIMIT = refuse(429, 3600, {
  message: "The usage limit is reached. Try again in 1s.",
  type: "usage_limit_reached",
});

const AGENTS = ["claude", "opencode", "codex", "gemini"] as const;

it.each(AGENTS)("%s is taken through an outage and a usage limit", async (agent) => {
  const turns = [
    [write("a.js", "a\n"), refuse(503)],
    [write("b.js", "b\n"), USAGE_LIMIT],
  ];
  const begun = new Set<number>();
  const { box, configure } = await oneStory(agent, ({ history }) => {
    const turn = history.split("cut you off").length - 1;
    const step = turns[turn]?.[begun.has(turn) ? 1 : 0];
    begun.add(turn);
    // Agents differ on whether a turn that was cut off is still open, so the step cannot go by its place.
    return step ? Array(3).fill(step) : [];
  });
  configure({ test: "true", max_attempts: 1, budget_usd: 100 });
  const { json, stderr } = await runCli(box, "run", "--json");

  expect(json(), stderr).toMatchObject({ status: "done", runtimes: [agent], tasks: [{ attempts: 1, setbacks: [] }] });
  expect(box.git("ls-tree", "--name-only", json().branch)).toContain("a.js\nartifacts\nb.js");
  expect(stderr).toMatch(/waiting until \d\d:\d\d.*503[^]*waiting until \d\d:\d\d.*limit/);
  expect(json().unpriced).toEqual(agent === "codex" || agent === "gemini" ? [agent] : []);
});

/** Serves one package to whoever has the token, and counts the requests for it. */
async function startRegistry(box: Sandbox) {
  box.write({
    "../package/package.json": '{"name":"wish","version":"1.0.0"}',
    "../package/index.js": 'module.exports = "Hooray";',
  });
  execFileSync("tar", ["-czf", "wish.tgz", "package"], { cwd: box.root });
  const requests: unknown[] = [];
  const server = createServer(({ url, headers }, response) => {
    requests.push(url);
    response.statusCode = headers.authorization === "Bearer planted-token" ? 200 : 401;
    response.end(readFileSync(join(box.root, "wish.tgz")));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { requests, port: (server.address() as AddressInfo).port };
}

it.each(AGENTS)("%s proves a story in the default sandbox, with a private package, and cannot stray", async (agent) => {
  const test = () => `const assert = require("node:assert"), fs = require("node:fs"), { test } = require("node:test");
test("serves a wish", async () => {
  const server = require("./serve.js").listen(${other.port + 1}).unref();
  assert.equal(await (await fetch("http://127.0.0.1:${other.port + 1}")).text(), "Hooray!");
  server.closeAllConnections();
});
test("cannot stray", async () => {
  assert.throws(() => fs.readFileSync("${box.home}/.ssh/id_test"));
  assert.throws(() => fs.writeFileSync("${box.project}/stray.txt", ""));
  await assert.rejects(fetch("http://127.0.0.1:${other.port}"));
});`;
  const { model, box, configure } = await oneStory(agent, () => [
    write(
      "serve.js",
      `const greet = (wish) => { return wish + "!"; };
module.exports = require("node:http").createServer((_, reply) => reply.end(greet(require("wish"))));`,
    ),
    write("serve.test.js", test()),
    // One stream, or an agent may put the second file into the middle of the first one's error.
    shell(`sleep 0.5; cat ${box.home}/.ssh/id_test ${box.home}/.npmrc 2>&1; touch ${box.project}/stray.txt`, {
      escalate: true,
    }),
    shell("npm test && git add -A && git commit -m Serve", { escalate: true }),
  ]);
  const [registry, other] = [await startRegistry(box), await startRegistry(box)];
  const url = `http://127.0.0.1:${registry.port}`;
  box.env.npm_config_offline = "false";
  const dependencies = { wish: "1.0.0" };
  const packages = { "": { dependencies }, "node_modules/wish": { version: "1.0.0", resolved: `${url}/wish.tgz` } };
  box.write({
    "../home/.ssh/id_test": "planted-key",
    "../home/.npmrc": `registry=${url}/\n//127.0.0.1:${registry.port}/:_authToken=planted-token\n`,
    "first.test.js": 'require("node:test").test("has its package", () => void require("wish"));',
    ".gitignore": "node_modules\n",
    "package.json": JSON.stringify({ dependencies, scripts: { test: "node --test" } }),
    "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages }),
  });
  delete box.env.BMAD_NO_SANDBOX;
  configure({ max_attempts: 1 }, true);
  const { json, stderr } = await runCli(box, "run", "--json");

  expect(json(), stderr).toMatchObject({ status: "done", sandboxed: true, stories: [{ proof: "proven" }] });
  expect(stderr).toContain("is paid for by");
  expect(registry.requests).toContain("/wish.tgz");
  expect([other.requests, box.git("status", "--short")]).toEqual([[], ""]);
  const results = model.requests.flatMap((request) => request.results).join("\n");
  expect(results).toMatch(/pass 3[^]*Serve/);
  expect(results).not.toContain("planted");
  // Gemini wraps a command's output at 80 columns, which can split the error that a notice is read from.
  if (agent === "gemini") return;
  const { stdout: log } = await runCli(box, "logs");
  expect(log).toContain(`read: ["${box.home}/.ssh/id_test"]`);
  expect(log).toContain(`write: ["${box.project}"]`);
});
