// "Explore a puzzle": a grid from anywhere, its best solution, the user's own, and drawing on it.
import { CoreError, type Core, type Reply } from "../core";
import { byId, fill, make } from "../dom";
import {
  ALL_STEPS,
  draw,
  gridOfLink,
  linkTo,
  listPuzzles,
  offerPuzzles,
  otherPuzzleOf,
  readProblems,
  showRules,
  solve,
  verdictHeading,
  type Problem,
  type Puzzle,
} from "../puzzles";
import { button, message, onLanguage, say, translate, words } from "../words";
import { Board } from "./board";

const DRIVING_KEYS: Record<string, string> = {
  ArrowUp: "F",
  ArrowLeft: "L",
  ArrowRight: "R",
  f: "F",
  l: "L",
  r: "R",
  Backspace: "",
};
const NEXT_MIRROR: Record<string, string> = { ".": "/", "/": "\\", "\\": "." };

function chosen(group: string): string {
  return document.querySelector<HTMLInputElement>(`[name=${group}]:checked`)?.value ?? "";
}

function replaceAt(text: string, index: number, cell: string): string {
  return text.slice(0, index) + cell + text.slice(index + 1);
}

export class ExploreView {
  private readonly kind = byId<HTMLSelectElement>("explore-kind");
  private readonly text = byId<HTMLTextAreaElement>("grid");
  private readonly k = byId("k");
  private readonly choice = byId<HTMLSelectElement>("case");
  private readonly step = byId("step");
  private readonly attempt = byId<HTMLTextAreaElement>("attempt");
  private readonly board = new Board(
    (index) => this.choose(index),
    (key) => this.takeKey(key),
  );
  private readonly puzzles: Puzzle[];
  private readonly typed = new Map<string, [string, string]>(); // the text and k of each kind
  private readonly attempts = new Map<string, string>(); // by the link of their problem
  private problem?: Problem;
  private link = ""; // of that problem
  private bare?: string; // its picture with no solution, if it is large

  constructor(private readonly core: Core) {
    this.puzzles = listPuzzles(core);
    offerPuzzles(this.kind, this.puzzles);

    this.kind.onchange = () => this.takeKind();
    this.text.oninput = this.k.oninput = this.choice.onchange = () => this.read();
    this.attempt.oninput = byId("modes").onchange = () => this.show();
    onLanguage(
      () => (showRules(byId("explore-rules"), this.puzzle), (this.bare = undefined), this.show()),
    );
    this.step.oninput = () => this.stepBy(0);
    byId("step-back").onclick = () => this.stepBy(-1);
    byId("step-on").onclick = () => this.stepBy(1);
    byId("start-again").onclick = () => (this.setAttempt(), this.show());
    byId("generator").onsubmit = (event) => (event.preventDefault(), this.generate());
    for (const command of byId("driving").querySelectorAll("button"))
      command.onclick = () => this.drive(command.value);
  }

  /** With no other grid in the address, all stays as it was left. */
  open(query: URLSearchParams): void {
    if (this.problem && (location.hash === this.link || !query.size)) return this.showLink();
    const kind = query.get("kind") ?? this.puzzle.kind;
    if (this.puzzles.some((puzzle) => puzzle.kind === kind)) this.kind.value = kind;
    this.problem = undefined;
    fill(byId("answer"));
    this.show();
    this.attemptTo(() => {
      const grid = gridOfLink(query, this.puzzle);
      if (grid === undefined) this.takeKind();
      else this.setGrid(grid, query.get("k") ?? "0", kind);
    });
  }

  private showLink(): void {
    history.replaceState(history.state, "", this.link);
  }

  private get puzzle(): Puzzle {
    return this.puzzles[this.kind.selectedIndex];
  }

  /** Otherwise a solution is a layout of mirrors. */
  private get hasCar(): boolean {
    return this.puzzle.hasCar === "1";
  }

  private takeKind(): void {
    const [example] = readProblems(this.core, this.puzzle.kind, this.puzzle.example, "");
    this.setGrid(...(this.typed.get(this.puzzle.kind) ?? [example.grid, example.k]));
  }

  private setGrid(text: string, k: string, kind?: string): void {
    this.text.value = text;
    this.k.value = k;
    showRules(byId("explore-rules"), this.puzzle);
    byId("explore-view").dataset.hasCar = String(this.hasCar);
    this.read(kind);
  }

