import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Hosted, Person } from "./hosted.js";

const PEOPLE = ["owner", "developer", "reviewer", "outsider", "bot"] as const;

const settings = (root: string, port: number) => `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${root}/gitea.db
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2$1000$50
[api]
; So short that every list has several pages.
MAX_RESPONSE_ITEMS = 2
[cron.update_checker]
ENABLED = false
[actions]
ENABLED = false
[log]
LEVEL = Error
`;

/** A real Gitea on loopback, with its data in a temporary folder. */
export async function startGitea() {
  const program = (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, "gitea"))
    .find(existsSync);
  if (!program) {
    throw new Error(
      "This test needs `gitea` on PATH. `.ci/run` installs it from conda-forge if you have micromamba. " +
        "Without that, get it from your package manager or from the Gitea project.",
    );
  }
  const [root, port] = [mkdtempSync(join(tmpdir(), "gitea-")), await freePort()];
  writeFileSync(join(root, "app.ini"), settings(root, port));
  // Gitea refuses to run as root.
  const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
  if (user) for (const path of [root, join(root, "app.ini")]) chownSync(path, user.uid, user.gid);
  const options = { cwd: root, env: { PATH: process.env.PATH, HOME: root, GITEA_WORK_DIR: root }, ...user };
  const config = ["--config", join(root, "app.ini")];
  const gitea = (...args: string[]) => execFileSync(program, [...config, ...args], { ...options, encoding: "utf8" });

  gitea("migrate");
  const admin =
    "admin user create --admin --username owner --password a-password --email owner@example.com --access-token";
  const tokens = { owner: /\b[\da-f]{40}\b/.exec(gitea(...admin.split(" ")))?.[0] } as Record<string, string>;
  const server = spawn(program, [...config, "web"], { ...options, stdio: "ignore" });
  const ended = once(server, "exit");
  const origin = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${origin}/api/healthz`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error(`Gitea ended with code ${server.exitCode}.`);
    await sleep(100);
  }

  async function api(who: Person | "owner", route: string, body?: object) {
    const [method, path] = route.split(" ");
    const login = Buffer.from(`${who}:${tokens[who] ?? "a-password"}`).toString("base64");
    const headers = { authorization: `Basic ${login}`, "content-type": "application/json" };
    const response = await fetch(`${origin}/api/v1${path}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (!response.ok) throw new Error(`${route} gave ${response.status}: ${text}`);
    return text === "" ? undefined : JSON.parse(text);
  }

  for (const name of PEOPLE.slice(1) as Person[]) {
    const email = name === "developer" ? "test@example.com" : `${name}@example.com`;
    await api("owner", "POST /admin/users", {
      username: name,
      email,
      password: "a-password",
      must_change_password: false,
    });
    const scopes = ["write:repository", "write:issue", "write:user", "read:organization"];
    tokens[name] = (await api(name, `POST /users/${name}/tokens`, { name: "test", scopes })).sha1;
  }

  // As in most companies: an organisation whose teams write or read, and a token that is no admin's.
  await api("owner", "POST /orgs", { username: "team" });
  for (const [permission, members] of Object.entries({ write: ["developer", "reviewer"], read: ["outsider", "bot"] })) {
    const units_map = { "repo.code": permission, "repo.issues": permission, "repo.pulls": permission };
    const team = { name: permission, permission, units_map, includes_all_repositories: true };
    const { id } = await api("owner", "POST /orgs/team/teams", team);
    for (const member of members) await api("owner", `PUT /teams/${id}/members/${member}`);
  }

  let count = 0;
  return {
    async stop() {
      server.kill("SIGKILL");
      await ended;
      rmSync(root, { recursive: true, force: true, maxRetries: 5 });
    },
    /** Another token of the developer's. */
    createToken: async (...scopes: string[]) =>
      /\b[\da-f]{40}\b/.exec(
        gitea(
          ..."admin user generate-access-token --username developer".split(" "),
          "-t",
          scopes.join(),
          "--scopes",
          scopes.join(),
        ),
      )?.[0],
    /** Owned by the organisation, or by one person who has made the others collaborators. */
    async createRepository(owner: "team" | "owner" = "team"): Promise<Hosted> {
      count += 1;
      const name = `shop-${count}`;
      const repo = `/repos/${owner}/${name}`;
      await api("owner", owner === "team" ? "POST /orgs/team/repos" : "POST /user/repos", { name, private: true });
      for (const person of owner === "team" ? [] : PEOPLE.slice(1)) {
        await api("owner", `PUT ${repo}/collaborators/${person}`, {
          permission: person === "outsider" || person === "bot" ? "read" : "write",
        });
      }
      const list = async (path: string, page = 1) => {
        const items = await api("owner", `GET ${repo}${path}?page=${page}`);
        return items.length === 0 ? [] : [...items, ...(await list(path, page + 1))];
      };
      return {
        bot: "bot",
        env: { GITEA_TOKEN: tokens.developer as string },
        url: `${origin}/${owner}/${name}.git`,
        reviewerUrl: `${origin.replace("//", `//reviewer:${tokens.reviewer}@`)}/${owner}/${name}.git`,
        async protect(box) {
          while ((await api("owner", `GET ${repo}`)).empty) await sleep(100);
          const gpg = (...args: string[]) => execFileSync("gpg", ["--batch", ...args], { env: box.env, stdio: "pipe" });
          gpg("--passphrase", "", "--quick-generate-key", "Test <test@example.com>", "ed25519", "sign");
          await api("developer", "POST /user/gpg_keys", { armored_public_key: gpg("--armor", "--export").toString() });
          box.git("config", "--global", "commit.gpgsign", "true");
          await api("owner", `POST ${repo}/branch_protections`, { rule_name: "main", enable_push: false });
          const signed = { rule_name: "swarm/*", enable_push: true, require_signed_commits: true };
          await api("owner", `POST ${repo}/branch_protections`, signed);
        },
        async openPulls() {
          return (await list("/pulls"))
            .filter(({ state }) => state === "open")
            .map(({ number, title, body, draft, head }) => ({
              number,
              title: title.replace(/^WIP: /, ""),
              body,
              draft,
              branch: head.ref,
              head: head.sha,
            }));
        },
        editBody: (number, body) => api("reviewer", `PATCH ${repo}/pulls/${number}`, { body }),
        openIssue: async (who, title, body) => (await api(who, `POST ${repo}/issues`, { title, body })).number,
        isOpen: async (number) => (await api("owner", `GET ${repo}/issues/${number}`)).state === "open",
        comment(who, number, body, on) {
          if (!on) return api(who, `POST ${repo}/issues/${number}/comments`, { body });
          const comments = [{ body, path: on.path, new_position: on.line }];
          return api(who, `POST ${repo}/pulls/${number}/reviews`, { event: "COMMENT", comments });
        },
        async answers(number) {
          const all = await api("owner", `GET ${repo}/issues/${number}/comments`);
          for (const { id } of await list(`/pulls/${number}/reviews`)) {
            all.push(...(await api("owner", `GET ${repo}/pulls/${number}/reviews/${id}/comments`)));
          }
          return all.filter(({ user }) => user.login === "developer").map(({ body, path }) => ({ body, path }));
        },
        async failChecks(commit, outputs) {
          // As a workflow does, each job shows as pending before any has ended.
          for (const state of ["pending", "failure"]) {
            for (const [context, description] of Object.entries(outputs)) {
              await api("reviewer", `POST ${repo}/statuses/${commit}`, { state, context, description });
            }
          }
        },
        async statusOf(commit, context) {
          const all = (await list(`/statuses/${commit}`)).filter((status) => status.context === context);
          return all.toSorted((a, b) => b.id - a.id)[0]?.status;
        },
        async squashMerge(number) {
          // After a push, Gitea works out in the background whether it can merge.
          for (let tries = 1; ; tries += 1) {
            try {
              return await api("reviewer", `POST ${repo}/pulls/${number}/merge`, { Do: "squash" });
            } catch (error) {
              if (tries === 100 || !String(error).includes("try again later")) throw error;
              await sleep(200);
            }
          }
        },
      };
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
