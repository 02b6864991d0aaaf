// "Judge my program".
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { chooseFile, judge, openPage, runTask, SITE, typeInto } from "./browser.js";

const page = await openPage();
const example = (path) => readFileSync(`examples/${path}`, "utf8");

const RIGHT_JS = example("laser/right.js")
  .replace(/const fs = .*/, "")
  .replace(
    /const \[width, height, \.\.\.grid\][^]*/,
    `function go(text) { const [w, h, ...grid] = text.trim().split(/\\s+/); console.log(fewestMirrors(grid, +w, +h)); }\n`,
  );
const RIGHT_PY = example("laser/right.py");
const RIGHT_C = example("laser/right.c");
const RIGHT_CPP = example("laser/right.cpp");

const PROGRAMS = [
  [
    "reads lines by events",
    "a.js",
    `${RIGHT_JS} const all = []; require("readline").createInterface({ input: process.stdin })
    .on("line", (line) => all.push(line)).on("close", () => { go(all.join(" ")); process.exit(); });`,
    /Correct/,
  ],
  [
    "imports, and awaits its lines",
    "a.js",
    `import * as readline from "node:readline"; ${RIGHT_JS} let all = "";
    for await (const line of readline.createInterface({ input: process.stdin })) all += line + " "; go(all);`,
    /Correct/,
  ],
  [
    "reads chunks, and leaves a global behind",
    "a.js",
    `${RIGHT_JS} globalThis.all ??= "";
    process.stdin.on("data", (data) => (all += data)).on("end", () => setTimeout(() => go(all), 1));`,
    /Correct/,
  ],
  [
    "reads a file",
    "a.js",
    `${RIGHT_JS} go(require("fs").readFileSync(__dirname + "/input.txt").toString());`,
    /Correct[^]*reads the file/,
  ],
  [
    "closes its streams, and patches builtins",
    "a.py",
    `import builtins, resource, sys\nassert len("a") == 1 and builtins.ord("a") == 97
resource.setrlimit(resource.RLIMIT_STACK, (-1, -1))\ninput = iter(open(0).read().splitlines()).__next__\nbuiltins.ord = None\n${RIGHT_PY}\nsys.stdout.close()`,
    /Correct/,
  ],
  [
    "recurses deep",
    "a.py",
    `import sys\nsys.setrecursionlimit(10**6)\nf = lambda n: n and f(n - 1)\nf(20000)\nsys.stdin = open("input.txt")\n${RIGHT_PY}`,
    /Correct[^]*reads the file/,
  ],
  [
    "has the usual limit again",
    "a.py",
    "f = lambda n: n and f(n - 1)\nf(20000)",
    /Runtime error[^]*stack overflows/,
  ],
  [
    "has void main, and reads a file",
    "a.c",
    RIGHT_C.replace(
      /int main\(void\) \{/,
      `void main() { freopen("input.txt", "r", stdin);`,
    ).replace(/return [01];\n\}\n$/, "}"),
    /Correct[^]*returns void[^]*reads the file/,
  ],
  [
    "has bits/stdc++.h, and C++20",
    "a.cpp",
    `#include <bits/stdc++.h>\nbool has = std::set<int>().contains(std::__gcd(4, (int)clock()));\n${RIGHT_CPP}`,
    /Correct/,
  ],

  ["does not compile", "a.py", "x = 1\nif x\n", /Compile error[^]*line 2/],
  ["does not compile", "a.js", "let x;\nlet x;\n", /Compile error[^]*main.js:2/],
  ["does not compile", "a.c", "int main() {\n  return y;\n}", /Compile error[^]*main.c:2/],
  [
    "raises",
    "a.py",
    "import sys\nprint('<b>here</b>', file=sys.stderr)\n[][0]",
    /Runtime error[^]*<b>here<\/b>[^]*line 3[^]*IndexError/,
  ],
  [
    "throws",
    "a.js",
    "console.error({ a: 1 });\nsetTimeout(() => null.x);",
    /Runtime error[^]*\{ a: 1 \}[^]*TypeError[^]*main.js:2/,
  ],
  ["aborts", "a.c", "#include <stdlib.h>\nint main() { abort(); }", /Runtime error[^]*crashes/],
  ["prints for ever", "a.js", "for (;;) console.log('x'.repeat(999));", /Too much output/],
  [
    "never ends",
    "a.c",
    `#include <stdio.h>\nint main() { fputs("began", stderr); for (volatile int i;;) i++; }`,
    /Out of time[^]*began[^]*never ends[^]*only a guide/,
  ],
  [
    "fills its memory",
    "a.c",
    "#include <stdlib.h>\nvoid *volatile p;\nint main() { p = malloc(400 << 20); }",
    /Out of memory/,
  ],
  [
    "prints and never ends",
    "a.js",
    "for (let i = 0; i < 500; i++) console.error('step', i);\nfor (;;);",
    /Out of time[^]*step 499/,
  ],
  ["has a typo in an import", "a.py", "import colections", /Runtime error[^]*colections/],
  ["is empty", "a.py", " ", /The file is empty/],

  [
    "starts a thread",
    "a.py",
    "import threading\nthreading.stack_size(1 << 26)\nthreading.Thread(target=print).start()",
    /Not judged[^]*starts a thread[^]*gridpuzzle judge laser main.py/,
  ],
  [
    "starts a thread",
    "a.cpp",
    "#include <thread>\nint main() { std::thread([] {}).join(); }",
    /Not judged[^]*starts a thread/,
  ],
  [
    "has exceptions",
    "a.cpp",
    "int main() { try { throw 1; } catch (int) {} }",
    /Not judged[^]*exceptions/,
  ],
  [
    "needs a deep stack",
    "a.js",
    "const f = (n) => n && f(n - 1) + 1; f(1e6);",
    /Not judged[^]*deeper/,
  ],
  [
    "needs a deep stack",
    "a.c",
    "volatile int x;\nvoid f(int n) { if (n) f(n - 1); x++; }\nint main() { f(1000000); }",
    /Not judged[^]*deeper/,
  ],
  ["needs a module", "a.js", "require('crypto');", /Not judged[^]*module/],
];
for (const [what, name, source, expected] of PROGRAMS)
  test(`${name} ${what}`, async () =>
    assert.match(await judge(page, "laser", name, source), expected));

