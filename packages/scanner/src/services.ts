// The servers that a project's tests need, and the command that gives its database a schema.
import { throwIfMachineFault } from "@bmad/core";
import { captures, keysAt, textAt } from "./ecosystems/ecosystem.js";
import { pythonProgram } from "./ecosystems/python.js";
import { runProgram } from "./node-commands.js";
import type { Package } from "./packages.js";
import { folderOf, manifestOf, type Survey } from "./parts.js";
import { chain } from "./suites.js";
import { ENV_EXAMPLE } from "./variables.js";
import { readYaml } from "./workflows.js";

const COMPOSE_FILE = /(^|\/)(docker-)?compose([.-](dev|test|local|override)\w*)?\.ya?ml$/;
const ORM_SETTINGS = /(^|\/)(schema\.prisma|drizzle\.config\.\w+|knexfile\.\w+|database\.yml|alembic\.ini)$/;
const ORM_DIALECT = /\b(?:provider|dialect|client|adapter|sqlalchemy\.url)\s*[:=]\s*["']?([\w+-]+)/g;
const ADDRESS_SCHEME = /^[ \t]*(?:export +)?\w+ *= *["']?(?:jdbc:)?([\w+]+):\/\//gm;

/** Each server by the images, dialects and address schemes that stand for it. */
const SERVERS = {
  postgres: /postgres|postgis|pgvector|timescale|^pg$/,
  redis: /redis|valkey/,
  MySQL: /mysql|mariadb/,
  MongoDB: /mongo/,
  RabbitMQ: /rabbitmq|^amqps?$/,
  Elasticsearch: /elasticsearch|opensearch/,
};
const PRESETS = [
  ["db", "postgres"],
  ["cache", "redis"],
] as const;

const MIGRATION_SCRIPTS = /^((db|database|prisma|drizzle)[:-])?(migrat(e|ions?)([:-](deploy|run|up|latest))?|push)$/;

export interface Needs {
  /** Presets, by the name that `run.services` gives them. */
  services: Record<string, "postgres" | "redis">;
  /** Of use only with a database. */
  prepare?: string | undefined;
  /** The servers that have no preset, each with the file that names it. */
  otherServers: { name: string; file: string }[];
}

export function namesServers(path: string): boolean {
  return [COMPOSE_FILE, ORM_SETTINGS, ENV_EXAMPLE].some((pattern) => pattern.test(path));
}

export async function needsOf(survey: Survey): Promise<Needs> {
  const signs = await signsOf(survey);
  const found = Object.entries(SERVERS).flatMap(([name, pattern]) => {
    const file = signs.find(({ word }) => pattern.test(word))?.file;
    return file === undefined ? [] : { name, file };
  });
  const services = Object.fromEntries(PRESETS.filter(([, preset]) => found.some(({ name }) => name === preset)));
  return {
    services,
    prepare: await prepareCommand(survey),
    otherServers: found.filter(({ name }) => !PRESETS.some(([, preset]) => preset === name)),
  };
}

async function signsOf({ root, ci, parts }: Survey): Promise<{ word: string; file: string }[]> {
  const folders = new Set(["", ...parts.flatMap((part) => [part, ...part.members]).map(({ path }) => path)]);
  // Settings lie in a package's folder or just below it. Those elsewhere belong to a sample or a template.
  const files = root.descendants().filter((file) => [1, 2, 3].some((up) => isOwn(file, up)));
  function isOwn(file: string, up: number): boolean {
    const names = file.split("/");
    const between = names.slice(-up, -1);
    return (
      folders.has(names.slice(0, -up).join("/")) &&
      between.every((name) => /^(prisma|config|docker|infra|db|src)$/.test(name))
    );
  }
  const wordsIn = async (file: string): Promise<string[]> => {
    if (COMPOSE_FILE.test(file)) {
      const compose = await readYaml(root, file);
      return keysAt(compose, "services").flatMap((name) => textAt(compose, "services", name, "image") ?? []);
    }
    const pattern = ORM_SETTINGS.test(file) ? ORM_DIALECT : ENV_EXAMPLE.test(file) ? ADDRESS_SCHEME : undefined;
    return pattern ? captures((await root.read(file).catch(throwIfMachineFault)) ?? "", pattern) : [];
  };
  const named = await Promise.all(files.map(async (file) => (await wordsIn(file)).map((word) => ({ word, file }))));
  return [...named.flat(), ...ci.flatMap(({ images }) => images.map((word) => ({ word, file: ".github/workflows" })))];
}

/** One command for each part: a workspace's own script would only call a member's. */
async function prepareCommand(survey: Survey): Promise<string | undefined> {
  const steps = await Promise.all(
    survey.parts.map(async (part) => {
      for (const each of [...part.members, part]) {
        const command = await migrationOf(survey, each, part.manager ?? "npm");
        if (command) return { folder: folderOf(each), command };
      }
      return [];
    }),
  );
  return chain(steps.flat());
}

async function migrationOf({ root, open }: Survey, each: Package, manager: string): Promise<string | undefined> {
  const { names, descendants } = open(each.path);
  if (each.ecosystem === "ruby" && descendants().includes("config/database.yml")) {
    return "bundle exec rails db:prepare RAILS_ENV=test";
  }
  if (each.ecosystem === "python") {
    return names.includes("alembic.ini") ? pythonProgram(each.setup, "alembic upgrade head") : undefined;
  }
  if (each.ecosystem !== "node") return undefined;
  // Prisma's usual script, `migrate dev`, asks questions and writes files.
  if (each.dependencies.includes("prisma")) {
    const hasMigrations = descendants().some((path) => path.includes("prisma/migrations/"));
    return runProgram(manager, hasMigrations ? "prisma migrate deploy" : "prisma db push");
  }
  const scripts = keysAt(await manifestOf(root, each), "scripts").filter(
    (name) => MIGRATION_SCRIPTS.test(name) && name !== "push",
  );
  const script = scripts.find((name) => name.includes("migrat")) ?? scripts[0];
  return script && `${manager} run ${script}`;
}
