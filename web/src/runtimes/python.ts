// Python, by Pyodide. One interpreter serves many runs, and python_run.py resets it for each.
import { isStackOverflow, serve, type Streams } from "./worker";
import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { Ending, type Lack, type Order, type Outcome } from "./protocol";
import helpers from "./python_run.py";

let python: PyodideAPI;
let check: (source: string) => string;
let fileRead: (files: string) => string;
let runProgram: (source: string, input: string, files: string) => number | Lack;

async function load(): Promise<void> {
  python = await loadPyodide({ indexURL: "file:///", createPyodideModule });
  const names = python.toPy({});
  python.runPython(helpers, { globals: names, filename: "python_run.py" });
  check = names.get("check");
  fileRead = names.get("file_read");
  runProgram = names.get("run");
}

function memoryKb(): number {
  return (python as unknown as { _module: { HEAP8: Int8Array } })._module.HEAP8.length / 1024;
}

function run(order: Order, streams: Streams): void {
  python.setStdout({ write: (bytes: Uint8Array) => (streams.write(1, bytes), bytes.length) });
  python.setStderr({ write: (bytes: Uint8Array) => (streams.write(2, bytes), bytes.length) });

  let outcome: Outcome;
  try {
    const files = order.inputFiles.join("\n");
    const ending = runProgram(order.program as string, order.input, files);
    outcome =
      typeof ending === "number" ? { status: ending, fileRead: fileRead(files) } : { lack: ending };
  } catch (error) {
    // Pyodide cannot go on after any of these. It ends so at os._exit too.
    const { status } = error as { status?: number };
    if (isStackOverflow(error)) outcome = { lack: "stack" };
    else
      outcome = status === undefined ? { ending: Ending.Crashed, crash: "it crashes" } : { status };
    outcome.isSpent = true;
  }
  streams.end(memoryKb() > order.limitKb ? { ending: Ending.OverMemory, isSpent: true } : outcome);
}

serve({
  load,
  compile({ text }) {
    const errors = check(text);
    return errors ? { errors } : { program: text };
  },
  run,
});