test("a program runs on an input of one's own, in its clean form", async () => {
  await page.click("text=Run it on your own input");
  await page.fill("#own-input", " 2 2 \r\nc.\r\n.c\r\n");
  const story = await judge(
    page,
    "laser",
    "a.py",
    "import sys\nprint(repr(sys.stdin.read()), file=sys.stderr)\nprint(1)",
    "#run-input",
  );
  assert.match(story, /Correct[^]*'2 2\\nC\.\\n\.C\\n'/);

  assert.match(
    await judge(page, "laser", "a.py", "print(7)", "#run-input"),
    /Wrong answer[^]*The right output\s+1/,
  );

  await page.fill("#own-input", "2 2\nC.\n.x");
  await runTask(page, "judge", () => page.click("#run-input"));
  assert.match(await page.innerText("#judge-status"), /line 3: row 2, column 2/);
});

test("a compile error leads to its line", async () => {
  await judge(page, "laser", "a.py", "x = 1\nif x\ny = 2\n");
  await page.click("text=Go to line 2");
  await page.keyboard.press("End");
  await page.keyboard.type(":");
  assert.match(await page.innerText("#source .cm-content"), /if x:/);
});

test("another language or puzzle is offered, and the text is kept", async () => {
  await judge(page, "laser", "a.py", "#include <stdio.h>\nint main(void) { return 0; }");
  await page.click("text=It seems to be for C.");
  assert.equal(await page.inputValue("#language"), "main.c");
  assert.match(await page.innerText("#source .cm-content"), /return 0; }$/);

  await judge(page, "tree_cut", "a.py", `${RIGHT_PY}# mine`);
  await page.click("text=It seems to be for");
  assert.equal(await page.inputValue("#judge-kind"), "laser");
});

