// What a visitor has typed is not lost, and what is shown is about the text that is there.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { judge, openPage, runTask, SITE, typeInto } from "./browser.js";

const source = (page) => page.innerText("#source .cm-content");
const RIGHT_PY = readFileSync("examples/laser/right.py", "utf8");

async function reload(page) {
  await page.reload();
  await page.waitForSelector("#loading", { state: "hidden" });
}

async function openNewestDraft(page) {
  await page.focus("#example");
  const label = await page.textContent("#example option:has-text('Your ')");
  await page.selectOption("#example", { label });
}

test("an example does not overwrite the draft", async () => {
  const page = await openPage();
  await typeInto(page, "#source", "mine");
  await page.selectOption("#example", "examples/laser/right.py");
  await openNewestDraft(page);
  assert.equal(await source(page), "mine");
});

test("nor does Ctrl+Z after a reload", async () => {
  const page = await openPage();
  await typeInto(page, "#source", "mine");
  await reload(page);
  await page.click("#source .cm-content");
  await page.keyboard.press("Control+z");
  await reload(page);
  assert.equal(await source(page), "mine");
});

test("nor a program that is pasted over it, though an edit does", async () => {
  const page = await openPage();
  for (const text of ["first", "second"]) await typeInto(page, "#source", text);
  await page.keyboard.type("!!");
  const drafts = await page.evaluate(() =>
    JSON.parse(Object.values(localStorage).find((value) => value.includes("source"))),
  );
  assert.deepEqual(
    drafts.map(({ source }) => source),
    ["second!!", "first"],
  );
});

test("nor a second tab", async () => {
  const page = await openPage();
  await typeInto(page, "#source", "first");
  const second = await page.context().newPage();
  await second.goto(SITE);
  await second.waitForSelector("#loading", { state: "hidden" });
  await typeInto(second, "#source", "second");
  await reload(page);
  await reload(second);
  assert.deepEqual([await source(page), await source(second)], ["first", "second"]);
});

test("a verdict goes when its program or its puzzle does", async () => {
  const page = await openPage();
  const verdicts = () => page.locator("#story .verdict").count();
  assert.match(await judge(page, "laser", "a.py", RIGHT_PY), /Correct/);
  await page.selectOption("#judge-kind", "tree_cut");
  assert.equal(await verdicts(), 0);

  await judge(page, "laser", "a.py", RIGHT_PY);
  await typeInto(page, "#source", "print(1)");
  assert.equal(await verdicts(), 0);
});

test("Try again judges the text that is there now", async () => {
  const page = await openPage();
  await page.route("**/assets/python_stdlib*", (route) => route.abort(), { times: 1 });
  await runTask(page, "judge", () => page.click("#judge"));
  await typeInto(page, "#source", "if");
  await runTask(page, "judge", () => page.click("#judge-status button"));
  assert.match(await page.innerText("#story"), /Compile error/);
});

test("Explore keeps an attempt, and every case of a file, over another view", async () => {
  const page = await openPage("#explore");
  const file = "2\n2 0\nXG\nGY\n2 0\nXT\nTY";
  await page.selectOption("#explore-kind", "tree_cut");
  await page.fill("#grid", file);
  await page.fill("#attempt", "RF");
  for (const comeBack of [() => page.goBack(), () => page.click("nav [href='#explore']")]) {
    await page.click("nav >> text=SQL");
    await comeBack();
    await page.waitForSelector("#grid");
    assert.deepEqual(
      [await page.inputValue("#grid"), await page.inputValue("#attempt")],
      [file, "RF"],
    );
  }
});

test("and an attempt over the other puzzle", async () => {
  const page = await openPage("#explore?kind=tree_cut&k=1&grid=GTX/TGG/YTT");
  await page.fill("#attempt", "RRF");
  for (const kind of ["laser", "tree_cut"]) await page.selectOption("#explore-kind", kind);
  assert.equal(await page.inputValue("#attempt"), "RRF");
});
