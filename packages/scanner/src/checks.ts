import { throwIfMachineFault } from "@bmad/core";
import { commandWords } from "@bmad/proof";
import { dig, type Folder, keysAt, shellWord, textAt } from "./ecosystems/ecosystem.js";
import { pythonProgram } from "./ecosystems/python.js";
import { DELEGATES, runProgram } from "./node-commands.js";
import { folderOf, type Part, type Survey } from "./parts.js";
import { scriptText } from "./reporting/node.js";
import { inFolder } from "./suites.js";

const KINDS = ["lint", "types", "format", "build"] as const;

/** Shell commands that change no source file, and exit with 0 if the code is in order. */
type Checks = Partial<Record<(typeof KINDS)[number], string>>;

/** The names that projects give such a script or target, the most telling first. */
const NAMES = {
  lint: ["lint:check", "check:lint", "lint:ci", "lint", "test:lint", "eslint"],
  types: ["typecheck", "type-check", "check-types", "check:types", "types:check", "test:types", "lint:types", "tsc"],
  format: ["format:check", "check:format", "format-check", "check-format", "fmt:check", "fmt-check", "prettier:check"],
  build: ["build"],
};
const NOT_A_CHECK = /\s(?:--(?:fix|write|apply|watch)(?![\w-]*=false)|-w\b)|:fix\b/;

const DETECTORS: Record<string, (folder: Folder, found: Part) => Checks | Promise<Checks>> = {
  node,
  python,
  go: () => ({ lint: "go vet ./...", format: "! gofmt -l . | grep ." }),
  rust: (_, { workspace }) => ({
    lint: `cargo clippy${workspace ? " --workspace" : ""} --all-targets -- -D warnings`,
    format: "cargo fmt --all --check",
  }),
  ruby: ({ names }) => ({ lint: names.includes(".rubocop.yml") ? "bundle exec rubocop" : undefined }),
};

/**
 * The project's own lint, type, format and build checks. Where several parts have one of a kind, each has its own name,
 * so that one's failure hides no other's.
 */
export async function checksFor({ root, open, parts }: Survey): Promise<Record<string, string>> {
  const found = await Promise.all(parts.map(async (part) => DETECTORS[part.ecosystem]?.(open(part.path), part)));
  const makefile = (await root.read("Makefile").catch(throwIfMachineFault)) ?? "";
  const checks: Record<string, string> = {};
  for (const kind of KINDS) {
    const steps = parts.flatMap((part, index) => {
      const command = found[index]?.[kind];
      return command === undefined ? [] : { folder: folderOf(part), command };
    });
    for (const step of steps) {
      const name =
        steps.length === 1 || step.folder === "." ? kind : `${kind}-${step.folder.replace(/[^\p{L}\p{N}]+/gu, "-")}`;
      checks[name] = [checks[name], inFolder(step)].filter(Boolean).join(" && ");
    }
    const target = steps.length === 0 && makeTarget(makefile, NAMES[kind]);
    if (target) checks[kind] = target;
  }
  return checks;
}

function makeTarget(makefile: string, names: string[]): string | undefined {
  const target = names.find((name) => {
    const recipe = new RegExp(`^${name}\\s*:(?!=).*(?:\\r?\\n\\t.*)*`, "m").exec(makefile)?.[0];
    return recipe !== undefined && !NOT_A_CHECK.test(recipe);
  });
  return target && `make ${target}`;
}

async function node({ names, read }: Folder, { dependencies, manager = "npm", workspace }: Part): Promise<Checks> {
  const manifest: unknown = JSON.parse(await read("package.json"));
  const scripts = keysAt(manifest, "scripts");
  // With the scripts that it calls, and their words.
  const wordsOf = (name: string, seen: string[] = []): string[] =>
    [`pre${name}`, name]
      .flatMap((each) => commandWords(textAt(manifest, "scripts", each) ?? ""))
      .flatMap((word) =>
        scripts.includes(word) && ![...seen, name].includes(word) ? [word, ...wordsOf(word, [...seen, name])] : word,
      );
  // Outside a workspace, the packages that a script passes its work to are parts, with checks of their own.
  const passesOn = (name: string): boolean => DELEGATES.test(scriptText(manifest, name));
  const onlyReads = (name: string): boolean =>
    scripts.includes(name) &&
    (workspace === true || !passesOn(name)) &&
    !NOT_A_CHECK.test(` ${wordsOf(name).join(" ")}`);
  const checksFormat = ["format", "fmt", "prettier"].filter((name) => wordsOf(name).includes("--check"));
  const chosen = KINDS.map((kind) => [...NAMES[kind], ...(kind === "format" ? checksFormat : [])].find(onlyReads));

  const isConfigured = (pattern: RegExp, key = ""): boolean =>
    names.some((name) => pattern.test(name)) || dig(manifest, key) !== undefined;
  const alreadyRun = new Set(["test", ...chosen].flatMap((name) => (name ? wordsOf(name) : [])));
  const tool = (dependency: string, configured: boolean, command: string): string | undefined =>
    configured && dependencies.includes(dependency) && !alreadyRun.has(command.split(" ")[0] ?? "")
      ? runProgram(manager, command)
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
    build: !workspace
      ? undefined
      : manager === "pnpm"
        ? "pnpm -r --if-present run build"
        : "npm run build --workspaces --if-present",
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

async function python({ names, read }: Folder, { dependencies, setup }: Part): Promise<Checks> {
  const files = ["pyproject.toml", "setup.cfg", "tox.ini", ".pre-commit-config.yaml", "Makefile"];
  const settings = (await Promise.all(files.map((file) => read(file).catch(throwIfMachineFault)))).join("\n");
  const tool = (name: string, args: string): string | undefined =>
    dependencies.includes(name) ? pythonProgram(setup, `${name} ${args}`.trim()) : undefined;
  const namesFiles = /^\[tool\.mypy\][^[]*^(files|packages)\s*=/m.test(settings);
  const usesMypy = /^\[(tool\.)?mypy\]/m.test(settings) || names.some((name) => /^\.?mypy\.ini$/.test(name));
  return {
    lint: tool("ruff", "check .") ?? tool("flake8", "--extend-exclude .venv"),
    types: (usesMypy ? tool("mypy", namesFiles ? "" : ".") : undefined) ?? tool("pyright", ""),
    format:
      tool("black", "--check .") ?? (/ruff[-. ]format/.test(settings) ? tool("ruff", "format --check .") : undefined),
  };
}
