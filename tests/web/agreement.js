// The page never passes what the command fails, nor fails what it passes.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { judge, openPage } from "./browser.js";

const page = await openPage();
const shown = (key) => page.getAttribute("#story .verdict", `data-${key}`);

const paths = ["examples/laser", "examples/tree_cut", "tests/data/browser"]
  .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
  .filter((path) => /\.(c|cpp|py|js)$/.test(path));

for (const kind of ["laser", "tree_cut"]) {
  const own = paths.filter((path) => path.includes("tree_cut") === (kind === "tree_cut"));
  const { stdout } = spawnSync(process.env.COMMAND, [
    "judge",
    "--json",
    "--no-sandbox",
    kind,
    ...own,
  ]);
  for (const expected of JSON.parse(stdout)) {
    test(`${expected.file} is ${expected.verdict}, as by the command`, async () => {
      const story = await judge(page, kind, basename(expected.file), readFileSync(expected.file));
      if (expected.file.endsWith("initialised_vla.cpp"))
        return assert.match(story, /Not judged[^]*Clang refuses/);

      assert.equal(await shown("verdict"), expected.verdict, story);
      assert.match(story, new RegExp(`passes ${expected.passed} of ${expected.tests} `));
      if (expected.mistake) assert.equal(await shown("mistake"), expected.mistake);
      if (expected.verdict !== "wrong") return;
      assert.equal(await shown("family"), expected.family);
      assert.equal(await page.textContent("#story pre"), expected.counterexample.input);
      assert.ok(await page.$eval("#story img", (picture) => picture.naturalWidth));
    });
  }
}

test("a timeout is run again before it counts", async () => {
  // A busy machine is played by a program that stalls until a moment just past its first limit.
  await judge(page, "laser", "a.js", "0");
  const stall = `while (Date.now() < ${Date.now() + 9000});\n`;
  assert.match(
    await judge(
      page,
      "laser",
      "a.js",
      stall + readFileSync("examples/laser/right.js", "utf8").replace(/^#!.*/, ""),
    ),
    /Correct/,
  );
});
