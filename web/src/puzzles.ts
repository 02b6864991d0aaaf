// What the judge's and the explorer's views both show of a puzzle.
import { CoreError, type Core, type Reply } from "./core";
import { fill, make, preformatted } from "./dom";
import { translate, words } from "./words";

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
      "hasCar",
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
  fill(
    parent,
    words("div", puzzle.rules, "prose"),
    words("h3", "A program's input"),
    words("div", puzzle.input, "prose"),
    preformatted(puzzle.example),
    words("h3", "Its output"),
    words("div", puzzle.output, "prose"),
    words("p", ["This puzzle follows %s.", translate(puzzle.source)], "aside"),
  );
}

/** A grid in any spelling, or each case of an input file. */
export function readProblems(core: Core, kind: string, text: string, k: string): Problem[] {
  return core
    .call("read_grids", kind, text, k)
    .records("grid", "k")
    .map((each) => ({ kind, ...each }));
}

/** Another puzzle that the text is a grid or an input file of, if there is one. */
export function otherPuzzleOf(core: Core, kind: string, text: string): Puzzle | undefined {
  return listPuzzles(core).find((other) => {
    try {
      return other.kind !== kind && readProblems(core, other.kind, text, "0");
    } catch {
      return false;
    }
  });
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
  isOverlay = false,
): Reply {
  return core.call("draw", kind, grid, k, solution, steps, Number(isOverlay));
}

/**
 * A program that finds links in text ends one at a `.` or a `*`. So the cells are letters, `o` for an
 * open one and `w` for a blocked one, and the size before them shows whether any are lost.
 */
export function linkTo(core: Core, { kind, grid, k }: Problem): string {
  const [{ open, blocked }] = listPuzzles(core).filter((puzzle) => puzzle.kind === kind);
  const rows = grid.split("\n");
  const cells = rows.join("").replaceAll(open, "o").replaceAll(blocked, "w");
  return `#explore?size=${rows.length}x${rows[0].length}&kind=${kind}&k=${k}&cells=${cells}`;
}

/** Its text, or nothing if the link has no grid. */
export function gridOfLink(query: URLSearchParams, { open, blocked }: Puzzle): string | undefined {
  const size = query.get("size");
  if (size === null) return query.get("grid")?.replaceAll("/", "\n");
  const [rows, cols] = size.split("x").map(Number);
  const cells = (query.get("cells") ?? "").replaceAll("o", open).replaceAll("w", blocked);
  if (!cells || cells.length !== rows * cols)
    throw new CoreError(translate("This link has been cut short. Ask for the whole of it."));
  return Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols)).join(
    "\n",
  );
}

/** Its mark, in look.css, says what its colour does. */
export function verdictHeading(core: Core, verdict: string): HTMLElement {
  const heading = make("h2", { className: "verdict" }, core.call("title", verdict).text("title"));
  heading.dataset.verdict = verdict;
  return heading;
}
