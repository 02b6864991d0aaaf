// What the page and a runtime's worker say to each other.

/** As in ext/core/judge/runner.h. */
export enum Ending {
  ByItself,
  Crashed,
  OverTime,
  AsleepTooLong,
  OverMemory,
  OverOutput,
  OverErrors,
}

/** What the command can give a program, and a browser cannot. */
export type Lack = "threads" | "exceptions" | "stack" | "library" | "files" | "compiler" | "long";

export const ERRORS_KEPT = 1 << 17;

export interface Source {
  name: string;
  text: string;
  standards: string[]; // of C++, the usual one first
  header: string; // bits/stdc++.h
}

/** Whatever a runtime makes of a source. */
export type Program = string | Uint8Array<ArrayBuffer>;

export interface Order {
  program: Program;
  input: string;
  inputFiles: string[]; // under which the program may look for the input too
  limitKb: number;
}

export type Request = { files: Map<string, ArrayBuffer> } | { compile: Source } | { run: Order };

/** The reply to any request. With no program, `errors` is why it does not compile. */
export interface Outcome {
  program?: Program;
  lack?: Lack;
  ending?: Ending;
  status?: number;
  crash?: string;
  output?: string;
  errors?: string;
  fileRead?: string;
  isSpent?: boolean; // the worker must not be used again
  isPartial?: boolean; // only what it has printed since the last such reply, in case it never ends
  fault?: string; // the runtime's own
}
