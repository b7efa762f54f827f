import { type ReadableFileSystem, throwIfMachineFault } from "@bmad/core";
import { COMMAND_DEPTH, type DetectOptions } from "./commands.js";
import { dig, type Folder, keysAt, shellWord, textAt } from "./ecosystems/ecosystem.js";
import { findPackages, isBelow, openFolder, type Package } from "./packages.js";
import { walk } from "./walk.js";

const KINDS = ["lint", "types", "format"] as const;

/** Shell commands that read the code, change nothing, and exit with 0 if it is in order. */
export type Checks = Partial<Record<(typeof KINDS)[number], string>>;

/** The names that projects give such a script or target, the most telling first. */
const NAMES = {
  lint: ["lint:check", "check:lint", "lint:ci", "lint", "test:lint", "eslint"],
  types: ["typecheck", "type-check", "check-types", "check:types", "types:check", "test:types", "lint:types", "tsc"],
  format: ["format:check", "check:format", "format-check", "check-format", "fmt:check", "fmt-check", "prettier:check"],
};
const NOT_A_CHECK = /\s(?:--(?:fix|write|apply|watch)(?![\w-]*=false)|-w\b)|:fix\b/;

const DETECTORS: Record<string, (folder: Folder, found: Package) => Checks | Promise<Checks>> = {
  node,
  python,
  go: () => ({ lint: "go vet ./...", format: "! gofmt -l . | grep ." }),
  rust: (_, { workspace }) => ({
    lint: `cargo clippy${workspace ? " --workspace" : ""} --all-targets -- -D warnings`,
    format: "cargo fmt --all --check",
  }),
  ruby: ({ names }) => ({ lint: names.includes(".rubocop.yml") ? "bundle exec rubocop" : undefined }),
};

/** The project's own lint, type and format checks, from its root. It runs none of them. */
export async function detectChecks(
  fs: ReadableFileSystem,
  root: string,
  { git }: Pick<DetectOptions, "git"> = {},
): Promise<Checks> {
  const tree = await walk(fs, root, COMMAND_DEPTH, git);
  const { packages } = await findPackages(fs, root, tree);
  // Only these are sure to be set up, and so to have their tools.
  const isTop = (inner: Package): boolean =>
    !packages.some((outer) => outer.ecosystem === inner.ecosystem && isBelow(inner.path, outer.path));
  const found = await Promise.all(
    packages
      .filter((each) => isTop(each) && (each.path === "" || each.test !== undefined))
      .map(async (each) => ({
        path: each.path,
        checks: await DETECTORS[each.ecosystem]?.(openFolder(fs, root, tree, each.path), each),
      })),
  );
  const makefile = (await openFolder(fs, root, tree, "").read("Makefile").catch(throwIfMachineFault)) ?? "";
  return Object.fromEntries(
    KINDS.flatMap((kind) => {
      const steps = found.flatMap(({ path, checks }) => {
        const command = checks?.[kind];
        return command === undefined ? [] : path === "" ? command : `(cd ${shellWord(path)} && ${command})`;
      });
      const command = steps.join(" && ") || makeTarget(makefile, NAMES[kind]);
      return command ? [[kind, command]] : [];
    }),
  );
}

function makeTarget(makefile: string, names: string[]): string | undefined {
  const target = names.find((name) => {
    const recipe = new RegExp(`^${name}\\s*:(?!=).*(?:\\r?\\n\\t.*)*`, "m").exec(makefile)?.[0];
    return recipe !== undefined && !NOT_A_CHECK.test(recipe);
  });
  return target && `make ${target}`;
}

