import { devNull } from "node:os";
import * as fc from "fast-check";

// The same cases on every run. FC_SEED explores others.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 1) });

// Tests use real git, but never the developer's own git settings.
Object.assign(process.env, {
  GIT_CONFIG_GLOBAL: devNull,
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
});

// It suits the worker, and not the short-lived programs that a test starts.
delete process.env.GLIBC_TUNABLES;
