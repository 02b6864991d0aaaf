// For a language that cannot run here: the user runs a test, and the page checks what was printed.
import type { Core } from "../core";
import { byId, fill, make, preformatted } from "../dom";
import { verdictHeading } from "../puzzles";
import { words } from "../words";
import { saveButton } from "./story";

export function offerTests(core: Core, kind: string): void {
  const tests = core.call("tests", kind).records("purpose", "input");
  const choice = byId<HTMLSelectElement>("test");
  const input = () => tests[choice.selectedIndex].input;
  const showTest = () => {
    fill(
      byId("test-input"),
      preformatted(input()),
      make("p", {}, saveButton(`${choice.selectedIndex + 1}.in`, input())),
    );
    fill(byId("test-verdict"));
  };
  fill(choice, ...tests.map(({ purpose }, i) => words("option", `Test ${i + 1}: ${purpose}`)));
  choice.onchange = showTest;
  showTest();

  byId("check").onclick = () => {
    const reply = core.call("check_output", kind, input(), byId("test-output").value);
    fill(
      byId("test-verdict"),
      verdictHeading(reply.text("verdict")),
      reply.text("hint") && words("p", reply.text("hint")),
    );
  };
}