async function node({ names, read }: Folder, { dependencies, setup, test }: Package): Promise<Checks> {
  const manifest: unknown = JSON.parse(await read("package.json"));
  const manager = (test ?? setup ?? "npm").split(" ")[0];
  const scripts = keysAt(manifest, "scripts");
  // With the scripts that it calls, and their words.
  const wordsOf = (name: string, seen: string[] = []): string[] =>
    [`pre${name}`, name]
      .flatMap((each) => textAt(manifest, "scripts", each)?.split(/[\s"';&]+/) ?? [])
      .flatMap((word) =>
        scripts.includes(word) && ![...seen, name].includes(word) ? [word, ...wordsOf(word, [...seen, name])] : word,
      );
  const onlyReads = (name: string): boolean =>
    scripts.includes(name) && !NOT_A_CHECK.test(` ${wordsOf(name).join(" ")}`);
  const checksFormat = ["format", "fmt", "prettier"].filter((name) => wordsOf(name).includes("--check"));
  const chosen = KINDS.map((kind) => [...NAMES[kind], ...(kind === "format" ? checksFormat : [])].find(onlyReads));

  const isConfigured = (pattern: RegExp, key = ""): boolean =>
    names.some((name) => pattern.test(name)) || dig(manifest, key) !== undefined;
  const alreadyRun = new Set(["test", ...chosen].flatMap((name) => (name ? wordsOf(name) : [])));
  const tool = (dependency: string, configured: boolean, command: string): string | undefined =>
    configured && dependencies.includes(dependency) && !alreadyRun.has(command.split(" ")[0] ?? "")
      ? `${manager === "npm" ? "npx" : manager === "pnpm" ? "pnpm exec" : `${manager} run`} ${command}`
      : undefined;
  const byTool = {
    lint:
      tool("@biomejs/biome", isConfigured(/^biome\.jsonc?$/), "biome check") ??
      tool("eslint", isConfigured(/^(eslint\.config\.|\.eslintrc)/, "eslintConfig"), "eslint ."),
    types:
      typeChecksOf(await read("tsconfig.json"))
        .flatMap((command) => tool("typescript", isConfigured(/^tsconfig\.json$/), command) ?? [])
        .join(" && ") || undefined,
    format: tool("prettier", isConfigured(/^(prettier\.config\.|\.prettierrc)/, "prettier"), "prettier --check ."),
  };
  return Object.fromEntries(
    KINDS.map((kind, index) => {
      const script = chosen[index];
      if (script === undefined) return [kind, byTool[kind]];
      return [
        kind,
        alreadyRun.has(script) && wordsOf("test").includes(script) ? undefined : `${manager} run ${script}`,
      ];
    }),
  );
}

/** A tsconfig.json that only refers to others, as Vite's templates have, checks no file by itself. */
function typeChecksOf(tsconfig: string): string[] {
  const text = tsconfig.replace(/^\s*\/\/.*/gm, "");
  if (!/"files"\s*:\s*\[\s*\]/.test(text) || /"include"\s*:\s*\[\s*"/.test(text)) return ["tsc --noEmit"];
  return [...text.matchAll(/"path"\s*:\s*"([^"]+)"/g)].map(([, path = ""]) => `tsc --noEmit -p ${shellWord(path)}`);
}

async function python({ names, read }: Folder, { dependencies, setup = "" }: Package): Promise<Checks> {
  const manager = /^(uv|poetry|pdm|pipenv) /.exec(setup)?.[1];
  const files = ["pyproject.toml", "setup.cfg", "tox.ini", ".pre-commit-config.yaml", "Makefile"];
  const settings = (await Promise.all(files.map((file) => read(file).catch(throwIfMachineFault)))).join("\n");
  const tool = (name: string, args: string): string | undefined =>
    dependencies.includes(name) ? `${manager ? `${manager} run ` : ".venv/bin/"}${name} ${args}`.trim() : undefined;
  const namesFiles = /^\[tool\.mypy\][^[]*^(files|packages)\s*=/m.test(settings);
  const usesMypy = /^\[(tool\.)?mypy\]/m.test(settings) || names.some((name) => /^\.?mypy\.ini$/.test(name));
  return {
    lint: tool("ruff", "check .") ?? tool("flake8", "--extend-exclude .venv"),
    types: (usesMypy ? tool("mypy", namesFiles ? "" : ".") : undefined) ?? tool("pyright", ""),
    format:
      tool("black", "--check .") ?? (/ruff[-. ]format/.test(settings) ? tool("ruff", "format --check .") : undefined),
  };
}
