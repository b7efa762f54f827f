import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium, type Locator, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const WIDE = { width: 1440, height: 900 };
const NARROW = { width: 390, height: 800 };

/** A folder for screenshots of each audited view, to look at. */
const SHOTS = process.env.COCKPIT_SHOTS;

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`These tests need one of ${NAMES.join(", ")} on PATH.`);
  return path;
}

/** Opens the cockpit. The test fails if the console gets an error that it does not expect, or a request leaves the server. */
export async function openCockpit({ url, token }: { url: string; token?: string }, path = "/") {
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page = await (await browser.newContext({ viewport: WIDE, reducedMotion: "reduce" })).newPage();
  page.setDefaultTimeout(90_000);
  const problems: string[] = [];
  const expected: RegExp[] = [];
  page.on(
    "console",
    (message) => message.type() === "error" && problems.push(`${message.text()} ${message.location().url}`),
  );
  page.on("pageerror", (error) => problems.push(String(error.stack)));
  page.on("request", (request) => request.url().startsWith(`${url}/`) || problems.push(`Fetched ${request.url()}`));
  onTestFinished(async ({ task }) => {
    if (SHOTS && task.result?.state === "fail") await page.screenshot({ path: join(SHOTS, `failed-${task.id}.png`) });
    const unexpected = problems.filter((problem) => !expected.some((pattern) => pattern.test(problem)));
    await browser.close();
    expect(unexpected).toEqual([]);
  });
  await page.goto(`${url}${path}${token ? `#token=${token}` : ""}`);

  return {
    page,
    expectError: (pattern: RegExp) => expected.push(pattern),
    press: (name: string, within: Page | Locator = page) => within.getByRole("button", { name, exact: true }).click(),
    follow: (name: string | RegExp, within = page.getByRole("main")) =>
      within.getByRole("link", { name, exact: true }).click(),
    see: (text: string | RegExp, within: Page | Locator = page) =>
      within.getByText(text).filter({ visible: true }).first().waitFor(),
    audit: (name: string) => audit(page, name),
  };
}

/** axe in both themes, one of them in a narrow window that must not scroll sideways. */
async function audit(page: Page, name: string) {
  await page.locator(".loading").first().waitFor({ state: "detached" });
  for (const [colorScheme, viewport] of [
    ["dark", NARROW],
    ["light", WIDE],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    if (SHOTS && viewport === NARROW) await page.screenshot({ path: join(SHOTS, `${name}-dark.png`) });
    await page.setViewportSize(viewport);
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .analyze();
    if (SHOTS) await page.screenshot({ path: join(SHOTS, `${name}${viewport === NARROW ? "-narrow" : ""}.png`) });
    const serious = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
    expect.soft(serious, `${name}, ${colorScheme}`).toEqual([]);
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
      .toBeLessThanOrEqual(viewport.width);
  }
}
