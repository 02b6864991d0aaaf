// "SQL".
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { chooseFile, download, openPage, runTask, SEEN, typeInto } from "./browser.js";

const page = await openPage("#sql");
const questions = [];
page.on("dialog", (dialog) => (questions.push(dialog.message()), dialog.accept()));

/** The rows of the last table as the shell prints them, or else the failure. */
async function after(start) {
  await runTask(page, "sql", start);
  const rows = await page.$$eval("#results .scrolls:last-of-type tbody tr", (all) =>
    all.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")),
  );
  return (await page.innerText("#sql-status")) || rows.join("\n");
}

async function query(sql) {
  await typeInto(page, "#query", sql);
  return after(() => page.click("#run-query"));
}

const ENDLESS =
  "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i FROM n) SELECT count(*) FROM n";

const open = (name, content) => after(() => chooseFile(page, "#open-data", name, content));
const shell = (...args) =>
  execFileSync("sqlite3", ["-init", "/dev/null", "-batch", ...args], { encoding: "utf8" });

test("the README's queries are a click away, and give what it shows", async () => {
  const readme = readFileSync("README.md", "utf8");
  for (const title of ["Solve two grids", "Grade a new table", "Grade a new table"]) {
    const rows = await after(() => page.click(`text=${title}`));
    const last = await page.innerText("#query .cm-line:last-child");
    assert.ok(readme.includes(`sqlite> ${last}\n${rows}\n`), `${last} gives ${rows}`);
  }
  assert.match(
    await after(() => page.click("text=Grade the submissions")),
    /b\|grove\|LFFLFF\|illegal\|command 5/,
  );
});

test("a picture is shown as one, and markup as text", async () => {
  await after(() => page.click("text=Draw the puzzles"));
  assert.equal(
    await page.$$eval("#results img", (all) => all.filter((image) => image.naturalWidth).length),
    4,
  );
  assert.equal(
    await query("SELECT '<img src=x>' AS '<b>', NULL, x'00ff'"),
    "<img src=x>|NULL|BLOB(2)",
  );
});

test("an error has its line, and what came before it stands", async () => {
  assert.match(
    await query("CREATE TABLE kept AS SELECT 7;\n\nSELECT laser_mirrors('C');"),
    /Line 3: .*only one C/,
  );
  assert.equal(await query("SELECT * FROM kept"), "7");
});

test("a long query can be stopped, and the database is as before", async () => {
  await typeInto(page, "#query", `DELETE FROM kept; ${ENDLESS}`);
  assert.match(
    await after(async () => (await page.click("#run-query"), page.click("#sql-stop"))),
    /^Stopped/,
  );
  assert.equal(await query("SELECT * FROM kept"), "7");
  assert.match(
    await query(
      "WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i FROM n) SELECT printf('%.9999c', 'x') FROM n",
    ),
    /over 64 MiB/,
  );
});

test("a result is saved whole, and no cell becomes a formula", async () => {
  await query(
    "WITH RECURSIVE n(i) AS (VALUES (-1) UNION ALL SELECT i + 1 FROM n LIMIT 300) SELECT i, '=a,b' AS t FROM n",
  );
  const lines = String(await download(page, "text=Save as CSV")).split("\r\n");
  assert.deepEqual([lines[0], lines[1], lines.length], ["\ufeffi,t", `-1,"'=a,b"`, 302]);
});

test("a CSV gives the same table however it was saved", async () => {
  const files = [
    'id,grid\n007,"C.\n.C"\n008,\n',
    '\ufeff;\r\nid;grid\r\n007;"C.\r\n.C"\r\n;\r\n008;',
    Buffer.from('\ufeffid\tgrid\n007\t"C.\n.C"\n008\t\n', "utf16le"),
  ];
  for (const file of files) assert.equal(await open('ro"oms.csv', file), "007|C.\n.C\n008|");
  assert.equal(await query('SELECT laser_mirrors(grid) FROM "ro""oms_3" WHERE id = \'007\''), "1");
});

async function readAgain(line, encoding = "") {
  await page.fill("#header-line", line);
  await page.selectOption("#encoding", encoding);
  return after(() => page.click("#csv-form button"));
}

test("the header's line can be picked, or none", async () => {
  assert.match(await open("titled.csv", "Week 1\nname,score\nkim,8\n"), /Line 2 has 2 cells/);
  assert.equal(await readAgain("2"), "kim|8");
  await open("bare.csv", "kim,8\nlee,7\n");
  assert.equal(await readAgain("0"), "kim|8\nlee|7");

  await query("DELETE FROM bare");
  assert.equal(await page.isVisible("#csv-form"), false);
});

