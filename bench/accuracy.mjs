// How often `plan` is right on public projects. `BENCH_PLANS` names a folder that has each labelled repository as
// `owner+name`, cloned whole and checked out at its commit.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { judge } from "./support/labels.mjs";
import { CLI, sandbox } from "./support/sandbox.mjs";
import { row } from "./support/table.mjs";

export function measure() {
  const folder = process.env.BENCH_PLANS;
  if (!folder) return [["Nothing, since `BENCH_PLANS` is not set", "", "", ""]];
  const { env } = sandbox();
  const lines = readFileSync(new URL("plan-labels.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const projects = lines.map((line) => {
    const { repo, commit, epics } = JSON.parse(line);
    const cwd = join(folder, repo.replace("/", "+"));
    const { stdout, error } = spawnSync(process.execPath, [CLI, "plan", "--json"], { cwd, env, maxBuffer: 2 ** 28 });
    assert.ok(!error, `Check out ${repo} at ${commit} in ${cwd}.`);
    // A plan that is refused builds nothing, and is judged for that.
    return judge(epics, JSON.parse(stdout).tasks ?? []);
  });
  const stories = projects.flat();
  const share = (what, all, isCounted, atMost) => {
    const count = all.filter(isCounted).length;
    return row(what, (100 * count) / all.length, "%", { atMost, detail: `${count} of ${all.length}` });
  };
  const isWrong = ({ isRight }) => !isRight;
  return [
    share("Stories that are wrong", stories, isWrong, 2),
    share(
      "Of those to be built",
      stories.filter(({ isToBuild }) => isToBuild),
      isWrong,
    ),
    share("Wrongly built or left out", stories, ({ isChosenRight }) => !isChosenRight),
    share("Wrongly built", stories, ({ isUnwanted }) => isUnwanted),
    share("Started early", stories, ({ isEarly }) => isEarly),
    share("Projects with a story that is wrong", projects, (verdicts) => verdicts.some(isWrong)),
  ];
}
