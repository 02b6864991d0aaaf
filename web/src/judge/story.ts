// Lays out the story that the core tells of a judgement.
import type { Core, Reply } from "../core";
import { make, preformatted, saveFile, svgAddress, type Child } from "../dom";
import { linkTo, verdictHeading } from "../puzzles";
import type { Lack } from "../runtimes/protocol";
import { button, message, words } from "../words";
import type { Entry, Judgement } from "./judging";

/** As in ext/core/judge/story.h. */
enum Telling {
  Intro,
  Sentence,
  Text,
  Input,
  Picture,
}

const LACKS: Record<Lack, string> = {
  threads: "It starts a thread, and a program here cannot.",
  exceptions: "It uses C++ exceptions, and a program here cannot.",
  stack:
    "Its calls go deeper than a browser allows. A recursion that never ends does that, but so may a right one.",
  library: "It uses a module, a header or a function that is not here.",
  files: "It seems to write its answer to a file, and a program here cannot.",
  compiler: "Clang refuses it here, but the command's compiler may take it.",
  long: "It fails here, but long has only 32 bits here, and 64 for the command on Linux.",
};

export function commandFor({ kind, name }: Pick<Entry, "kind" | "name">): string {
  return `gridpuzzle judge ${kind} ${name}`;
}

export function titled(title: string, text: string): Child[] {
  return text ? [words("h3", title), preformatted(text)] : [];
}

export function saveButton(name: string, text: string): HTMLElement {
  return button("Save this input", () => saveFile(name, text));
}

function layOut(core: Core, kind: string, story: Reply): Child[] {
  return story
    .records("telling", "text", "before", "grid", "k")
    .flatMap(({ telling, text, before, grid, k }) => {
      switch (Number(telling)) {
        case Telling.Intro:
          return make("h3", {}, message(text).innerText);
        case Telling.Sentence:
          return make("p", {}, text);
        case Telling.Text:
          return preformatted(text);
        case Telling.Input:
          return [preformatted(text), saveButton("input.txt", text)];
      }
      const pictures = [before, text].map(
        (svg) => svg && make("img", { src: svgAddress(svg), alt: grid, className: "picture" }),
      );
      return [
        make("div", { className: "beside" }, ...pictures),
        Object.assign(words("a", "Explore this grid"), { href: linkTo(core, { kind, grid, k }) }),
      ];
    });
}

function tellResult(core: Core, entry: Entry, story: Reply): Child[] {
  const verdict = story.text("verdict");
  const heading = verdictHeading(core, verdict);
  Object.assign(heading.dataset, { family: story.text("family"), mistake: story.text("mistake") });
  return [
    heading,
    entry.input === undefined &&
      words("p", ["It passes %d of %d tests.", story.text("passed"), story.text("tests")]),
    story.text("hint") && message(story.text("hint")),
    ...layOut(core, entry.kind, story),
    ...titled("The right output", story.text("rightOutput")),
    verdict === "time_limit" &&
      words("p", "Times in a browser are only a guide. The command has the last word.", "aside"),
  ];
}

export function tellStory(core: Core, entry: Entry, judgement: Judgement): Child[] {
  if ("story" in judgement) return tellResult(core, entry, judgement.story);
  if (!judgement.lack)
    return [
      verdictHeading(core, "compile_error"),
      ...titled("What the compiler says", judgement.errors),
    ];
  return [
    verdictHeading(core, "judge_error"),
    words("p", LACKS[judgement.lack] ?? LACKS.library),
    words("p", "That does not make it wrong. The command can judge it:"),
    preformatted(commandFor(entry)),
    ...titled("Its errors and debug prints", judgement.errors),
  ];
}
