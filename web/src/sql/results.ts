// A script's results as tables.
import type { Reply } from "../core";
import { make, svgAddress } from "../dom";
import { words, type Words } from "../words";

const LONGEST_CELL = 20000;

function makeCell(type: string, bytes: Uint8Array): HTMLElement {
  if (type === "null") return make("td", { className: "aside" }, "NULL");
  if (type === "blob") return make("td", { className: "aside" }, `BLOB(${bytes.length})`);
  const text = new TextDecoder().decode(bytes);
  if (text.startsWith("<svg "))
    return make("td", {}, make("img", { src: svgAddress(text), className: "picture", alt: "SVG" }));
  return make(
    "td",
    { className: text.includes("\n") ? "lines" : type },
    text.length > LONGEST_CELL ? `${text.slice(0, LONGEST_CELL)}…` : text,
  );
}

export function makeTables(reply: Reply): HTMLElement[] {
  const headings = reply.texts("heading");
  const types = reply.texts("type");
  const cells = reply.values.get("cell") ?? [];
  let next = 0;

  return reply.records("width", "rows", "rowsShown").flatMap(({ width, rows, rowsShown }) => {
    const names = headings.splice(0, Number(width));
    const makeRow = () => make("tr", {}, ...names.map(() => makeCell(types[next], cells[next++])));
    const table = make(
      "table",
      {},
      make("thead", {}, make("tr", {}, ...names.map((name) => make("th", {}, name)))),
      make("tbody", {}, ...Array.from({ length: Number(rowsShown) }, makeRow)),
    );
    const count: Words =
      rows === rowsShown
        ? ["Rows: %d", rows]
        : ["Rows: %d. The first %d are shown.", rows, rowsShown];
    return [make("div", { className: "scrolls", tabIndex: 0 }, table), words("p", count, "aside")];
  });
}
