// No translation is missing: of the sentences in the source, or of what the page shows.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import ts from "typescript";
import { judge, openPage } from "./browser.js";

const lines = readFileSync("translations/ko.txt", "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("//"));
const entries = lines.flatMap((english, i) => (i % 2 ? [] : [[english, lines[i + 1]]]));

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => `${folder}/${name}`);

function literalsOfC(path) {
  const code = execFileSync("cc", ["-E", "-P", "-DNDEBUG", "-Iext", "-Icli", "-Ibuild/web", path], {
    encoding: "utf8",
  });
  const runs =
    code.replace(/_Static_assert\(.*/g, "").match(/'(?:[^'\\]|\\.)+'|(?:"(?:[^"\\]|\\.)*"\s*)+/g) ??
    [];
  return runs
    .map((run) => [...run.matchAll(/"((?:[^"\\]|\\.)*)"/g)].map((piece) => piece[1]).join(""))
    .filter((text) => !text.startsWith("-- ")) // a script of sql/
    .flatMap((text) => text.replace(/\\(.)/g, (_, c) => (c === "n" ? "\n" : c)).split("\n"))
    .map((text) => text.replace(/%[.*\d]*l*[dgfusc]/g, "%s"));
}

/** The runs of words in the templates of a student's pages, as template.c takes them. */
function phrasesOfPages() {
  return filesIn("ext/gradebook/pages", /(exhibits|feedback|handout|lead)\.c$/)
    .flatMap(literalsOfC)
    .filter((text) => text.includes("<") && !/<==|%s/.test(text))
    .flatMap((text) => text.split(/<[^>]*>|[[\]]/))
    .map((text) => text.replace(/\{[^}]*\}/g, "%s"))
    .filter((text) => /[a-z]{2}/.test(text));
}

function literalsOfTypeScript(path) {
  const found = [];
  const visit = (node) => {
    if (ts.isStringLiteralLike(node)) found.push(node.text);
    if (ts.isTemplateExpression(node))
      found.push(
        [node.head, ...node.templateSpans.map((span) => span.literal)]
          .map((part) => part.text)
          .join("%s"),
      );
    const makesError =
      node.expression?.text === "Error" || node.expression?.kind === ts.SyntaxKind.SuperKeyword;
    if (!makesError) ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest));
  return found.filter((text) => /^[A-Z][a-z]+ /.test(text));
}

/** A piece of a sentence is translated as part of an entry, which may fill in its blanks. */
function untranslated(literals) {
  const isProse = (text) =>
    /[a-z]{2}[,.:]? [a-z%]|[a-z%] [a-z]{2}/.test(text) && !/^[<#]|='/.test(text);
  const asPattern = (text) =>
    new RegExp(
      text
        .trim()
        .replace(/[.*+?^${}()|[\]\\]/g, "\\$&")
        .replaceAll("%s", ".*"),
    );
  const withoutPlace = (text) => text.replace(/^(row %s, column|line) %s: /, "");
  return [...new Set(literals.map(withoutPlace))].filter(
    (text) => isProse(text) && !entries.some(([english]) => asPattern(text).test(english)),
  );
}

test("each entry has Korean, with no blank that its English lacks", () => {
  for (const [english, korean] of entries) {
    assert.match(korean, /[가-힣]/, english);
    const blanks = english.match(/%[ds]/g)?.length ?? 0;
    for (const [, number] of korean.matchAll(/\{(\d)\}/g)) assert.ok(number <= blanks, english);
  }
  assert.equal(new Set(entries.map(([english]) => english)).size, entries.length);
});

test("each sentence of the core and of the page has an entry", () => {
  // The page does not validate a file, draw for a terminal or raise a contest's bounds.
  const core = filesIn("ext/core", /(?<!validate|terminal|bounds)\.c$/);
  const runner = filesIn("cli/runner", /(endings|habits|notebook|source)\.c$/);
  const front = filesIn("web/wasm", /(exchange|exploring|judging)\.c$/);
  assert.deepEqual(untranslated([...core, ...runner, ...front].flatMap(literalsOfC)), []);
  assert.deepEqual(untranslated(filesIn("web/src", /\.ts$/).flatMap(literalsOfTypeScript)), []);
  assert.deepEqual(untranslated(["row %s has too few cells"]), ["row %s has too few cells"]);
});

test("and so has each phrase of a student's pages in the gradebook", () => {
  const phrases = phrasesOfPages();
  assert.ok(phrases.includes("%s of %s pt"));
  assert.deepEqual(
    phrases.filter((phrase) => !entries.some(([english]) => english === phrase)),
    [],
  );
});

const NAMES = /'[^']*'|inf|main|void|long|gridpuzzle|puzzle|submission|laser|tree_cut|\b[A-Z]\w*/g;

async function englishOn(page) {
  const texts = await page.$$eval("[data-english]", (all) =>
    all.map((element) => element.ariaLabel ?? element.textContent),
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
