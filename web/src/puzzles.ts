// What the judge's and the explorer's views both show of a puzzle.
import type { Core, Reply } from "./core";
import { fill, make, preformatted, svgAddress } from "./dom";
import { catalog, words } from "./words";

export interface Problem {
  kind: string;
  grid: string;
  k: string;
}

export function listPuzzles(core: Core) {
  return core
    .call("puzzles")
    .records(
      "kind",
      "takesK",
      "open",
      "blocked",
      "title",
      "source",
      "rules",
      "input",
      "output",
      "example",
    );
}

export type Puzzle = ReturnType<typeof listPuzzles>[number];

export function offerPuzzles(select: HTMLElement, puzzles: Puzzle[]): void {
  fill(
    select,
    ...puzzles.map(({ kind, title }) => Object.assign(words("option", title), { value: kind })),
  );
}

export function showRules(parent: HTMLElement, puzzle: Puzzle): void {
  const prose = (text: string) =>
    text.split("\n").map((paragraph) => words("p", paragraph, "prose"));
  fill(
    parent,
    ...prose(puzzle.rules),
    words("h3", "A program's input"),
    ...prose(puzzle.input),
    preformatted(puzzle.example),
    words("h3", "Its output"),
    ...prose(puzzle.output),
    words("p", `This puzzle follows ${puzzle.source}.`, "aside"),
  );
}

/** A grid in any spelling, or each case of an input file. */
export function readProblems(core: Core, kind: string, text: string, k: string): Problem[] {
  return core
    .call("read_grids", kind, text, k)
    .records("grid", "k")
    .map((each) => ({ kind, ...each }));
}

export function solve(core: Core, { kind, grid, k }: Problem): Reply {
  return core.call("solve", kind, grid, k);
}

export const ALL_STEPS = 1e9;

export function draw(
  core: Core,
  { kind, grid, k }: Problem,
  solution: string,
  steps: number,
): Reply {
  return core.call("draw", kind, grid, k, solution, steps, catalog());
}

export function pictureOfBest(core: Core, problem: Problem): HTMLElement {
  const solution = solve(core, problem).text("solution");
  const picture = make("img", { alt: solution, className: "picture" });
  const redraw = () =>
    (picture.src = svgAddress(draw(core, problem, solution, ALL_STEPS).text("svg")));
  picture.addEventListener("language", redraw);
  redraw();
  return picture;
}

export function linkTo({ kind, grid, k }: Problem): string {
  const query = new URLSearchParams({ kind, k, grid: grid.replaceAll("\n", "/") });
  return `#explore?${String(query).replaceAll("%2F", "/")}`;
}

const VERDICTS: Record<string, string> = {
  correct: "Correct",
  wrong: "Wrong answer",
  suboptimal: "Not the best",
  illegal: "Not solved",
  malformed: "Cannot be read",
  missing: "No answer yet",
  compile_error: "Compile error",
  runtime_error: "Runtime error",
  time_limit: "Out of time",
  memory_limit: "Out of memory",
  output_limit: "Too much output",
  judge_error: "Not judged",
};

/** Its mark, in look.css, says what its colour does. */
export function verdictHeading(verdict: string): HTMLElement {
  const heading = words("h2", VERDICTS[verdict], "verdict");
  heading.dataset.verdict = verdict;
  return heading;
}
