import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { complete, decide, nodeHost, run } from "@bmad/sdk";
import { expect, test } from "vitest";
import { project } from "./project.js";

const LINT = "! grep -r TODO src";

const [FROM_FILE, FROM_ENV, TOKEN] = ["Tr0ub4dor-and-3", "env-0a1b2c3d4e5f", `ghp_${"a1B2".repeat(9)}`];

test("secrets and an outsized file send the work back, and reach no brief, log or branch", async () => {
  const box = project({
    files: {
      ".gitignore": ".env\n",
      ".env": `DB_PASSWORD=${FROM_FILE}\nAPP_KEY=shop-default-1\n`,
      ".env.example": "APP_KEY=shop-default-1\n",
    },
    config: { run: { copy: [".env"], allow_files: ["test/keys"], test: "cat .env; sh test.sh" } },
    agent: `mkdir -p src test/keys; . ./.env; echo "I use $DB_PASSWORD and $DEPLOY_TOKEN."
      printf 'one\\n%s\\n' "$DB_PASSWORD" > src/db; echo "$DEPLOY_TOKEN $APP_KEY" > src/deploy; printf '\\0${TOKEN}' > src/blob
      printf '%5000001s' '' > src/big; printf '%5000001s' '' > test/keys/big`,
  });
  const { branch, setbacks } = (
    await run(nodeHost({ ...box.host, env: { ...box.host.env, DEPLOY_TOKEN: FROM_ENV } }), {})
  ).tasks[0];
  expect(setbacks).toHaveLength(2);
  const told = box.brief("developer:1.1:2");
  for (const place of [
    "src/big holds more than 5 MB",
    "src/blob:1 holds a token for github",
    "src/db:2 holds the value of DB_PASSWORD in .env",
    "src/deploy:1 holds the value of DEPLOY_TOKEN",
  ]) {
    expect(told).toContain(place);
  }
  expect(told).not.toMatch(/APP_KEY|test\/keys/);
  expect(box.git("show", `${branch}:src/db`)).toMatch(/^one\n\[removed by/);
  const records = execFileSync("grep", ["-r", "", join(box.root, ".git/bmad-swarm")], { encoding: "utf8" });
  expect(records).toContain("I use [redacted] and [redacted].");
  const everything = told + records + box.git("log", "--all", "--patch", "--text", "--", ".", ":!test");
  for (const value of [FROM_FILE, FROM_ENV, TOKEN]) expect(everything).not.toContain(value);
});

test("a secret in an answer, or in what complete is told or finds, is neither shown nor stored", async () => {
  const box = project({
    files: { ".gitignore": ".env\n", ".env": "DB_PASSWORD=bluegiraffe\n" },
    config: { run: { copy: [".env"], test: "test ! -e src/bad || { cat .env; exit 1; }" } },
    agent: `[ -e "$OUT/asked" ] || { touch "$OUT/asked"; echo '{"blocker":"Which key?"}' > "$BMAD_RESULT"; exit; }`,
  });
  expect((await box.run()).status).toBe("waiting");
  await decide(box.sdkHost, { answer: { type: "feedback", text: "The key is bluegiraffe" } });
  const { branch } = await box.resume();
  expect(box.brief("developer:1.1:1")).toContain("The key is [redacted]");
  const records = execFileSync("grep", ["-r", "", join(box.root, ".git/bmad-swarm")], { encoding: "utf8" });
  expect(records + box.git("log", "--patch", branch)).not.toContain("bluegiraffe");

  const input = { task: "1.1", review: { verdict: "approve", findings: [] }, notes: "Use bluegiraffe." };
  box.write({ "src/bad": "" });
  expect(JSON.stringify(await complete(box.sdkHost, input))).toContain("DB_PASSWORD=[redacted]");
  box.git("clean", "-fdq", "src");
  box.write({ "src/good": "Built.\n" });
  const { written } = await complete(box.sdkHost, input);
  expect(written.map(box.read).join()).toContain("Use [redacted].");
});

test("complete holds the checks, and refuses a secret without repeating it", async () => {
  const box = project({ config: { run: { checks: { lint: LINT } } } });
  const judge = async (text) => {
    box.write({ "src/a": text });
    return (await complete(box.sdkHost, { task: "1.1", dryRun: true })).diagnostics;
  };
  expect(await judge("TODO")).toMatchObject([{ code: "checks-failed" }]);
  expect(await judge(TOKEN)).toMatchObject([{ code: "secret-or-junk", message: expect.not.stringContaining(TOKEN) }]);
  expect(await judge("Fine")).toEqual([]);
});
