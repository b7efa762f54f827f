import { dig, type Ecosystem, keysAt, textAt } from "./ecosystem.js";

const MANAGERS = [
  { name: "pnpm", locks: ["pnpm-lock.yaml"], frozen: "pnpm install --frozen-lockfile", members: "pnpm -r test" },
  { name: "yarn", locks: ["yarn.lock"], frozen: "yarn install --frozen-lockfile", members: "yarn workspaces run test" },
  {
    name: "bun",
    locks: ["bun.lock", "bun.lockb"],
    frozen: "bun install --frozen-lockfile",
    members: "bun run --filter '*' test",
  },
];
const MODERN_YARN = {
  name: "yarn",
  locks: ["yarn.lock"],
  frozen: "yarn install --immutable",
  members: "yarn workspaces foreach --all run test",
};
const NPM = {
  name: "npm",
  locks: ["package-lock.json", "npm-shrinkwrap.json"],
  frozen: "npm ci",
  members: "npm test --workspaces --if-present",
};

function managerOf(names: string[], declared: string | undefined): typeof NPM {
  const name = declared?.split("@")[0] ?? (names.includes("pnpm-workspace.yaml") ? "pnpm" : undefined);
  const found = MANAGERS.find((manager) =>
    name ? manager.name === name : manager.locks.some((lock) => names.includes(lock)),
  );
  const modern = names.includes(".yarnrc.yml") || /^yarn@(?!1\.)/.test(declared ?? "");
  return found?.name === "yarn" && modern ? MODERN_YARN : (found ?? NPM);
}

export const node: Ecosystem = {
  manifests: [/^package\.json$/],
  async read({ names, read }, manifest) {
    const data: unknown = JSON.parse(await read(manifest));
    const dependencies = [...keysAt(data, "dependencies"), ...keysAt(data, "devDependencies")];
    const manager = managerOf(names, textAt(data, "packageManager"));
    const workspace = dig(data, "workspaces") !== undefined || names.includes("pnpm-workspace.yaml");
    const script = textAt(data, "scripts", "test");
    // `npm init` writes a test script that only fails.
    const hasTests = script !== undefined && !script.includes("no test specified");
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
      test: hasTests ? `${manager.name} ${manager.name === "bun" ? "run test" : "test"}` : undefined,
      testing: /\bnode\b.* --test\b/.test(script ?? "") ? "node:test" : undefined,
      produces: dig(data, "bin") === undefined ? (exported ? "library" : undefined) : "cli",
      workspace,
      testMembers: workspace ? manager.members : undefined,
    };
  },
};
