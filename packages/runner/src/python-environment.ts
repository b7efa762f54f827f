// Python's tools install into the active environment, so the user's is deactivated, and a checkout gets its own.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Environment } from "@bmad/git";

const ACTIVE = /^(?:VIRTUAL_ENV|CONDA_PREFIX|POETRY_ACTIVE|PIPENV_ACTIVE|UV_PROJECT_ENVIRONMENT)$/;
const MANIFESTS = ["pyproject.toml", "requirements.txt", "setup.py", "Pipfile"];

/** Its programs stay on PATH, for a project that has no set-up. */
export function withoutActiveEnvironment(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !ACTIVE.test(name)));
}

/** A command that makes the checkout's own environment, if `setup` might otherwise install into the user's. */
export function environmentCommand(setup: string, cwd: string): string | undefined {
  const makesItsOwn = /venv|virtualenv|\b(?:uv|poetry|pdm|pipenv|hatch|tox|conda|pixi)\b/.test(setup);
  const isPython = /\bpip3? install/.test(setup) || MANIFESTS.some((name) => existsSync(join(cwd, name)));
  if (makesItsOwn || !isPython || existsSync(join(cwd, ".venv"))) return undefined;
  return "{ python3 -m venv --system-site-packages .venv && echo '*' > .venv/.gitignore; } || rm -rf .venv";
}

export function pythonVariables(cwd: string, { PATH = "" }: Environment): Record<string, string> {
  const own = join(cwd, ".venv");
  return {
    POETRY_VIRTUALENVS_CREATE: "true",
    POETRY_VIRTUALENVS_IN_PROJECT: "true",
    PIPENV_VENV_IN_PROJECT: "1",
    ...(existsSync(join(own, "pyvenv.cfg")) && { VIRTUAL_ENV: own, PATH: join(own, "bin") + delimiter + PATH }),
  };
}
