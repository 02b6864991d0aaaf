// What the runtimes share. Each is a worker inside the sandbox.
import {
  Ending,
  ERRORS_KEPT,
  type Order,
  type Outcome,
  type Request,
  type Source,
} from "./protocol";

// As in ext/core/judge/runner.h.
const MOST_OUTPUT = 1 << 20;
const MOST_ERRORS = 16 << 20;

const FIRST_SENT = 20000;
const SENT_A_MS = 2;

let port: MessagePort;

// There is no network here, so a runtime gets its files from the page. A library may take its own
// reference to fetch, so this module must be loaded first.
let files = new Map<string, ArrayBuffer>();
globalThis.fetch = async (address) => {
  const file = files.get(String(address).replace(/.*\//, ""));
  if (!file) throw new TypeError("a program has no network");
  return new Response(file, { headers: { "content-type": "application/wasm" } });
};

/** A run's stdout and stderr. */
export class Streams {
  private readonly decoders = [new TextDecoder(), new TextDecoder()];
  private output = "";
  private errors = "";
  private errorsInAll = 0;
  private unsent = { output: "", errors: "" };
  private sent = 0;
  private readonly start = performance.now();
  private isOver = false;

  write(descriptor: 1 | 2, data: string | Uint8Array): void {
    if (this.isOver) return;
    const text =
      typeof data === "string"
        ? data
        : this.decoders[descriptor - 1].decode(data, { stream: true });
    if (descriptor === 1) this.output += text;
    else this.errorsInAll += text.length;
    if (descriptor === 2) this.errors += text;
    if (this.errors.length > 2 * ERRORS_KEPT) this.errors = this.printed().errors;

    // The page gets each write at once, unless they come far too fast to be read.
    this.unsent[descriptor === 1 ? "output" : "errors"] += text;
    if (this.sent < FIRST_SENT + SENT_A_MS * (performance.now() - this.start)) {
      port.postMessage({ ...this.unsent, isPartial: true });
      this.unsent = { output: "", errors: "" };
      this.sent++;
    }
    if (this.output.length > MOST_OUTPUT) this.end({ ending: Ending.OverOutput, isSpent: true });
    else if (this.errorsInAll > MOST_ERRORS) this.end({ ending: Ending.OverErrors, isSpent: true });
  }

  /** Tells the page how the run has ended. Only the first call counts. */
  end(outcome: Outcome): void {
    if (!this.isOver) port.postMessage({ ...this.printed(), ...outcome });
    this.isOver = true;
  }

  private printed() {
    const half = ERRORS_KEPT / 2;
    const { output, errors } = this;
    return {
      output,
      errors:
        errors.length > ERRORS_KEPT
          ? `${errors.slice(0, half)}\n…\n${errors.slice(-half)}`
          : errors,
    };
  }
}

/** In the words of Chrome and Safari, or of Firefox. */
export function isStackOverflow(error: unknown): boolean {
  return /Maximum call stack size|too much recursion/.test(String(error));
}

export interface Runtime {
  load?(): Promise<void>;
  compile(source: Source): Promise<Outcome> | Outcome;

  /** It must end the streams, sooner or later. */
  run(order: Order, streams: Streams): Promise<void> | void;
}

export function serve(runtime: Runtime): void {
  const answer = async (request: Request) => {
    if ("run" in request) return runtime.run(request.run, new Streams());
    if ("compile" in request) return port.postMessage(await runtime.compile(request.compile));
    files = request.files;
    await runtime.load?.();
    port.postMessage({});
  };

  onmessage = ({ ports }) => {
    [port] = ports;
    port.onmessage = ({ data }) =>
      answer(data).catch((error) => port.postMessage({ fault: String(error) }));
  };
}
