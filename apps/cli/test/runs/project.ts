import { nodeHost, resume, run } from "@bmad/sdk";
import { shellAgent, shopFiles } from "../../../../packages/runner/test/shop.js";
import { sandbox } from "../harness.js";

export { EPICS, epicsText, isAlive, PRD, statuses } from "../../../../packages/runner/test/shop.js";

/** The shop with a `swarm.yaml`, for what takes the CLI or the settings. The rules of a run are tested in `runner`. */
export function project({ stories = { 1.1: [] }, agent = "", config = {}, files = {}, empty = false } = {}) {
  const box = sandbox();
  const { command, ...shell } = shellAgent(box.base, agent);
  const { run: runSettings, parallel = 2, delivery = false, methodology, ...rest } = config;
  const settings = {
    methodology: {
      phases: { implementation: { parallel_devs: parallel }, delivery: { enabled: delivery } },
      ...methodology,
      // The shell agent writes no tests.
      quality: { require_proof: false, ...methodology?.quality },
    },
    run: { runtime: "command", command, test: "sh test.sh", max_attempts: 2, ...runSettings },
    ...rest,
  };
  box.write({ "swarm.yaml": JSON.stringify(settings, null, 2) });
  if (empty) box.git("init", "--quiet", "--initial-branch=main");
  else {
    box.write({ ...shopFiles(stories), ...files });
    box.commit("Plan");
  }

  const sdkHost = nodeHost(box.host);
  return {
    ...box,
    ...shell,
    sdkHost,
    run: (input = {}, controls = {}) => run(sdkHost, input, controls),
    resume: (input = {}, controls = {}) => resume(sdkHost, input, controls),
    filesOn: (branch) => box.git("ls-tree", "-r", "--name-only", branch).split("\n"),
  };
}
