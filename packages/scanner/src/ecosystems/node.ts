import { dig, type Ecosystem, keysAt, textAt } from "./ecosystem.js";

const MANAGERS = [
  { name: "pnpm", locks: ["pnpm-lock.yaml"], frozen: "pnpm install --frozen-lockfile" },
  { name: "yarn", locks: ["yarn.lock"], frozen: "yarn install --frozen-lockfile" },
  {
    name: "bun",
    locks: ["bun.lock", "bun.lockb"],
    frozen: "bun install --frozen-lockfile",
  },
];
const MODERN_YARN = {
  name: "yarn",
  locks: ["yarn.lock"],
  frozen: "yarn install --immutable",
};
const NPM = {
  name: "npm",
  locks: ["package-lock.json", "npm-shrinkwrap.json"],
  frozen: "npm ci",
};

function managerOf(names: string[], declared: string | undefined): typeof NPM {
  const name = declared?.split("@")[0] ?? (names.includes("pnpm-workspace.yaml") ? "pnpm" : undefined);
  const found = MANAGERS.find((manager) =>
    name ? manager.name === name : manager.locks.some((lock) => names.includes(lock)),
  );
  const modern = names.includes(".yarnrc.yml") || /^yarn@(?!1\.)/.test(declared ?? "");
  return found?.name === "yarn" && modern ? MODERN_YARN : (found ?? NPM);
}

export function lockfileIn(names: string[]): string | undefined {
  return [...MANAGERS, NPM].flatMap(({ locks }) => locks).find((lock) => names.includes(lock));
}

export const node: Ecosystem = {
  manifests: [/^package\.json$/],
  async read({ names, read }, manifest) {
    const data: unknown = JSON.parse(await read(manifest));
    const dependencies = [...keysAt(data, "dependencies"), ...keysAt(data, "devDependencies")];
    const manager = managerOf(names, textAt(data, "packageManager"));
    const workspace = dig(data, "workspaces") !== undefined || names.includes("pnpm-workspace.yaml");
    const script = textAt(data, "scripts", "test");
    // Where there is no lockfile, setting up must not leave a new one among a story's changes.
    const loose = manager === NPM ? "npm install --no-package-lock" : `${manager.name} install`;
    const install = manager.locks.some((lock) => names.includes(lock)) ? manager.frozen : loose;
    const exported = dig(data, "exports") !== undefined || dig(data, "types") !== undefined;
    return {
      language: names.includes("tsconfig.json") || dependencies.includes("typescript") ? "TypeScript" : "JavaScript",
      name: textAt(data, "name"),
      description: textAt(data, "description"),
      dependencies,
      setup: dependencies.length > 0 || workspace || install === manager.frozen ? install : undefined,
      testing: /\bnode\b.* --test\b/.test(script ?? "") ? "node:test" : undefined,
      produces: dig(data, "bin") === undefined ? (exported ? "library" : undefined) : "cli",
      workspace,
      manager: manager.name,
    };
  },
};
