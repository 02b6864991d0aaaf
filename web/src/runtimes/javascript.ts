// JavaScript runs as it is, in a new worker each time.
import { isStackOverflow, serve, type Streams } from "./worker";
import { parse, type ImportDeclaration, type Node } from "acorn";
import { MissingModule, makeNode } from "./node";
import type { Order, Outcome, Source } from "./protocol";

function asRequire({ source, specifiers }: ImportDeclaration): string {
  const declare = (each: (typeof specifiers)[number]) => {
    const part =
      each.type === "ImportSpecifier" && "name" in each.imported ? `.${each.imported.name}` : "";
    return `const ${each.local.name} = require(${source.raw})${part};`;
  };
  return specifiers.map(declare).join("");
}

/** Every line keeps its number. */
function withoutImports(text: string, statements: Node[]): string {
  for (const statement of statements.toReversed()) {
    if (statement.type !== "ImportDeclaration") continue;
    const lineEnds = text.slice(statement.start, statement.end).replace(/[^\n]/g, "");
    text =
      text.slice(0, statement.start) +
      asRequire(statement as ImportDeclaration) +
      lineEnds +
      text.slice(statement.end);
  }
  return text;
}

/** A browser's own syntax errors tell no line. */
function compileAs(sourceType: "commonjs" | "module", { name, text }: Source): Outcome {
  try {
    const { body } = parse(text, { ecmaVersion: "latest", sourceType });
    const code = withoutImports(text, body).replace(/^#!/, "//");
    const start = sourceType === "module" ? `async function () { "use strict";` : "function () {";
    return { program: `(${start}${code}\n})\n//# sourceURL=main.js` };
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc: { line: number } };
    return { errors: `${name}:${loc.line}: ${message}\n${text.split("\n")[loc.line - 1]}` };
  }
}

/** As the command does, it tries a module if that is not a script. */
function compile(source: Source): Outcome {
  const [script, module] = [compileAs("commonjs", source), compileAs("module", source)];
  return script.program || !(module.program || /^\s*import\b/m.test(source.text)) ? script : module;
}

/** With the frames that are the program's own. */
function describe(error: unknown): string {
  const frames =
    (error instanceof Error &&
      error.stack?.split("\n").filter((line) => line.includes("main.js"))) ||
    [];
  return [String(error), ...frames.slice(0, 5), ""].join("\n");
}

async function run(order: Order, streams: Streams): Promise<void> {
  const end = (outcome: Outcome) =>
    streams.end({ ...outcome, fileRead: node.fileRead(), isSpent: true });
  const node = makeNode(order, streams, (status) => end({ status }));
  const fail = (error: unknown) => {
    streams.write(2, describe(error));
    end(
      isStackOverflow(error)
        ? { lack: "stack" }
        : error instanceof MissingModule
          ? { lack: error.lack }
          : { status: 1 },
    );
  };
  addEventListener("error", (event) => (event.preventDefault(), fail(event.error)));
  addEventListener("unhandledrejection", (event) => (event.preventDefault(), fail(event.reason)));

  Object.assign(globalThis, node.globals);
  try {
    Promise.resolve((0, eval)(order.program as string)()).catch(fail);
    await node.runToEnd();
  } catch (error) {
    fail(error);
  }
}

serve({ compile, run });
