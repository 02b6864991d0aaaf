// A judgement, told to a learner.
import type { Core, Reply } from "../core";
import { make, preformatted, saveFile, type Child } from "../dom";
import { linkTo, pictureOfBest, readProblems, verdictHeading } from "../puzzles";
import type { Lack } from "../runtimes/protocol";
import { words } from "../words";
import type { Entry, Judgement } from "./judging";

const LACKS: Record<Lack, string> = {
  threads: "It starts a thread, and a program here cannot.",
  exceptions: "It uses C++ exceptions, and a program here cannot.",
  stack:
    "Its calls go deeper than a browser allows. A recursion that never ends does that, but so may a right one.",
  library: "It uses a module or a header that is not here.",
};

const DEEDS: Record<string, string> = {
  runtime_error: "It ends in an error.",
  time_limit: "It runs out of time.",
  memory_limit: "It runs out of memory.",
};

export function commandFor({ kind, name }: Pick<Entry, "kind" | "name">): string {
  return `gridpuzzle judge ${kind} ${name}`;
}

export function titled(title: string, text: string): Child[] {
  return text ? [words("h3", title), preformatted(text)] : [];
}

export function saveButton(name: string, text: string): HTMLElement {
  return Object.assign(words("button", "Save this input"), { onclick: () => saveFile(name, text) });
}

function tellCounterexample(core: Core, kind: string, result: Reply): Child[] {
  const input = result.text("counterexample");
  if (!input) return [];
  const start = [words("h3", "An input on which it fails"), preformatted(input)];
  const save = saveButton("input.txt", input);

  // A crash loses the answers that were not flushed, so they do not tell its case.
  const deed = DEEDS[result.text("verdict")];
  const hasOthers = result.number("cases") > 1;
  if (deed && hasOthers)
    return [...start, words("p", deed), words("p", "No one case fails alone."), save];

  const printed = result.text("printed");
  const problem = readProblems(core, kind, input, "")[result.number("caseNumber") - 1];
  return [
    ...start,
    hasOthers && words("p", `Look at case ${result.text("caseNumber")}.`),
    make(
      "p",
      {},
      words("b", deed ?? (printed ? `It prints ${printed}.` : "It prints no answer.")),
      " ",
      words("b", `The answer is ${result.text("expected")}.`),
    ),
    hasOthers &&
      result.number("passesAlone") > 0 &&
      words("p", "It gets that case right alone, so something is left over between cases."),
    pictureOfBest(core, problem),
    make(
      "p",
      { className: "row" },
      Object.assign(words("a", "Explore this grid"), { href: linkTo(problem) }),
      save,
    ),
  ];
}

function tellCause(result: Reply): Child[] {
  const sentences = result.texts("cause").filter(Boolean);
  if (!sentences.length) return [];
  const heading = words("h3", result.text("mistake") ? "The likely mistake" : "A lead");
  heading.dataset.mistake = result.text("mistake");
  return [heading, ...sentences.map((sentence) => words("p", sentence))];
}

function tellResult(core: Core, entry: Entry, result: Reply): Child[] {
  const verdict = result.text("verdict");
  const isOwn = entry.input !== undefined;
  const notes = result.texts("notes").join("").split("\n").filter(Boolean);
  const showsPrints = isOwn || verdict !== "correct";
  return [
    verdictHeading(verdict),
    !isOwn && words("p", `It passes ${result.text("passed")} of ${result.text("tests")} tests.`),
    result.text("hint") && words("p", result.text("hint")),
    ...tellCounterexample(core, entry.kind, result),
    ...tellCause(result),
    ...(showsPrints && !result.text("counterexample")
      ? titled("Its input", result.text("stdin"))
      : []),
    ...(showsPrints ? titled("What it prints", result.text("stdout")) : []),
    ...(showsPrints ? titled("Its errors and debug prints", result.text("stderr")) : []),
    ...notes.map((note) => words("p", note, "aside")),
    verdict === "time_limit" &&
      words("p", "Times in a browser are only a guide. The command has the last word.", "aside"),
    verdict !== "correct" &&
      entry.runtime === "clang" &&
      words("p", "Here Clang compiles for a 32-bit machine, where long has 32 bits.", "aside"),
  ];
}

export function tellStory(core: Core, entry: Entry, judgement: Judgement): Child[] {
  if ("result" in judgement) return tellResult(core, entry, judgement.result);
  if (!judgement.lack)
    return [verdictHeading("compile_error"), ...titled("What the compiler says", judgement.errors)];
  return [
    verdictHeading("judge_error"),
    words("p", LACKS[judgement.lack] ?? LACKS.library),
    words("p", "That does not make it wrong. The command can judge it:"),
    preformatted(commandFor(entry)),
    ...titled("Its errors and debug prints", judgement.errors),
  ];
}
