// "Explore a puzzle".
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { openPage } from "./browser.js";

const page = await openPage("#explore");
const verdict = () => page.getAttribute("#attempt-verdict .verdict", "data-verdict");
const picture = async () => decodeURIComponent(await page.getAttribute("#grid-picture", "src"));

async function clickCell(row, col) {
  const scale = await page.$eval(
    "#grid-picture",
    async (image) => (await image.decode(), image.width / image.naturalWidth),
  );
  await page.click("#grid-picture", {
    position: { x: scale * (32 * col + 16), y: scale * (32 * row + 16) },
  });
}

async function pressOnBoard(...keys) {
  await page.focus("#board");
  for (const key of keys) await page.keyboard.press(key);
}

test("a newcomer tries first, and a first legal move is no failure", async () => {
  assert.equal(await page.isVisible("#best"), false);
  await page.selectOption("#explore-kind", "tree_cut");
  await page.click("#driving [value=R]");
  assert.equal(await page.innerText("#attempt-verdict"), "The goal is not reached yet.");
  assert.doesNotMatch(await picture(), /fails here/);
});

test("input files of both suites get the extension's answers", async () => {
  for (const kind of ["tree_cut", "laser"]) {
    const query = `SELECT input, output FROM puzzle_suite('${kind}') WHERE test_no % 10 = 0`;
    const tests = JSON.parse(
      execFileSync("sqlite3", [
        "-init",
        "/dev/null",
        "-batch",
        "-json",
        "-cmd",
        ".load ./gridpuzzle",
        ":memory:",
        query,
      ]),
    );
    await page.selectOption("#explore-kind", kind);
    for (const { input, output } of tests) {
      await page.fill("#grid", input);
      const answers = output.trim().replace(/#\d+ /g, "").split("\n");
      for (const [index, answer] of answers.entries()) {
        if (answers.length > 1) await page.selectOption("#case", { index });
        assert.match(await page.innerText("#answer"), new RegExp(`answer is ${answer}\\.`));
      }
    }
  }
});

test("100 × 100 can be zoomed until it is readable", async () => {
  const width = () => page.$eval("#grid-picture", (image) => image.width);
  assert.ok((await width()) < 1000);
  for (let i = 0; i < 5; i++) await page.click("#zoom-in");
  assert.ok((await width()) > 3200);
  await page.click("#zoom-fit");
  assert.ok((await width()) < 1000);
});

test("a step on it leaves its picture alone", async () => {
  const overlay = () => page.getAttribute("#overlay", "src");
  for (const field of ["#rows", "#cols"]) await page.fill(field, "100");
  await page.selectOption("#style", "maze");
  await page.click("text=Generate");
  await page.check("[value=best]");
  const before = [await picture(), await overlay()];
  await page.click("#step-back");
  assert.equal(await picture(), before[0]);
  assert.notEqual(await overlay(), before[1]);
  assert.doesNotMatch(decodeURIComponent(await overlay()), /wall/);
  assert.match(before[0], /wall/);
});

test("a best solution can be stepped through", async () => {
  await page.selectOption("#explore-kind", "tree_cut");
  await page.fill("#grid", "GTX/TGG/YTT");
  await page.fill("#k", "1");
  assert.equal(await page.innerText("#best"), "RRFRFFLF");
  assert.match(await picture(), /cut tree/);
  await page.click("#step-back");
  await pressOnBoard("ArrowLeft", "ArrowLeft");
  assert.equal(await page.innerText("#step-count"), "Step 5 of 8");
  assert.doesNotMatch(await picture(), /cut tree/);
});

test("the car is driven by buttons and by keys", async () => {
  await page.check("[value=play]");
  await page.click("#driving [value=F]");
  assert.match(await page.innerText("#attempt-verdict"), /Command 1 drives off the grid/);
  await pressOnBoard("Backspace", "ArrowRight", "r", "ArrowUp", ..."rfflf");
  assert.equal(await verdict(), "correct");
  await pressOnBoard("l");
  assert.equal(await verdict(), "suboptimal");
});

test("mirrors are placed by the pointer and by keys", async () => {
  await page.selectOption("#explore-kind", "laser");
  await page.fill("#grid", "C..\n.*.\n..C");
  await clickCell(1, 3);
  assert.equal(await page.inputValue("#attempt"), "C./\n.*.\n..C");
  await pressOnBoard("ArrowLeft", "ArrowRight", "Space");
  assert.equal(await page.inputValue("#attempt"), "C.\\\n.*.\n..C");
  assert.equal(await verdict(), "correct");
});

test("a grid is drawn on, and its address shares it", async () => {
  await page.check("[value=draw]");
  await clickCell(1, 2);
  await page.check("[value=goal]");
  await clickCell(1, 3);
  assert.equal(await page.inputValue("#grid"), "C*C\n.*.\n...");

  const other = await openPage(new URL(page.url()).hash);
  assert.equal(await other.inputValue("#grid"), "C*C\n.*.\n...");
  assert.equal(await other.innerText("#answer"), "The answer is 2.");
});

test("a link survives being sent as text, and a cut one is an error", async () => {
  const { hash } = new URL(page.url());
  assert.match(hash, /^#[\w?&=]*\w$/);
  const cut = await openPage(hash.slice(0, -3));
  assert.match(await cut.innerText("#grid-error"), /cut short/);
  assert.equal(await cut.innerText("#answer"), "");

  const typed = await openPage("#explore?kind=tree_cut&k=1&grid=GTX/TGG/YTT");
  assert.equal(await typed.innerText("#answer"), "The answer is 8.");
});

test("a grid of the other puzzle is offered the switch", async () => {
  const other = await openPage("#explore?kind=tree_cut&k=1&grid=XY");
  await other.fill("#grid", "C.\n.C");
  await other.click("text=It seems to be for");
  assert.equal(await other.innerText("#answer"), "The answer is 1.");
});

test("a grid is generated, or the core says why not", async () => {
  await page.fill("#cols", "8");
  await page.fill("#rows", "5");
  await page.click("text=Generate");
  assert.match(await page.inputValue("#grid"), /^([.*C]{8}\n?){5}$/);
  await page.fill("#rows", "1");
  await page.selectOption("#style", "maze");
  await page.click("text=Generate");
  assert.match(await page.innerText("#grid-error"), /too small/);
});

test("a bad link or grid gets the core's error, and its text stays text", async () => {
  const markup = "<img src=x onerror=alert(1)>";
  const linked = await openPage(`#explore?kind=laser&grid=${encodeURIComponent(markup)}%E0%A4`);
  assert.match(await linked.innerText("#grid-error"), /Row 1, column 1: '<' is not one of/);
  assert.ok((await linked.inputValue("#grid")).startsWith(markup));

  await linked.evaluate((kind) => (location.hash = `#explore?kind=${kind}&grid=CC`), markup);
  await linked.waitForSelector("text=Kind '<img src=x");
  await linked.evaluate(() => (location.hash = "#explore?kind=tree_cut&grid=XY&k=-1"));
  await linked.waitForSelector("text=-1 is not a whole number");

  await linked.fill("#grid", "XG\nT");
  await linked.click("nav >> text=SQL");
  await linked.click("text=Explore a puzzle");
  assert.equal(await linked.inputValue("#grid"), "XG\nT");
});

test("drawing and generating ask before they drop a file, whose k cannot be changed", async () => {
  const file = "2\n2 0\nXG\nGY\n2 0\nXT\nTY";
  await page.selectOption("#explore-kind", "tree_cut");
  await page.fill("#grid", file);
  await page.check("[value=draw]");
  assert.ok(await page.isDisabled("#k"));

  let questions = 0;
  page.on("dialog", (dialog) => (questions++, dialog.dismiss()));
  await pressOnBoard("ArrowUp", "ArrowLeft", "ArrowRight", "Space");
  await page.click("text=Generate");
  assert.deepEqual([questions, await page.inputValue("#grid")], [2, file]);
});
