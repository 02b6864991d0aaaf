// "SQL": real SQLite with the extension, in a worker.
import { sql, SQLite } from "@codemirror/lang-sql";
import { CoreError, type Argument, type Reply } from "../core";
import { byId, fill, onFile, recall, remember, saveFile } from "../dom";
import { Editor } from "../editor";
import { RemoteCore } from "../remote_core";
import { Task } from "../task";
import { translate, words } from "../words";
import { QUERIES } from "./queries";
import { makeTables } from "./results";
import sample from "./sample.sql";

const MOST_FILE_MIB = 200;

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

  constructor(module: WebAssembly.Module) {
    this.remote = new RemoteCore(module);
    this.editor.setSyntax(sql({ dialect: SQLite }));
    this.editor.text = recall("query") ?? Object.values(QUERIES)[0];

    const offer = ([title, query]: string[]) =>
      Object.assign(words("button", title), { onclick: () => this.run(query) });
    fill(byId("queries"), ...Object.entries(QUERIES).map(offer));
    byId("run-query").onclick = () => this.run();
    byId("save-database").onclick = () => this.task.run((signal) => this.save(signal));
    onFile(byId("open-data"), byId("sql-view"), (file) =>
      this.task.run((signal) => this.open(signal, file)),
    );
    addEventListener("beforeunload", (event) => this.isSaved || event.preventDefault());
  }

  private async takeSnapshot(signal: AbortSignal): Promise<boolean> {
    const file = (await this.remote.call(signal, "snapshot")).bytes("file");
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
      csv &&
        csv.length > 0 &&
        Object.assign(words("button", "Save as CSV"), {
          onclick: () => saveFile("result.csv", csv),
        }),
    );
    if (reply.has("failure")) throw new CoreError(reply.text("failure"));
  }

  private run(script?: string): void {
    if (script) this.editor.text = script;
    void this.task.run(
      (signal) => this.query(signal, this.editor.text),
      "Stopped. The database is as it was before this run, but temporary tables and any open transaction are gone.",
    );
  }

  private async save(signal: AbortSignal): Promise<void> {
    await this.call(signal, "query", "");
    saveFile("gridpuzzle.db", this.file ?? "");
    this.isSaved = true;
  }

  private async open(signal: AbortSignal, file: File): Promise<void> {
    fill(byId("results"));
    if (file.size > MOST_FILE_MIB << 20)
      throw new CoreError(`the file is longer than ${MOST_FILE_MIB} MiB, which is the limit`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (!new TextDecoder().decode(bytes.subarray(0, 16)).startsWith("SQLite format 3"))
      return this.openCsv(signal, file.name, bytes);
    if (
      !this.isSaved &&
      !confirm(translate("The open database has changes that are not saved. Replace it?"))
    )
      return;

    await this.call(signal, "open", bytes);
    this.isSaved = true;
    await this.query(signal, (this.editor.text = QUERIES["List the tables"]));
  }

  /** It becomes a table, under a name that is not taken. */
  private async openCsv(signal: AbortSignal, fileName: string, bytes: Uint8Array): Promise<void> {
    const taken = (
      await this.call(signal, "query", "SELECT json_group_array(lower(name)) FROM sqlite_schema")
    ).text("cell");
    const stem = fileName.replace(/\.\w*$/, "");
    let name = stem;
    for (let n = 2; JSON.parse(taken).includes(name.toLowerCase()); n++) name = `${stem}_${n}`;

    const line = (await this.call(signal, "import_csv", name, bytes)).text("headerLine");
    await this.query(signal, (this.editor.text = `SELECT * FROM "${name.replaceAll('"', '""')}";`));
    byId("results").prepend(words("p", `Line ${line} of the file has named the columns.`));
  }
}
