// C and C++: Clang compiles them to WebAssembly, and each run is a new instance of that.
import { isStackOverflow, serve, type Streams } from "./worker";
import { ConsoleStdout, File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { commands, Exit, type Tree } from "@yowasp/clang";
import { Ending, type Order, type Outcome, type Source } from "./protocol";

const MIB = 1 << 20;

/** For arrays and other locals. The calls themselves are on the browser's own stack. */
const STACK_BYTES = 128 * MIB;

const FLAGS = [
  ...["-O2", "-w", "-DONLINE_JUDGE", "-ferror-limit=3", "-I.", "-o", "main.wasm"],
  "-Wno-narrowing",
  "-Wno-register",
  ...["-D_WASI_EMULATED_PROCESS_CLOCKS", "-lwasi-emulated-process-clocks"], // for clock()
  `-Wl,--stack-first,-z,stack-size=${STACK_BYTES},--max-memory=${STACK_BYTES + 1024 * MIB}`,
];

/** Old C, which contests take. */
const C_FLAGS = [
  "-std=gnu17",
  ...[
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
    "return-mismatch",
  ].map((warning) => `-Wno-${warning}`),
];

/** Stands for two functions that contest programs call, and that WebAssembly's library lacks. */
const STAND_INS = `
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define system(command) -1
#define gets(line) (fgets(line, 1 << 20, stdin) ? ((line)[strcspn(line, "\\n")] = 0, (line)) : NULL)
`;

async function attempt(source: Source, flags: string[]): Promise<Outcome> {
  const decoder = new TextDecoder();
  let errors = "";
  const stderr = (bytes: Uint8Array | null) =>
    (errors += bytes ? decoder.decode(bytes, { stream: true }) : "");

  // bits/stdc++.h includes these two, which WebAssembly's library refuses.
  const files = {
    [source.name]: source.text.replace(/^main\s*\(/m, "int $&"), // as GCC takes it
    "stand_ins.h": STAND_INS,
    bits: { "stdc++.h": source.header },
    csetjmp: "",
    csignal: "",
  };
  if (/\b(gets|system)\s*\(/.test(source.text)) flags = [...flags, "-include", "stand_ins.h"];
  try {
    const made = (await commands[source.standards.length ? "clang++" : "clang"](
      [...flags, ...FLAGS, source.name],
      files,
      { stderr },
    )) as Tree;
    return { program: made["main.wasm"] as Uint8Array<ArrayBuffer> };
  } catch (error) {
    if (error instanceof Exit) return { errors };
    if (isStackOverflow(error)) return { lack: "stack", isSpent: true };
    throw error;
  }
}

/** Errors that every compiler makes. */
const SURE_ERRORS =
  /expected |undeclared identifier|unknown type name|no (member|template|type) named|redefinition|missing terminating|extraneous|file not found|undefined symbol|too (few|many) arguments|no matching|invalid (operands|preprocessing)|not (assignable|an array)|unexpected character/;

/** Whether the first error is one that GCC on Linux might not have met. */
function lackBehind(errors: string): Outcome["lack"] {
  const error = /error: .*/.exec(errors)?.[0] ?? "";
  if (/exceptions disabled|__cxa_/.test(error)) return "exceptions";
  if (/thread|mutex/.test(error)) return "threads";
  if (
    /'(bits|ext|sys)\/.*not found|'__\w+'|WASI|setjmp|undefined symbol: (?!main|.*\()/i.test(error)
  )
    return "library";
  if (/'(unistd|pthread|malloc|memory|alloca|signal)\.h' file not found/.test(error))
    return "library";
  if (!SURE_ERRORS.test(error)) return "compiler";
}

async function compile(source: Source): Promise<Outcome> {
  const choices = source.standards.length
    ? source.standards.map((standard) => [`-std=gnu++${standard}`, "-fno-exceptions"])
    : [C_FLAGS];

  const usual = await attempt(source, choices[0]);
  const lack = usual.lack ?? lackBehind(usual.errors ?? "");
  if (usual.program) return usual;
  if (lack && lack !== "compiler") return { ...usual, lack };
  for (const flags of choices.slice(1)) {
    const other = await attempt(source, flags);
    if (other.program) return other;
  }

  // GCC's library has other headers that include one another.
  const mayLackHeader =
    source.standards.length && /undeclared|named|unknown type/.test(usual.errors ?? "");
  const isFound =
    mayLackHeader && (await attempt(source, [...choices[0], "-include", "bits/stdc++.h"])).program;
  return { ...usual, lack: isFound ? "compiler" : lack };
}

/** Every name leads to the input, however many folders it goes through. */
class InputFolder extends PreopenDirectory {
  fileRead = "";

  constructor(private readonly order: Order) {
    super("/", new Map());
  }

  path_open(...args: Parameters<PreopenDirectory["path_open"]>) {
    const isName = (name: string) => name.replace(/^\.?\//, "") === args[1].replace(/^\.\//, "");
    const name = this.order.inputFiles.find(isName);
    if (!name && !isName("/dev/stdin")) return super.path_open(...args);
    this.fileRead = name ?? "";
    return { ret: 0, fd_obj: openInput(this.order) };
  }
}

function openInput(order: Order): OpenFile {
  return new OpenFile(new File(new TextEncoder().encode(order.input)));
}

function crashOf(error: unknown, errors: string): Outcome {
  if (isStackOverflow(error)) return { lack: "stack" };
  if (/thread/.test(errors)) return { lack: "threads" };
  return {
    ending: Ending.Crashed,
    crash: /out of bounds/.test(String(error))
      ? "it touches memory that is not its own"
      : "it crashes",
  };
}

async function run(order: Order, streams: Streams): Promise<void> {
  let lastError = "";
  const stdout = new ConsoleStdout((bytes) => streams.write(1, bytes));
  const stderr = new ConsoleStdout((bytes) => {
    lastError = (lastError + new TextDecoder().decode(bytes)).slice(-200);
    streams.write(2, bytes);
  });
  const folder = new InputFolder(order);
  const system = new WASI(["main"], [], [openInput(order), stdout, stderr, folder], {
    debug: false,
  });
  const { instance } = await WebAssembly.instantiate(order.program as BufferSource, {
    wasi_snapshot_preview1: system.wasiImport,
  });
  const exports = instance.exports as { memory: WebAssembly.Memory; _start(): void };
  const atStart = exports.memory.buffer.byteLength;

  let outcome: Outcome;
  try {
    outcome = { status: system.start({ exports }) & 255 };
  } catch (error) {
    outcome = crashOf(error, lastError);
  }

  // As on Linux, a large static array costs nothing by itself.
  if (exports.memory.buffer.byteLength - atStart > order.limitKb * 1024)
    outcome = { ending: Ending.OverMemory };
  streams.end({ ...outcome, fileRead: folder.fileRead });
}

serve({ compile, run });
