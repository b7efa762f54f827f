import { expect, it } from "vitest";
import { defaultModel, permissionsFor, runtimeOfRole } from "../src/config/agent-options.js";
import { phaseOptions, planOptions } from "../src/config/plan-options.js";
import { commitOptions, settingsOf } from "../src/config/run-options.js";
import { swarmConfigSchema } from "../src/index.js";

const config = (value = {}) => swarmConfigSchema.parse(value);

it("gives the runner times in milliseconds, and no blank command", () => {
  const run = { task_timeout: "90s", budget_time: "2h", test: " ", checks: { lint: "make lint", types: "" } };
  const settings = settingsOf(config({ run }));
  expect(settings).toMatchObject({ timeoutMs: 90_000, budgetMs: 7_200_000, test: undefined });
  expect(settings.checks).toEqual({ lint: "make lint" });
});

it("leaves a disabled agent off the team", () => {
  const [all, some] = [{}, { qa: { enabled: false } }].map((agents) => settingsOf(config({ agents })).team);
  expect(all.filter((role) => !some.includes(role))).toEqual(["qa"]);
});

it("switches a phase off under its name in each preset", () => {
  const methodology = { phases: { design: { enabled: false } } };
  expect(phaseOptions(config({ methodology })).disabled).toEqual(["design", "solutioning"]);
});

it("passes on the plan's paths and the rules for commits", () => {
  const given = config({ artifacts: { sprint_status: "s.yaml" }, git: { sign_off: true, commit_msg_hook: false } });
  expect(planOptions(given)).toEqual({ artifactsDir: "./artifacts", paths: { sprintStatus: "s.yaml" } });
  expect(commitOptions(given)).toEqual({ signOff: true, hook: false });
});

it("gives an agent its own runtime, and Claude Code's short names for models to no other", () => {
  const given = config({
    run: { runtime: "claude" },
    agents: { qa: { runtime: "codex" } },
    defaults: { model: "opus" },
  });
  expect(["qa", "developer"].map((role) => runtimeOfRole(given, role).name)).toEqual(["codex", "claude"]);
  expect(["codex", "claude"].map((runtime) => defaultModel(given, runtime))).toEqual([undefined, "opus"]);
});

it("lets agents run the tests, whatever else they may do", () => {
  const permissions = permissionsFor(config({ run: { permissions: ["read"], test: "make test" } }));
  expect(permissions).toEqual(["read", "shell:make test", "shell:bmad-swarm prove"]);
});
