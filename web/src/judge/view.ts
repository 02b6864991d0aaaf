// "Judge my program": the editor, its draft, and the buttons.
import { cpp } from "@codemirror/lang-cpp";
import { java } from "@codemirror/lang-java";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import type { LanguageSupport } from "@codemirror/language";
import type { Group } from "../assets";
import { CoreError, type Core } from "../core";
import { byId, fill, make, onFile, type Child } from "../dom";
import { Editor } from "../editor";
import { listPuzzles, offerPuzzles, otherPuzzleOf, showRules, type Puzzle } from "../puzzles";
import { RemoteCore } from "../remote_core";
import { Task } from "../task";
import { button, onLanguage, translate, words } from "../words";
import { offerTests, showInstalling } from "./by_hand";
import { keepDraft, listDrafts, ownDraft, type Draft } from "./drafts";
import { judge, type Entry, type Judgement } from "./judging";
import { tellStory } from "./story";

/** By the name that the core gives a source. The first `mark` that fits only suggests a language. */
const LANGUAGES: Record<string, { syntax(): LanguageSupport; runtime?: Group; mark: RegExp }> = {
  "Main.java": { syntax: java, mark: /System\.out|^import java/m },
  "main.cpp": { syntax: cpp, runtime: "clang", mark: /std::|namespace std|#include *<\w+>/ },
  "main.c": { syntax: cpp, runtime: "clang", mark: /#include/ },
  "main.js": { syntax: javascript, runtime: "javascript", mark: /console\.log|require\(/ },
  "main.py": { syntax: python, runtime: "python", mark: /\bprint\(/ },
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
    (isNewText) => this.takeEdit(isNewText),
    () => this.run(),
  );
  private readonly remote: RemoteCore;
  private readonly aside: RemoteCore; // for trials that must not replace the last judging
  private readonly puzzles: Puzzle[];
  private readonly examples: Map<string, string>;
  private draftId?: number; // until the first change, the text is an example or a draft that is kept already
  private shown?: { entry: Entry; judgement: Judgement; otherKind?: Puzzle };

  constructor(
    private readonly core: Core,
    module: WebAssembly.Module,
  ) {
    this.remote = new RemoteCore(module);
    this.aside = new RemoteCore(module);
    this.puzzles = listPuzzles(core);
    this.examples = new Map(
      core
        .call("examples")
        .records("path", "source")
        .map(({ path, source }) => [path, source]),
    );
    offerPuzzles(this.kind, this.puzzles);
    const draft = ownDraft();
    if (draft) this.openDraft(draft);
    else this.openExample(FIRST_EXAMPLE);
    onLanguage(() => void this.retell());

    this.kind.onchange = this.language.onchange = () => this.takeChoice();
    this.input.oninput = () => this.keepDraft();
    this.example.onfocus = () => this.offerExamples();
    this.example.onchange = () => {
      const chosen = listDrafts().find(({ id }) => String(id) === this.example.value);
      if (chosen) this.openDraft(chosen);
      else this.openExample(this.example.value);
    };
    byId("judge").onclick = () => this.run();
    byId("run-input").onclick = () => this.run(true);
    onFile(byId("open-source"), byId("judge-view"), (file) =>
      this.task.run(() => this.openFile(file)),
    );
  }

  private keepDraft(): void {
    const [source, input] = [this.editor.text, this.input.value];
    if (!source.trim() || [...this.examples.values()].includes(source)) return;
    keepDraft({
      id: (this.draftId ??= Date.now()),
      kind: this.kind.value,
      name: this.language.value,
      source,
      input,
    });
  }

  /** A counterexample is still of use while the program is mended, but its verdict no longer holds. */
  private takeEdit(isNewText = false): void {
    if (isNewText) this.draftId = undefined; // so that what it has replaced stays a draft
    this.keepDraft();
    this.showStory();
  }

  private open(name: string, source: string): void {
    this.draftId = this.shown = undefined;
    this.language.value = name;
    this.editor.text = source;
    this.update();
  }

  private openDraft({ kind, name, source, input }: Draft): void {
    this.kind.value = kind;
    this.input.value = input;
    this.open(name, source);
  }

  private openSource(name: string, content: string | Uint8Array): void {
    const reply = this.core.call("read_source", name, content);
    this.open(reply.text("name"), reply.text("source"));
  }

  private openExample(path: string): void {
    this.kind.value = path.split("/")[1];
    this.openSource(path, this.examples.get(path) ?? "");
  }

  private async openFile(file: File): Promise<void> {
    if (file.size > MOST_FILE_MIB << 20)
      throw new CoreError(
        translate(["the file is longer than %d MiB, which is the limit", MOST_FILE_MIB]),
      );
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

    byId("can-run").hidden = byId("story").hidden = !runtime;
    byId("cannot-run").hidden = !!runtime;
    showInstalling(puzzle.kind, this.language.value);
    if (!runtime) offerTests(this.core, puzzle.kind);
    this.offerExamples();
    this.takeEdit();
  }

  private offerExamples(): void {
    const paths = [...this.examples.keys()].filter((path) => path.includes(`/${this.kind.value}/`));
    const asOption = ({ id, name }: Draft) =>
      Object.assign(words("option", ["Your %s of %s", name, new Date(id).toLocaleString()]), {
        value: id,
      });
    fill(
      this.example,
      Object.assign(words("option", "Choose one"), { disabled: true, selected: true }),
      ...paths.map((path) => make("option", { value: path }, path.split("/")[2])),
      ...listDrafts().map(asOption),
    );
  }

  private switchButton(select: HTMLSelectElement, value: string): HTMLElement {
    const title = [...select.options].find((option) => option.value === value)?.text ?? value;
    return button(["It seems to be for %s. Switch to that", title], () => {
      select.value = value;
      this.update();
    });
  }

  /** What may be done about a program that has not got far. */
  private offerWaysOn({ name, source }: Entry, judgement: Judgement, otherKind?: Puzzle): Child[] {
    if ("story" in judgement) return [otherKind && this.switchButton(this.kind, otherKind.kind)];
    const likely = Object.keys(LANGUAGES).find((each) => LANGUAGES[each].mark.test(source)) ?? name;
    const line = Number(/main\.\w+(?::|", line )(\d+)/.exec(judgement.errors)?.[1]);
    return [
      likely !== name &&
        !(likely === "main.c" && name === "main.cpp") &&
        this.switchButton(this.language, likely),
      line > 0 && button(["Go to line %d", line], () => this.editor.goToLine(line)),
    ];
  }

  private showStory(): void {
    if (byId("story").querySelector(".verdict, .outdated, button")) fill(byId("story"));
    if (!this.shown) return;
    const { entry, judgement, otherKind } = this.shown;
    if (entry.kind !== this.kind.value || entry.name !== this.language.value) return;

    const [heading, count, ...rest] = tellStory(this.core, entry, judgement);
    if (entry.source === this.editor.text)
      fill(
        byId("story"),
        heading,
        make("p", { className: "row" }, ...this.offerWaysOn(entry, judgement, otherKind)),
        count,
        ...rest,
      );
    else
      fill(
        byId("story"),
        words(
          "p",
          "The program has changed since this was found. Judge it again.",
          "outdated aside",
        ),
        ...rest,
      );
  }

  private async retell(): Promise<void> {
    const { shown } = this;
    if (shown && "story" in shown.judgement && !this.task.isBusy)
      shown.judgement = { story: await this.remote.call(new AbortController().signal, "story") };
    this.update();
  }

  /** One that has passed no test is tried on each other puzzle's example. */
  private async findOtherKind(
    entry: Entry,
    judgement: Judgement,
    signal: AbortSignal,
  ): Promise<Puzzle | undefined> {
    const story = "story" in judgement && judgement.story;
    if (!story || story.number("passed") || story.text("verdict") === "time_limit") return;
    for (const other of this.puzzles.filter(({ kind }) => kind !== entry.kind)) {
      const trial = await judge(
        this.aside,
        { ...entry, kind: other.kind, input: other.example },
        this.task,
        signal,
      );
      if ("story" in trial && trial.story.text("verdict") === "correct") return other;
    }
  }

  private run(hasOwnInput = false): void {
    void this.task.run(async (signal) => {
      const [kind, name, source] = [this.kind.value, this.language.value, this.editor.text];
      const { runtime } = LANGUAGES[name];
      const input = hasOwnInput ? this.input.value : undefined;
      const meant = input && otherPuzzleOf(this.core, kind, input);
      this.shown = undefined;
      fill(byId("story"), meant && this.switchButton(this.kind, meant.kind));
      if (!runtime) return;

      const entry = { kind, name, source, runtime, input };
      const judgement = await judge(this.remote, entry, this.task, signal);
      this.shown = {
        entry,
        judgement,
        otherKind: await this.findOtherKind(entry, judgement, signal),
      };
      this.showStory();
      byId("story").firstElementChild?.scrollIntoView({ block: "nearest" });
    });
  }
}