test("an encoding is asked for, and never guessed", async () => {
  assert.match(
    await open("names.csv", Buffer.from("name\nZoë Müller\n", "latin1")),
    /Choose its encoding/,
  );
  assert.equal(await readAgain("1", "windows-1252"), "Zoë Müller");
});

test("its columns compare as after .import, and a number is saved as it is", async () => {
  await open("typed.csv", "puzzle,answer\n1,-1\n1,+8\n");
  assert.equal(await query("SELECT answer FROM typed WHERE puzzle = 1"), "-1\n+8");
  assert.equal(String(await download(page, "text=Save as CSV")), "\ufeffanswer\r\n-1\r\n+8\r\n");
});

test("a blank or repeated heading loses no row", async () => {
  assert.equal(await open("a.csv", ",score\nkim,8\nlee,7\n"), "kim|8\nlee|7");
  assert.equal(await open("b.csv", "name,Name\nkim,lee\n"), "kim|lee");
});

/** What a query gives in the file that Save writes. */
async function inSaved(sql) {
  const path = `${SEEN}/saved.db`;
  let bytes;
  await runTask(page, "sql", async () => (bytes = await download(page, "#save-database")));
  writeFileSync(path, bytes);
  return shell(path, sql);
}

test("a CSV named like a temporary table is saved whole, and the query stays", async () => {
  await query("CREATE TEMP TABLE marks (a)");
  await open("marks.csv", "a\n1\n");
  assert.equal(await inSaved("SELECT * FROM marks_2"), "1\n");
  assert.equal(await page.innerText("#query .cm-content"), "CREATE TEMP TABLE marks (a)");
});

test("an open transaction is shown, and Save writes all that is committed", async () => {
  await query(
    "CREATE TABLE t (a); BEGIN; INSERT INTO t VALUES (1); COMMIT; BEGIN; INSERT INTO t VALUES (2); UPDATE t SET a = nosuch(a); COMMIT;",
  );
  assert.ok(await page.isVisible("#transaction"));
  assert.equal(await inSaved("SELECT * FROM t"), "1\n");
  const isLeavingAllowed = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
  assert.equal(await page.evaluate(isLeavingAllowed), false);

  await typeInto(page, "#query", ENDLESS);
  await after(async () => (await page.click("#run-query"), page.click("#sql-stop")));
  assert.equal(await query("SELECT * FROM t"), "1");
  assert.equal(await page.isVisible("#transaction"), false);
});

test("a double click runs once, and only Stop ends a query", async () => {
  await typeInto(page, "#query", "INSERT INTO t VALUES (3)");
  await after(() => page.dblclick("#run-query", { delay: 60 }));
  assert.equal(await query("SELECT count(*) FROM t"), "2");

  await typeInto(page, "#query", ENDLESS);
  await page.click("#run-query");
  for (const button of ["#run-query", "#save-database"]) await page.click(button);
  assert.match(await page.innerText("#sql-status"), /still running/);
  await after(() => page.click("#sql-stop"));
});

test("a broken CSV is refused with its line, and leaves no table", async () => {
  assert.match(
    await open("bad.csv", "a,b\n1,2\n3,4,5\n"),
    /Line 3 has 3 cells, but the header has 2/,
  );
  assert.match(await query("SELECT * FROM bad"), /no such table/);
});

test("a database is opened, changed and saved", async () => {
  const path = `${SEEN}/own.db`;
  rmSync(path, { force: true });
  shell(path, "PRAGMA journal_mode = WAL; CREATE TABLE own AS SELECT 'C./.C' AS grid");
  assert.match(await open("cut.db", readFileSync(path).subarray(0, 120)), /malformed/);
  assert.equal(await query("SELECT * FROM kept"), "7");

  assert.match(await open("own.db", readFileSync(path)), /^own\|/);
  assert.match(questions.at(-1), /WAL mode/);
  await query("CREATE TABLE solved AS SELECT laser_mirrors(grid) FROM own");
  writeFileSync(path, await download(page, "#save-database"));
  assert.equal(shell(path, "SELECT * FROM solved"), "1\n");
});

test("a released gradebook opens, and is graded", async () => {
  await open("class.db", readFileSync("tests/data/format-2.db"));
  assert.match(
    await query(
      "SELECT gradebook_grade(); SELECT count(*) > 0, datetime('now') > '2025' FROM gradebook_scores",
    ),
    /^1\|1$/,
  );
});
