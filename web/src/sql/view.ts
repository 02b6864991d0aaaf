// "SQL": real SQLite with the extension, in a worker.
import { sql, SQLite } from "@codemirror/lang-sql";
import { CoreError, type Argument, type Reply } from "../core";
import { byId, fill, onFile, recall, remember, saveFile } from "../dom";
import { Editor } from "../editor";
import { RemoteCore } from "../remote_core";
import { Task } from "../task";
import { button, translate, words } from "../words";
import { QUERIES } from "./queries";
import { makeTables } from "./results";
import sample from "./sample.sql";

const MOST_FILE_MIB = 200;

/** With no encoding chosen, only Unicode is taken, since any other would be a guess. */
function decode(bytes: Uint8Array, chosen: string): string {
  const byMark = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]];
  try {
    return new TextDecoder(chosen || byMark || "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new CoreError(
      translate(
        chosen
          ? "The file is not in that encoding."
          : "The file is not Unicode. Choose its encoding.",
      ),
    );
  }
}

export class SqlView {
  private readonly task = new Task(byId("sql-status"), byId("sql-stop"));
  private readonly editor: Editor = new Editor(
    byId("query"),
    () => remember("query", this.editor.text),
    () => this.run(),
  );
  private readonly remote: RemoteCore;

  /** Stopping a query ends its worker, so the page keeps a copy of the database to go on from. */
  private file?: Uint8Array<ArrayBuffer>;
  private isSaved = true;

  /** The last that was opened. It has a table once it has been read. */
  private csv?: { stem: string; bytes: Uint8Array; table?: string };

  constructor(module: WebAssembly.Module) {
    this.remote = new RemoteCore(module);
    this.editor.setSyntax(sql({ dialect: SQLite }));
    this.editor.text = recall("query") ?? Object.values(QUERIES)[0];

    fill(
      byId("queries"),
      ...Object.entries(QUERIES).map(([title, query]) => button(title, () => this.run(query))),
    );
    byId("run-query").onclick = ({ detail }) => detail > 1 || this.run(); // a double click runs it once
    byId("save-database").onclick = () => this.start((signal) => this.save(signal));
    onFile(byId("open-data"), byId("sql-view"), (file) =>
      this.start((signal) => this.open(signal, file)),
    );
    byId("csv-form").onsubmit = (event) => (
      event.preventDefault(),
      this.start((signal) => this.readCsv(signal))
    );
    addEventListener("beforeunload", (event) => this.hasUnsavedWork && event.preventDefault());
  }

  private get hasUnsavedWork(): boolean {
    return !this.isSaved || !byId("transaction").hidden;
  }

  /** Only Stop ends a query, since that loses its temporary tables. */
  private start(job: (signal: AbortSignal) => Promise<void>): void {
    if (this.task.isBusy)
      return this.task.showProgress("The last query is still running. Wait for it, or press Stop.");
    const ifStopped =
      "Stopped. The database is as it was before this run, but temporary tables, attached databases, PRAGMA settings and any open transaction are gone.";
    void this.task
      .run(job, ifStopped)
      .then(() => (byId("transaction").hidden ||= !this.remote.isRunning));
  }

  private async takeSnapshot(signal: AbortSignal): Promise<boolean> {
    const reply = await this.remote.call(signal, "snapshot");
    const file = reply.bytes("file");
    byId("transaction").hidden = !reply.number("isInTransaction");
    this.file = file ?? this.file;
    return file !== undefined;
  }

  private async call(signal: AbortSignal, ...request: Argument[]): Promise<Reply> {
    if (!this.remote.isRunning) {
      await this.remote.call(signal, "open", this.file ?? "");
      if (!this.file) await this.remote.call(signal, "query", sample);
      await this.takeSnapshot(signal);
    }
    const reply = await this.remote.call(signal, ...request);
    if (await this.takeSnapshot(signal)) this.isSaved = false;
    return reply;
  }

  private async query(signal: AbortSignal, script: string): Promise<void> {
    const results = byId("results");
    fill(results);
    const reply = await this.call(signal, "query", script);
    const csv = reply.bytes("csv");
    fill(
      results,
      ...makeTables(reply),
      !reply.has("width") && !reply.has("failure") && words("p", "Done."),
      csv && csv.length > 0 && button("Save as CSV", () => saveFile("result.csv", csv)),
    );
    if (reply.has("failure")) throw new CoreError(reply.text("failure"));
  }

  private run(script?: string): void {
    if (script && !this.task.isBusy) this.editor.text = script;
    byId("csv-form").hidden = true; // to read the file again would now drop what is done to its table
    this.start((signal) => this.query(signal, this.editor.text));
  }

  private async save(signal: AbortSignal): Promise<void> {
    await this.call(signal, "query", "");
    saveFile("gridpuzzle.db", this.file ?? "");
    this.isSaved = true;
  }

  private async open(signal: AbortSignal, file: File): Promise<void> {
    fill(byId("results"));
    if (file.size > MOST_FILE_MIB << 20)
      throw new CoreError(
        translate(["the file is longer than %d MiB, which is the limit", MOST_FILE_MIB]),
      );
    const bytes = new Uint8Array(await file.arrayBuffer());
    const isDatabase = new TextDecoder()
      .decode(bytes.subarray(0, 16))
      .startsWith("SQLite format 3");
    byId("csv-form").hidden = isDatabase;
    if (isDatabase) return this.openDatabase(signal, bytes);

    this.csv = { stem: file.name.replace(/\.\w*$/, ""), bytes };
    byId<HTMLFormElement>("csv-form").reset();
    await this.readCsv(signal);
  }

  private async openDatabase(signal: AbortSignal, bytes: Uint8Array): Promise<void> {
    const WRITE_VERSION = 18; // the byte of the header that is 2 for a write-ahead log
    const doubts = [
      this.hasUnsavedWork && "The open database has changes that are not saved. Replace it?",
      bytes[WRITE_VERSION] === 2 &&
        "This database is in WAL mode. If a -wal file lies beside it, its newest rows are there, and will be missing here. To avoid that, first close every program that has it open. Go on?",
    ];
    if (doubts.some((question) => question && !confirm(translate(question)))) return;

    await this.call(signal, "open", bytes);
    this.isSaved = true;
    await this.query(signal, QUERIES["List the tables"]);
  }

  /** It becomes a table, under a name that is not taken. To read it again replaces that table. */
  private async readCsv(signal: AbortSignal): Promise<void> {
    const { csv } = this;
    if (!csv) return;
    const quoted = (name: string) => `main."${name.replaceAll('"', '""')}"`;
    const text = decode(csv.bytes, byId("encoding").value);
    if (csv.table) await this.call(signal, "query", `DROP TABLE IF EXISTS ${quoted(csv.table)}`);
    csv.table = undefined;

    const names =
      "SELECT json_group_array(lower(name)) FROM (SELECT name FROM sqlite_schema UNION SELECT name FROM sqlite_temp_schema)";
    const taken = JSON.parse((await this.call(signal, "query", names)).text("cell"));
    let name = csv.stem;
    for (let n = 2; taken.includes(name.toLowerCase()); n++) name = `${csv.stem}_${n}`;

    const header = byId("header-line");
    header.value = (await this.call(signal, "import_csv", name, text, header.value)).text(
      "headerLine",
    );
    csv.table = name;
    await this.query(signal, `SELECT * FROM ${quoted(name)}`);
    byId("results").prepend(words("p", ["The file is now the table %s.", name]));
  }
}
