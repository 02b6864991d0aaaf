// For a language that cannot run here: how to get the command, and a check of one test's output.
import type { Core } from "../core";
import { byId, fill, make, preformatted } from "../dom";
import { verdictHeading } from "../puzzles";
import { message, words } from "../words";
import { commandFor, saveButton, titled } from "./story";

/** The archives in downloads/, which bundle.ts lists. */
declare const PACKAGES: string[];

/** By how a browser names the system: a part of its archive's name, and what is typed in that folder. */
const SYSTEMS: [RegExp, string, string][] = [
  [/Windows/, "windows", ".\\"],
  [/Macintosh/, "macos", "xattr -cr .\n./"],
  [/Linux/, "linux", "./"],
];

export function showInstalling(kind: string, name: string): void {
  const [, system, start] = SYSTEMS.find(([mark]) => mark.test(navigator.userAgent)) ?? [];
  const archives = PACKAGES.filter((archive) => system && archive.includes(system));
  fill(
    byId("installing"),
    archives.length
      ? words(
          "p",
          "Unzip the download for your computer, put your program in its folder, and type there:",
        )
      : words(
          "p",
          "Get the source of gridpuzzle, and type this in its folder, on Linux. The first time, it builds the command:",
        ),
    ...archives.map((archive) =>
      make("p", {}, make("a", { href: `downloads/${archive}` }, archive)),
    ),
  );
  const command = commandFor({ kind, name });
  byId("command").textContent = archives.length
    ? start + command
    : command.replace("gridpuzzle", "./run");
}

export function offerTests(core: Core, kind: string): void {
  const tests = core.call("tests", kind).records("title", "input", "output");
  const choice = byId<HTMLSelectElement>("test");
  const showTest = () => {
    const { input } = tests[choice.selectedIndex];
    fill(
      byId("test-input"),
      preformatted(input),
      make("p", {}, saveButton(`${choice.selectedIndex + 1}.in`, input)),
    );
    fill(byId("test-verdict"));
  };
  fill(choice, ...tests.map(({ title }) => make("option", {}, title)));
  choice.onchange = showTest;
  showTest();

  byId("check").onclick = () => {
    const { input, output } = tests[choice.selectedIndex];
    const reply = core.call("check_output", kind, input, byId("test-output").value);
    fill(
      byId("test-verdict"),
      verdictHeading(core, reply.text("verdict")),
      ...(reply.text("hint")
        ? [message(reply.text("hint")), ...titled("The right output", output)]
        : []),
    );
  };
}
