import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { expect, it } from "vitest";
import { routeNeverRegistered, scenarioFile } from "./acceptance/faults.js";
import { runCli, startCli } from "./support/cli.js";
import { createReferenceApp } from "./support/reference-app.js";

const GUIDE = readFileSync(new URL("../docs/getting-started.md", import.meta.url), "utf8");
const [, SECTION = ""] = /^## From a plan to a merged epic\n(.*?)^## /ms.exec(GUIDE) ?? [];
const COMMANDS = [...SECTION.matchAll(/```sh\n(.*?)\n```/gs)].flatMap(([, block]) =>
  block.split("\n").map((line) => line.replace(/ +#.*/, "")),
);

it("takes the reference app from init to a previewed, merged epic", { timeout: 900_000 }, async () => {
  const app = createReferenceApp({ delivery: true, browser: true });
  app.script("qa", scenarioFile(1, 1, [routeNeverRegistered]));
  let previewed: unknown;

  for (const command of COMMANDS) {
    const [program, ...args] = command.split(" ");
    if (program !== "bmad-swarm") execFileSync("/bin/sh", ["-c", command], { cwd: app.project, env: app.env });
    else if (args[0] === "preview") {
      const preview = startCli(app, args);
      const [line] = await once(createInterface({ input: preview.child.stdout }), "line");
      previewed = await (await fetch(`${/http\S+/.exec(line)?.[0]}/api/rooms/1/equipment`)).json();
      preview.child.kill("SIGINT");
      await preview.finished;
    } else {
      const { exitCode, stdout, stderr } = await runCli(app, ...args);
      expect(exitCode, `${command}\n${stderr}\n${stdout}`).toBe(0);
    }
  }

  expect(previewed).toEqual([]);
  expect(app.git("ls-files", "backend/migrations", "e2e")).toMatch(/004_[^]*epic-1\.scenario\.mjs/);
  expect((await runCli(app, "status")).stdout).toContain("3 of 6 done (3 proven)");
});
