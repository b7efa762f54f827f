import { parse } from "smol-toml";
import { type Commands, captures, dig, type Ecosystem, type Folder, keysAt, textAt } from "./ecosystem.js";

const REQUIREMENTS = /^(requirements[\w.-]*|(dev|test)[-_]requirements)\.txt$/;
const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/;
const MANAGERS = [
  { marker: "uv.lock", setup: "uv sync --all-extras", run: "uv run" },
  { marker: "poetry.lock", setup: "poetry install", run: "poetry run" },
  { marker: "pdm.lock", setup: "pdm install", run: "pdm run" },
  { marker: "Pipfile", setup: "pipenv install --dev", run: "pipenv run" },
];

/** Runs a program that `setup` has installed. */
export function pythonProgram(setup: string | undefined, command: string): string {
  const manager = MANAGERS.find((each) => each.setup === setup);
  return manager ? `${manager.run} ${command}` : `.venv/bin/${command}`;
}

export const python: Ecosystem = {
  manifests: [/^pyproject\.toml$/, /^Pipfile$/, /^setup\.(py|cfg)$/, REQUIREMENTS, /^pytest\.ini$/],
  async read(folder) {
    const project = parse(await folder.read("pyproject.toml"));
    const dependencies = await dependenciesOf(folder, project);
    const runner = await runnerOf(folder, project, dependencies);
    const about = dig(project, "project") ?? dig(project, "tool", "poetry");
    return {
      language: "Python",
      name: textAt(about, "name"),
      description: textAt(about, "description"),
      dependencies,
      ...commandsOf(folder.names, project, dependencies, runner),
      testing: runner && (runner === "pytest" ? "pytest" : "unittest"),
      produces: dig(about, "scripts") ? "cli" : dig(project, "build-system") ? "library" : undefined,
      workspace: dig(project, "tool", "uv", "workspace") !== undefined,
    };
  },
};

async function dependenciesOf({ names, read }: Folder, project: unknown): Promise<string[]> {
  const lists = await Promise.all(names.filter((name) => REQUIREMENTS.test(name)).map(read));
  const pipfile = parse(await read("Pipfile"));
  const poetry = dig(project, "tool", "poetry");
  const specifiers = [
    dig(project, "project", "dependencies"),
    ...Object.values<unknown>({ ...(dig(project, "project", "optional-dependencies") as object) }),
    ...Object.values<unknown>({ ...(dig(project, "dependency-groups") as object) }),
    dig(project, "tool", "uv", "dev-dependencies"),
    lists.join("\n").split("\n"),
    captures(captures(await read("setup.py"), /install_requires\s*=\s*\[([^\]]*)/g).join(), /["']([\w.-]+)/g),
    keysAt(poetry, "dependencies").filter((name) => name !== "python"),
    keysAt(poetry, "dev-dependencies"),
    keysAt(poetry, "group").flatMap((group) => keysAt(poetry, "group", group, "dependencies")),
    [...keysAt(pipfile, "packages"), ...keysAt(pipfile, "dev-packages")],
  ].flat();
  return specifiers.flatMap(
    (line) => (typeof line === "string" && /^\s*(\w[\w.-]*)/.exec(line)?.[1]?.toLowerCase()) || [],
  );
}

/** `pytest`, or the arguments for `python`. */
async function runnerOf(
  { names, descendants, read }: Folder,
  project: unknown,
  dependencies: string[],
): Promise<string | undefined> {
  const configured = names.includes("pytest.ini") || names.includes("conftest.py") || dig(project, "tool", "pytest");
  if (configured || dependencies.some((name) => name.startsWith("pytest"))) return "pytest";
  if (names.includes("manage.py")) return "manage.py test";
  const sample = descendants().find((path) => TEST_FILE.test(path));
  if (sample === undefined) return undefined;
  // unittest would pass without running plain test functions, so it is chosen only where the tests use it.
  if (!(await read(sample)).includes("unittest")) return "pytest";
  const start = /^tests?(?=\/)/.exec(sample)?.[0];
  return `-m unittest discover${start ? ` -s ${start}` : ""}`;
}

function commandsOf(names: string[], project: unknown, dependencies: string[], runner: string | undefined): Commands {
  const markers = dig(project, "tool", "poetry") ? [...names, "poetry.lock"] : names;
  const manager = MANAGERS.find(({ marker }) => markers.includes(marker));
  if (manager) {
    return {
      setup: manager.setup,
      test: runner && `${manager.run} ${runner === "pytest" ? runner : `python ${runner}`}`,
    };
  }
  const args = runner === "pytest" ? "-m pytest" : runner;
  if (dependencies.length === 0) return { test: args && `python3 ${args}` };

  const extras = keysAt(project, "project", "optional-dependencies").filter((name) =>
    /^(dev|tests?|testing)$/.test(name),
  );
  const packages = [
    ...names.filter((name) => REQUIREMENTS.test(name)).map((name) => `-r ${name}`),
    ...(dig(project, "project") || names.includes("setup.py")
      ? [extras.length > 0 ? `-e '.[${extras.join()}]'` : "-e ."]
      : []),
    ...(runner === "pytest" ? ["pytest"] : []),
  ];
  // Each worktree gets its own environment, which ignores itself so that it is never committed.
  const setup = `python3 -m venv .venv && echo '*' > .venv/.gitignore && .venv/bin/pip install ${packages.join(" ")}`;
  return { setup, test: args && `.venv/bin/python ${args}` };
}
