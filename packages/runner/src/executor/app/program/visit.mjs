import { createRequire } from "node:module";
import { keepFile } from "./keep.mjs";

/** A development server compiles a page when it is first asked for. */
const PAGE_MS = 90_000;
const TEXT_MS = 15_000;
const QUIET_MS = 3000;
const MAX_TEXT = 500;
/** Playwright's selectors see into shadow roots, where Next.js keeps its dialog. */
const OVERLAYS = "vite-error-overlay, [data-nextjs-dialog], #webpack-dev-server-client-overlay";

/** Resolves to the browser, or to why there is none. */
export async function openBrowser({ playwright, noPlaywright = "", browser: executablePath, args }) {
  if (!playwright || !executablePath) return noPlaywright;
  try {
    return await createRequire(import.meta.url)(playwright).chromium.launch({ executablePath, args });
  } catch (error) {
    return error.message.slice(0, MAX_TEXT);
  }
}

/** What each path answers and, if that is a page, what a browser shows of it. It judges nothing. */
export async function visitPages(url, { app, viewport }, opening) {
  const pages = [];
  for (const path of app.paths) pages.push({ path, ...(await ask(url + path)) });
  const toOpen = pages.filter(({ isHtml, status }) => isHtml && status < 400);
  if (toOpen.length === 0) return { pages };
  const browser = await opening;
  if (typeof browser === "string") return { pages, noBrowser: browser };
  for (const page of toOpen) page.seen = await look(await browser.newPage({ viewport }), url, page.path);
  return { pages };
}

async function ask(address) {
  try {
    // A redirect may lead to another site, such as a sign-in service, and is an answer in itself.
    let response = await get(address);
    for (let hops = 0; hops < 10 && response.headers.has("location"); hops++) {
      const next = new URL(response.headers.get("location"), response.url);
      if (next.port !== new URL(address).port) break;
      response = await get(next);
    }
    const isHtml = !response.headers.has("location") && /\bhtml\b/.test(response.headers.get("content-type") ?? "");
    return { status: response.status, isHtml };
  } catch (error) {
    return { noAnswer: error.cause?.message ?? error.message };
  }
}

function get(address) {
  const headers = { accept: "text/html,*/*" };
  return fetch(address, { headers, redirect: "manual", signal: AbortSignal.timeout(PAGE_MS) });
}

async function look(page, url, path) {
  const errors = [];
  const failedRequests = [];
  page.on("pageerror", (error) => errors.push(String(error).slice(0, MAX_TEXT)));
  page.on("response", (response) => {
    const { hostname, pathname } = new URL(response.url());
    if (response.status() >= 500 && /^(localhost|127\.0\.0\.1|\[::1\])$/.test(hostname)) {
      failedRequests.push(`${response.request().method()} ${pathname} answers ${response.status()}`);
    }
  });
  await page.goto(url + path, { timeout: PAGE_MS }).catch((error) => errors.push(error.message.split("\n")[0]));
  // A page may poll for ever, or never show a word, so neither wait has to succeed.
  await page.waitForLoadState("networkidle", { timeout: QUIET_MS }).catch(() => {});
  const timeout = errors.length > 0 ? 1 : TEXT_MS;
  await page.waitForFunction("document.body?.innerText.trim()", undefined, { timeout }).catch(() => {});
  const text = await page.evaluate("document.body?.innerText.trim() ?? ''").catch(() => "");
  const [overlay] = await page
    .locator(OVERLAYS)
    .evaluateAll((all) => all.map((each) => (each.shadowRoot?.querySelector(".message") ?? each).textContent))
    .catch(() => []);
  const picture = await page.screenshot().then(
    (bytes) => keepFile(bytes, "png"),
    () => undefined,
  );
  await page.close();
  return { text: text.slice(0, MAX_TEXT), errors, failedRequests, overlay: overlay?.slice(0, MAX_TEXT), picture };
}
