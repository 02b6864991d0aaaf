// Every view, on a desk and on a phone, in both languages. It leaves pictures of them to look at.
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { openPage, runTask, SEEN } from "./browser.js";

test("the first view is at most 1.5 MB, compressed", async (t) => {
  const page = await openPage();
  const addresses = await page.evaluate(() => [
    location.href,
    ...performance.getEntriesByType("resource").map((entry) => entry.name),
  ]);
  let bytes = 0;
  for (const address of addresses)
    bytes += gzipSync(await (await fetch(address)).arrayBuffer()).length;
  t.diagnostic(`${bytes} bytes`);
  assert.ok(bytes > 500000 && bytes <= 1500000);
});

test("the opening example leads to a counterexample", async (t) => {
  const page = await openPage();
  await page.click("#judge");
  await page.waitForSelector("#story img");
  t.diagnostic(
    `${Math.round(await page.evaluate(() => performance.now()))} ms from opening the page`,
  );
  assert.match(await page.innerText("#story"), /prints 2 on this input, and the answer is 1/);
});

for (const [device, viewport] of Object.entries({
  desk: { width: 1200, height: 860 },
  phone: { width: 360, height: 740 },
})) {
  for (const [locale, colorScheme] of [
    ["en", "light"],
    ["ko", "dark"],
  ]) {
    test(`each view fits a ${device}, in ${locale}`, async () => {
      const page = await openPage("", { viewport, locale, colorScheme });
      const look = async (name) => {
        await page.screenshot({ path: `${SEEN}/${name}-${device}-${locale}.png`, fullPage: true });
        assert.equal(
          await page.evaluate(() => document.documentElement.scrollWidth),
          viewport.width,
          name,
        );
      };

      await look("first");
      await runTask(page, "judge", () => page.click("#judge"));
      await look("judge");
      await page.selectOption("#language", "Main.java");
      await page.click("#judge-view summary");
      await look("java");

      await page.click("nav [href='#explore']");
      await look("explore");
      await page.check("[value=best]");
      await page.click("#step-back");
      await look("best");
      await page.check("[value=play]");
      await page.fill("#attempt", "FRFF");
      await look("drive");
      await page.selectOption("#explore-kind", "laser");
      await page.check("[value=draw]");
      for (const field of ["#rows", "#cols"]) await page.fill(field, "100");
      await page.click("#generator button");
      await look("large");

      await page.click("nav [href='#sql']");
      await runTask(page, "sql", () => page.click("#queries button:nth-child(3)"));
      await look("sql");
    });
  }
}
