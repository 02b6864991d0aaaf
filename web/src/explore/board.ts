// The core's picture of a grid, with zoom, a cursor for the keyboard, and a mark for where the path has got to.
import type { Reply } from "../core";
import { byId, svgAddress } from "../dom";
import { say } from "../words";

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowRight: [0, 1],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
};

export class Board {
  private readonly frame = byId<HTMLElement>("board");
  private readonly sheet = byId<HTMLElement>("sheet");
  private readonly picture = byId<HTMLImageElement>("grid-picture");
  private svg = "";
  private rows: string[] = [];
  private cell = 1;
  private margin = 0;
  private width = 1; // of the picture, unzoomed
  private height = 1;
  private zoom?: number; // or else it fits the frame
  private cursor = { row: 0, col: 0 };

  /** `choose` gets a cell's index in the grid's text. `takeKey` may claim a key before the cursor does. */
  constructor(
    private readonly choose: (index: number) => void,
    private readonly takeKey: (key: string) => boolean,
  ) {
    this.picture.onclick = (event) => this.click(event);
    this.frame.onkeydown = (event) => {
      if (!event.ctrlKey && !event.altKey && !event.metaKey && this.press(event.key))
        event.preventDefault();
    };
    byId("zoom-in").onclick = () => this.setZoom(Math.min(4, this.scale() * 1.5));
    byId("zoom-out").onclick = () => this.setZoom(Math.max(0.05, this.scale() / 1.5));
    byId("zoom-fit").onclick = () => this.setZoom(undefined);
  }

  /** With `bare`, which is costly to show anew, `drawn` is only an overlay. */
  show(grid: string, drawn: Reply, showsMark: boolean, bare?: string): void {
    const svg = bare ?? drawn.text("svg");
    const rows = grid.split("\n");
    if (rows.length !== this.rows.length || rows[0].length !== this.rows[0].length) {
      this.zoom = undefined;
      this.cursor = { row: 0, col: 0 };
    }
    this.rows = rows;
    this.cell = drawn.number("cell");
    this.margin = drawn.number("margin");
    [, this.width, this.height] = (/ width='(\d+)' height='(\d+)'/.exec(svg) ?? []).map(Number);
    if (svg !== this.svg) this.picture.src = svgAddress((this.svg = svg));
    byId("overlay").hidden = !bare;
    if (bare) byId<HTMLImageElement>("overlay").src = svgAddress(drawn.text("svg"));
    this.picture.alt = grid;
    this.setZoom(this.zoom);

    const mark = byId<HTMLElement>("mark");
    mark.hidden = !showsMark;
    mark.style.rotate = `${90 * drawn.number("heading")}deg`;
    this.place(mark, drawn.number("row"), drawn.number("col"));
    this.place(byId("cursor"), this.cursor.row, this.cursor.col);
  }

  /** Scrolls the board alone, so that the page stays where it is. */
  reveal(id: "mark" | "cursor"): void {
    const { offsetLeft, offsetTop, offsetWidth } = byId(id);
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.frame;
    const within = (now: number, at: number, size: number) =>
      Math.min(at - offsetWidth, Math.max(now, at + 2 * offsetWidth - size));
    this.frame.scrollTo(
      within(scrollLeft, offsetLeft, clientWidth),
      within(scrollTop, offsetTop, clientHeight),
    );
  }

  private scale(): number {
    return this.sheet.clientWidth / this.width;
  }

  private setZoom(zoom?: number): void {
    const LARGEST_FIT = 1.6;
    this.zoom = zoom;
    const fit = `min(100%, ${LARGEST_FIT * this.width}px, (var(--board-height) - 4px) * ${this.width / this.height})`;
    this.sheet.style.width = zoom ? `${zoom * this.width}px` : fit;
  }

  /** In hundredths of the sheet's width, so that it holds at any zoom. */
  private place(element: HTMLElement, row: number, col: number): void {
    const length = (pixels: number) => `${(100 * pixels) / this.width}cqw`;
    element.style.top = length(this.margin + row * this.cell);
    element.style.left = length(this.margin + col * this.cell);
    element.style.width = length(this.cell);
  }

  private moveCursor(row: number, col: number): boolean {
    const cell = this.rows[row]?.[col];
    if (!cell) return false;
    this.cursor = { row, col };
    this.place(byId("cursor"), row, col);
    say(byId("cursor-place"), ["Row %d, column %d: %s", row + 1, col + 1, cell]);
    return true;
  }

  private chooseAtCursor(): void {
    this.choose(this.cursor.row * (this.rows[0].length + 1) + this.cursor.col);
  }

  private click({ offsetX, offsetY }: MouseEvent): void {
    const cellAt = (offset: number) =>
      Math.floor((offset / this.scale() - this.margin) / this.cell);
    if (this.moveCursor(cellAt(offsetY), cellAt(offsetX))) this.chooseAtCursor();
  }

  private press(key: string): boolean {
    if (this.takeKey(key)) return true;
    if (key in ARROWS) {
      this.moveCursor(this.cursor.row + ARROWS[key][0], this.cursor.col + ARROWS[key][1]);
      this.reveal("cursor");
    } else if (key === " " || key === "Enter") {
      this.chooseAtCursor();
    } else {
      return false;
    }
    return true;
  }
}