test("an endless loop leaves the page alive, and Stop ends it", async () => {
  await typeInto(page, "#source", "while True: pass");
  await page.keyboard.press("Control+Enter");
  await page.waitForSelector("text=Test 1 of 100");
  await runTask(page, "judge", () => page.click("#judge-stop"));
  assert.equal(await page.innerText("#judge-status"), "Stopped.");
  assert.match(await judge(page, "laser", "a.py", RIGHT_PY), /Correct/);
});

test("a program reaches neither storage nor the network", async () => {
  const probe = `async function probe() {
    const tries = {
      indexedDB: () => indexedDB.open("probe"),
      caches: () => caches.keys(),
      request() { const request = new XMLHttpRequest(); request.open("GET", "${SITE}style.css?probe", false); request.send(); },
      script: () => import("${SITE}core_worker.js?probe"),
      fetch: () => WorkerGlobalScope.prototype.fetch.call(self, "${SITE}style.css?probe", { mode: "no-cors" }),
    };
    const reached = [];
    for (const [name, reach] of Object.entries(tries)) await (async () => reach())().then(() => reached.push(name), () => {});
    return "reached [" + reached + "]";
  }`;
  const unguarded = await openPage();
  await unguarded.route("**/probe.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: `${probe}; probe().then(postMessage)` }),
  );
  const reached = await unguarded.evaluate(
    () =>
      new Promise((resolve) => (new Worker("probe.js").onmessage = ({ data }) => resolve(data))),
  );
  assert.equal(reached, "reached [indexedDB,caches,request,script,fetch]");

  const source = `${probe}; const wait = setTimeout(() => {}, 5000); probe().then((text) => { console.error(text); clearTimeout(wait); });`;
  assert.match(await judge(page, "laser", "a.js", source), /reached \[\]/);
});

test("Java gets the command, and a check of one output", async () => {
  await runTask(page, "judge", () =>
    chooseFile(page, "#open-source", "Right.java", example("laser/Right.java")),
  );
  assert.equal(await page.innerText("#command"), "./run judge laser Main.java");
  assert.equal(await page.isVisible("#judge"), false);
  await page.selectOption("#test", { index: 3 });
  for (const [output, expected] of [
    ["2\r\n", "correct"],
    ["3", "wrong"],
  ]) {
    await page.fill("#test-output", output);
    await page.click("#check");
    assert.equal(await page.getAttribute("#test-verdict .verdict", "data-verdict"), expected);
  }
  assert.match(await page.innerText("#test-verdict"), /The right output\s+2/);
});

test("an example follows the language, and a user's own text does not", async () => {
  await page.selectOption("#language", "main.c");
  assert.match(await page.innerText("#source"), /#include/);
  await typeInto(page, "#source", "mine");
  await page.selectOption("#language", "main.py");
  assert.equal(await page.innerText("#source .cm-content"), "mine");
});

test("a file in CP949 is read, and the draft outlives a reload", async () => {
  await runTask(page, "judge", () => chooseFile(page, "#open-source", "A.PY", [0x23, 0xb0, 0xa1]));
  await page.reload();
  await page.waitForSelector("#judge");
  assert.equal(await page.innerText("#source .cm-content"), "#가");
  assert.equal(await page.inputValue("#language"), "main.py");
});

test("a failed load can be tried again, and a runtime is fetched only once", async () => {
  const fresh = await openPage();
  await fresh.route("**/assets/python_stdlib*", (route) => route.fulfill({ body: "cut short" }), {
    times: 1,
  });
  await runTask(fresh, "judge", () => fresh.click("#judge"));
  await runTask(fresh, "judge", () => fresh.click("#judge-status button"));
  assert.match(await fresh.innerText("#story"), /A finding on/);

  await fresh.route("**/assets/*", (route) => route.abort());
  await fresh.reload();
  await runTask(fresh, "judge", () => fresh.click("#judge"));
  assert.match(await fresh.innerText("#story"), /A finding on/);
});

test("a browser that is too old is told so", async () => {
  const old = await openPage();
  await old.addInitScript(() => delete AbortSignal.any);
  await old.reload();
  assert.match(await old.innerText("#too-old:visible"), /Safari 17.4/);
});
