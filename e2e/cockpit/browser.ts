import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { chromium, type Locator, type Page } from "playwright-core";
// Later releases send Firefox a command that its long-term edition does not know.
import { firefox } from "playwright-for-firefox";
import { expect, onTestFinished } from "vitest";

const BROWSERS = {
  chromium: () => chromium.launch({ executablePath: findProgram(["chromium", "chromium-browser", "google-chrome"]) }),
  // This channel is Mozilla's own build, driven over WebDriver BiDi.
  firefox: () => firefox.launch({ channel: "moz-firefox", executablePath: findProgram(["firefox-esr", "firefox"]) }),
};
const WIDE = { width: 1280, height: 800 };
const NARROW = { width: 390, height: 800 };

/** A folder for screenshots of each audited view, to look at. */
const SHOTS = process.env.COCKPIT_SHOTS;

function findProgram(names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) throw new Error(`These tests need one of ${names.join(", ")} on PATH.`);
  return path;
}

/** Opens the cockpit. The test fails if the console gets an error that it does not expect, or a request leaves the server. */
export async function openCockpit(
  { url, token }: { url: string; token?: string },
  path = "/",
  name: keyof typeof BROWSERS = "chromium",
) {
  const browser = await BROWSERS[name]();
  const page = await (
    await browser.newContext({ viewport: WIDE, ...(name === "chromium" && { reducedMotion: "reduce" }) })
  ).newPage();
  page.setDefaultTimeout(90_000);
  const problems: string[] = [];
  const expected: RegExp[] = [];
  page.on(
    "console",
    (message) => message.type() === "error" && problems.push(`${message.text()} ${message.location().url}`),
  );
  page.on("pageerror", (error) => problems.push(String(error.stack)));
  page.on(
    "request",
    (request) =>
      [`${url}/`, "data:"].some((start) => request.url().startsWith(start)) ||
      problems.push(`Fetched ${request.url()}`),
  );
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
    /** Tabs to a control and presses Enter on it. */
    reach: async (role: "link" | "button", label: string | RegExp) => {
      await tabTo(page, page.getByRole(role, { name: label, exact: true }).first());
      await page.keyboard.press("Enter");
    },
    audit: async (view: string) => name === "chromium" && audit(page, view),
  };
}

export async function tabTo(page: Page, control: Locator) {
  await control.and(page.locator(":not(:disabled)")).waitFor();
  for (let presses = 0; presses < 150; presses++) {
    if (await control.evaluate((each) => each === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`The Tab key does not reach ${String(control)}.`);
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
    if (SHOTS && viewport === WIDE) await page.screenshot({ path: join(SHOTS, `${name}-narrow-light.png`) });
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
