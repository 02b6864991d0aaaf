// "Judge my program": the editor, its draft, and the buttons.
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import type { LanguageSupport } from "@codemirror/language";
import type { Group } from "../assets";
import { CoreError, type Core } from "../core";
import { byId, fill, make, onFile, recall, remember } from "../dom";
import { Editor } from "../editor";
import { listPuzzles, offerPuzzles, showRules, type Puzzle } from "../puzzles";
import { RemoteCore } from "../remote_core";
import { Task } from "../task";
import { words } from "../words";
import { offerTests } from "./by_hand";
import { judge } from "./judging";
import { commandFor, tellStory } from "./story";

/** By the name that the core gives a source. */
const LANGUAGES: Record<string, { syntax(): LanguageSupport; runtime?: Group }> = {
  "main.py": { syntax: python, runtime: "python" },
  "main.cpp": { syntax: cpp, runtime: "clang" },
  "main.c": { syntax: cpp, runtime: "clang" },
  "main.js": { syntax: javascript, runtime: "javascript" },
  "Main.java": { syntax: java },
};

const FIRST_EXAMPLE = "examples/laser/wrong_ties.py";
const MOST_FILE_MIB = 32;

export class JudgeView {
  private readonly kind = byId<HTMLSelectElement>("judge-kind");
  private readonly language = byId<HTMLSelectElement>("language");
  private readonly example = byId<HTMLSelectElement>("example");
  private readonly input = byId<HTMLTextAreaElement>("own-input");
  private readonly task = new Task(byId("judge-status"), byId("judge-stop"));
  private readonly editor = new Editor(
    byId("source"),
    () => this.keepDraft(),
    () => this.run(),
  );
  private readonly remote: RemoteCore;
  private readonly puzzles: Puzzle[];
  private readonly examples: Map<string, string>;

  constructor(
    private readonly core: Core,
    module: WebAssembly.Module,
  ) {
    this.remote = new RemoteCore(module);
    this.puzzles = listPuzzles(core);
    this.examples = new Map(
      core
        .call("examples")
        .records("path", "source")
        .map(({ path, source }) => [path, source]),
    );
    offerPuzzles(this.kind, this.puzzles);
    this.restoreDraft();

    this.kind.onchange = this.language.onchange = () => this.takeChoice();
    this.input.oninput = () => this.keepDraft();
    this.example.onchange = () => this.openExample(this.example.value);
    byId("judge").onclick = () => this.run();
    byId("run-input").onclick = () => this.run(this.input.value);
    onFile(byId("open-source"), byId("judge-view"), (file) =>
      this.task.run(() => this.openFile(file)),
    );
  }

  private keepDraft(): void {
    remember(
      "draft",
      JSON.stringify([this.kind.value, this.language.value, this.editor.text, this.input.value]),
    );
  }

  private restoreDraft(): void {
    const draft = recall("draft");
    if (!draft) return this.openExample(FIRST_EXAMPLE);
    [this.kind.value, this.language.value, this.editor.text, this.input.value] = JSON.parse(draft);
    this.update();
  }

  private openSource(name: string, content: string | Uint8Array): void {
    const reply = this.core.call("read_source", name, content);
    this.language.value = reply.text("name");
    this.editor.text = reply.text("source");
    this.update();
  }

  private openExample(path: string): void {
    this.kind.value = path.split("/")[1];
    this.openSource(path, this.examples.get(path) ?? "");
  }

  private async openFile(file: File): Promise<void> {
    if (file.size > MOST_FILE_MIB << 20)
      throw new CoreError(`the file is longer than ${MOST_FILE_MIB} MiB, which is the limit`);
    this.openSource(file.name, new Uint8Array(await file.arrayBuffer()));
  }

  /** An example that has not been edited gives way to one for the new puzzle or language. */
  private takeChoice(): void {
    const ending = this.language.value.replace(/^\w+/, "");
    const suits = (path: string) => path.includes(`/${this.kind.value}/`) && path.endsWith(ending);
    const path = [...this.examples.keys()].find(suits);
    if (path && [...this.examples.values()].includes(this.editor.text)) this.openExample(path);
    else this.update();
  }

  /** After a change of the puzzle or the language. */
  private update(): void {
    const puzzle = this.puzzles[this.kind.selectedIndex];
    const { syntax, runtime } = LANGUAGES[this.language.value];
    this.editor.setSyntax(syntax());
    showRules(byId("judge-rules"), puzzle);
    if (!this.input.value || this.puzzles.some(({ example }) => example === this.input.value))
      this.input.value = puzzle.example;

    const paths = [...this.examples.keys()].filter((path) => path.includes(`/${puzzle.kind}/`));
    fill(
      this.example,
      Object.assign(words("option", "Choose one"), { disabled: true, selected: true }),
      ...paths.map((path) => make("option", { value: path }, path.split("/")[2])),
    );

    byId("can-run").hidden = byId("story").hidden = !runtime;
    byId("cannot-run").hidden = !!runtime;
    byId("command").textContent = commandFor({ kind: puzzle.kind, name: this.language.value });
    if (!runtime) offerTests(this.core, puzzle.kind);
    this.keepDraft();
  }

  private run(input?: string): void {
    const name = this.language.value;
    const { runtime } = LANGUAGES[name];
    if (!runtime) return;

    const entry = { kind: this.kind.value, name, source: this.editor.text, runtime, input };
    void this.task.run(async (signal) => {
      const story = byId("story");
      fill(story);
      fill(
        story,
        ...tellStory(this.core, entry, await judge(this.remote, entry, this.task, signal)),
      );
      story.firstElementChild?.scrollIntoView({ block: "nearest" });
    });
  }
}
