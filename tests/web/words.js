// The page shows a Korean visitor no English. tests/project/messages.test checks the catalogue itself.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { judge, openPage } from "./browser.js";

const NAMES =
  /'[^']*'|inf|main(\.\w+)?|void|long|gridpuzzle|puzzle|submission|laser|tree_cut|pruning|rules|\w+_\w+|std(out|err|in)|\b[A-Z]\w*/g;

async function englishOn(page) {
  const texts = await page.$$eval(
    "[data-english], #story :is(h2, h3, p), #attempt-verdict *, #grid-error *",
    (all) => all.map((element) => element.ariaLabel ?? element.textContent).filter((text) => text),
  );
  return texts.filter((text) => !/[가-힣]/.test(text) || /[a-z]{2}/.test(text.replace(NAMES, "")));
}

test("a Korean browser is shown no English", async () => {
  const page = await openPage("", { locale: "ko-KR" });
  const programs = [
    ["laser", "a.py", readFileSync("examples/laser/wrong_ties.py")],
    ["tree_cut", "a.py", readFileSync("examples/tree_cut/wrong_visited.py")],
    ["tree_cut", "a.cpp", readFileSync("examples/tree_cut/slow_backtracking.cpp")],
    ...[
      "",
      "console.log('#1 inf')",
      "console.log('#2 1')",
      "console.log('#1 1\\n#1 1')",
      "process.exit(3)",
    ].map((code) => ["tree_cut", "a.js", `${code};`]),
  ];
  for (const program of programs) {
    await judge(page, ...program);
    assert.deepEqual(await englishOn(page), []);
  }

  await page.selectOption("#language", "Main.java");
  await page.click("nav [href='#explore']");
  await page.check("[value=play]");
  for (const [kind, grids, attempts] of [
    [
      "tree_cut",
      ["XYY", "GG", "X?Y", "2 1\nXG", "3\n2 0\nXY\nGG", "XTTY"],
      ["", "F", "RFF", "R", "RX", "3 steps", "9"],
    ],
    [
      "laser",
      ["C.", "CCC", "1 2\nCC", "C,,C", '["C', "C.*\n..C"],
      ["C.*\n..C", "C/*\n..C", "C./\n..C", "C.*/..C", "C/*\n\\.C"],
    ],
  ]) {
    await page.selectOption("#explore-kind", kind);
    for (const [field, text] of [
      ...grids.map((grid) => ["#grid", grid]),
      ...attempts.map((attempt) => ["#attempt", attempt]),
    ]) {
      await page.fill(field, text);
      assert.deepEqual(await englishOn(page), []);
    }
  }
  assert.match(decodeURIComponent(await page.getAttribute("#grid-picture", "src")), /거울/);

  await page.selectOption("#tongue", "en");
  assert.match(decodeURIComponent(await page.getAttribute("#grid-picture", "src")), /mirror/);
  await page.reload();
  await page.waitForSelector("#loading", { state: "hidden" });
  assert.notDeepEqual(await englishOn(page), []);
});
