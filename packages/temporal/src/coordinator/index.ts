import { openGit } from "@bmad/git";
import type { Workers, WorkersOptions } from "@bmad/runner";
import { loadServer } from "../connection.js";
import { Remote } from "../remote.js";
import { parseRepository } from "../repository.js";
import { TemporalExecutor } from "./executor.js";
import { Link } from "./link.js";
import { ExecutorSession } from "./session.js";

/** Connects to nothing until there is a job to send, or a question to ask. */
export function openWorkers({ temporal, repository: address, root, env, onNotice }: WorkersOptions): Workers {
  const repository = parseRepository(address, root);
  const remote = new Remote(openGit(root, env), repository);
  const link = new Link(loadServer(temporal, env), repository, onNotice);
  return {
    async list() {
      await remote.list("HEAD");
      return link.listWorkers();
    },
    openExecutor: async (options) =>
      new TemporalExecutor(options, link, remote, await ExecutorSession.open(options.repo, options.name)),
    close: () => link.close(),
  };
}