  /** Shows the core's error in place of a result. What was typed stays. */
  private attemptTo(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof CoreError)) throw error;
      const text = this.text.value;
      const other = !this.problem && otherPuzzleOf(this.core, this.puzzle.kind, text);
      const take = (kind: string) => ((this.kind.value = kind), this.setGrid(text, this.k.value));
      fill(
        byId("grid-error"),
        message(error.message, "error"),
        other &&
          button(["It seems to be for %s. Switch to that", translate(other.title)], () =>
            take(other.kind),
          ),
      );
    }
  }

  private read(kind = this.puzzle.kind): void {
    this.typed.set(this.puzzle.kind, [this.text.value, this.k.value]);
    this.k.disabled = /\d[ \t]+\d/.test(this.text.value); // the text's own line of N and K decides
    this.problem = this.bare = undefined;
    fill(byId("grid-error"));
    fill(byId("answer"));
    this.attemptTo(() => {
      const problems = readProblems(
        this.core,
        kind,
        this.text.value,
        this.hasCar ? this.k.value : "",
      );
      if (problems.length !== this.choice.length)
        fill(this.choice, ...problems.map((_, i) => make("option", {}, String(i + 1))));
      const problem = problems[this.choice.selectedIndex];
      const answer = solve(this.core, problem).text("answer");
      fill(
        byId("answer"),
        words(
          "b",
          answer === "-1"
            ? "There is no way through, so the answer is -1."
            : ["The answer is %lld.", answer],
        ),
      );
      this.problem = problem;
      if (Number(this.k.value) !== Number(problem.k)) this.k.value = problem.k;
      this.link = linkTo(this.core, problem);
      this.showLink();
    });

    byId("cases").hidden = !this.problem || this.choice.length < 2;
    this.step.max = String(ALL_STEPS);
    this.step.value = this.step.max;
    this.setAttempt(this.problem && this.attempts.get(this.link));
    this.show();
  }

  private setAttempt(text?: string): void {
    this.attempt.value = text ?? (this.hasCar ? "" : (this.problem?.grid ?? ""));
    this.attempt.rows = Math.min(6, this.attempt.value.split("\n").length);
  }

  private show(): void {
    const { problem } = this;
    const mode = chosen("mode");
    byId("play-area").hidden = true;
    byId("explore-view").dataset.mode = mode;
    if (!problem) return;

    this.attemptTo(() => {
      if (mode === "play") this.showAttempt(problem);
      else this.showBest(problem, mode === "best");
      byId("play-area").hidden = false;
    });
  }

  private draw(problem: Problem, solution: string, steps: number, showsMark: boolean): Reply {
    const LARGEST_REDRAWN = 1000; // cells
    const isLarge = problem.grid.length > LARGEST_REDRAWN;
    if (isLarge) this.bare ??= draw(this.core, problem, "", 0).text("svg");
    const drawn = draw(this.core, problem, solution, steps, isLarge);
    this.board.show(problem.grid, drawn, showsMark, this.bare);
    return drawn;
  }

  private showBest(problem: Problem, isStepping: boolean): void {
    const solution = solve(this.core, problem).text("solution");
    const steps = isStepping ? Number(this.step.value) : ALL_STEPS;
    const drawn = this.draw(problem, solution, steps, isStepping && solution !== "");
    this.step.max = drawn.text("steps");
    say(byId("step-count"), ["Step %d of %d", this.step.value, this.step.max]);
    byId("best").textContent = solution;
    byId("stepping").hidden = !solution;
  }

  /** One that has only not yet reached the goal is no failure. */
  private showAttempt(problem: Problem): void {
    const attempt = this.attempt.value;
    this.attempts.set(this.link, attempt);
    const grade = this.core.call("grade", problem.kind, problem.grid, problem.k, attempt);
    const isUnfinished = this.draw(problem, attempt, ALL_STEPS, this.hasCar).number("isUnfinished");
    if (isUnfinished || !attempt.trim())
      return fill(byId("attempt-verdict"), words("p", "The goal is not reached yet.", "aside"));
    fill(
      byId("attempt-verdict"),
      verdictHeading(this.core, grade.text("verdict")),
      grade.text("hint") && message(grade.text("hint")),
    );
  }

  private stepBy(steps: number): void {
    this.step.value = String(Number(this.step.value) + steps);
    this.show();
    this.board.reveal("mark");
  }

  /** No command takes the last one back. */
  private drive(command: string): void {
    this.attempt.value = command ? this.attempt.value + command : this.attempt.value.slice(0, -1);
    this.show();
    this.board.reveal("mark");
  }

  private takeKey(key: string): boolean {
    const mode = chosen("mode");
    if (mode === "best" && (key === "ArrowLeft" || key === "ArrowRight"))
      this.stepBy(key === "ArrowLeft" ? -1 : 1);
    else if (mode === "play" && this.hasCar && key in DRIVING_KEYS) this.drive(DRIVING_KEYS[key]);
    else return false;
    return true;
  }

  private choose(index: number): void {
    const mode = chosen("mode");
    if (this.problem && mode === "draw") this.paint(this.problem, index);
    if (this.problem && mode === "play" && !this.hasCar) this.turnMirror(this.problem, index);
  }

  /** A layout that was typed in another shape has no such index, so it starts anew. */
  private turnMirror({ grid }: Problem, index: number): void {
    const layout = this.attempt.value.replace(/[/\\]/g, ".") === grid ? this.attempt.value : grid;
    this.attempt.value = replaceAt(layout, index, NEXT_MIRROR[layout[index]] ?? layout[index]);
    this.show();
  }

  private mayReplaceFile(): boolean {
    const question = "This replaces the file of several cases with one grid. Go on?";
    return this.choice.length < 2 || confirm(translate(question));
  }

  private paint(problem: Problem, index: number): void {
    const { grid } = problem;
    const { open, blocked } = this.puzzle;
    if (grid[index] !== open && grid[index] !== blocked) return;
    if (!this.mayReplaceFile()) return;

    const brush = chosen("brush");
    if (brush === "blocked")
      return this.setGrid(replaceAt(grid, index, grid[index] === open ? blocked : open), problem.k);
    const end = solve(this.core, problem).number(brush);
    this.setGrid(replaceAt(replaceAt(grid, end, open), index, grid[end]), problem.k);
  }

  private generate(): void {
    if (!this.mayReplaceFile()) return;
    const [rows, cols, style] = ["rows", "cols", "style"].map((id) => byId(id).value);
    const k = this.hasCar ? this.k.value : "0";
    const { kind, open } = this.puzzle;
    this.attemptTo(() => {
      const grid = this.core
        .call("generate", kind, Math.random(), rows, cols, k, style || "random")
        .text("grid");
      this.setGrid(style ? grid : grid.replaceAll(this.puzzle.blocked, open), k);
    });
  }
}
