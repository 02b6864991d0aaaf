// Real Chromium, on the site as web/serve.ts serves it: from a subfolder, with no special headers.
import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";

export const { SITE, CHROMIUM, SEEN } = process.env;

const browser = await chromium.launch({
  executablePath: CHROMIUM,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
});
after(() => browser.close());

/** Whatever a test does, the page must throw nothing, and ask nothing of any other site. */
const faults = [];
afterEach(() => assert.deepEqual(faults.splice(0), []));

export async function openPage(hash = "", options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    locale: "en-US",
    ...options,
  });
  context.on("request", (request) => {
    if (request.url().startsWith("http") && !request.url().startsWith(SITE))
      faults.push(request.url());
  });
  const page = await context.newPage();
  page.setDefaultTimeout(120000);
  page.on("pageerror", (error) => faults.push(error.message));
  await page.goto(SITE + hash);
  await page.waitForSelector("#loading", { state: "hidden" });
  return page;
}

export async function typeInto(page, editor, text) {
  await page.click(`${editor} .cm-content`);
  await page.keyboard.press("Control+a");
  await page.keyboard.insertText(text);
}

export async function chooseFile(page, button, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.click(button)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });
}

/** Does something that starts a view's task, and waits for that to end. */
export async function runTask(page, view, start) {
  await page.evaluate((id) => {
    const stop = document.getElementById(id);
    window.taskEnd = new Promise((resolve) =>
      new MutationObserver(() => stop.disabled && resolve()).observe(stop, {
        attributeFilter: ["disabled"],
      }),
    );
  }, `${view}-stop`);
  await start();
  await page.evaluate(() => window.taskEnd);
}

/** Returns all that the page then says. */
export async function judge(page, kind, name, source, button = "#judge") {
  await page.selectOption("#judge-kind", kind);
  await runTask(page, "judge", () => chooseFile(page, "#open-source", name, source));
  await runTask(page, "judge", () => page.click(button));
  return (await page.innerText("#judge-status")) + (await page.innerText("#story"));
}

export async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return Buffer.concat(await (await file.createReadStream()).toArray());
}
