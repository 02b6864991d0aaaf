// Where a language's programs run: a worker, in a frame that has no origin and no network.
import { make } from "../dom";
import { Ending, ERRORS_KEPT, type Outcome, type Request } from "../runtimes/protocol";

export class Sandbox {
  private port?: MessagePort;

  private constructor(
    private readonly frame: HTMLIFrameElement,
    private readonly script: ArrayBuffer,
    private readonly files: Map<string, ArrayBuffer>,
  ) {}

  /** The first of the assets is the worker's script. */
  static async open(assets: Map<string, ArrayBuffer>): Promise<Sandbox> {
    // A frame does not tell whether it has loaded, so this finds out first.
    const response = await fetch("sandbox.html");
    if (!response.ok) throw new Error(`${response.status} sandbox.html`);

    const frame = make("iframe", { src: "sandbox.html", hidden: true });
    frame.sandbox.add("allow-scripts");
    await new Promise((resolve) => document.body.append(Object.assign(frame, { onload: resolve })));
    const [[, script], ...files] = assets;
    return new Sandbox(frame, script, new Map(files));
  }

  /** Starting a runtime does not count against the time limit. */
  async ask(
    request: Request,
    limitMs: number,
    signal: AbortSignal,
  ): Promise<Outcome & { microseconds: number }> {
    const port = this.port ?? (await this.startWorker(signal));
    const start = performance.now();
    const outcome = await this.exchange(port, request, limitMs, signal);
    return { ...outcome, microseconds: Math.round(1000 * (performance.now() - start)) };
  }

  /** The next run gets a new interpreter. */
  restart(): void {
    if (!this.port) return;
    this.frame.contentWindow?.postMessage(null, "*");
    this.port.close();
    this.port = undefined;
  }

  private async startWorker(signal: AbortSignal): Promise<MessagePort> {
    const LONGEST_START_MS = 120000;
    const { port1, port2 } = new MessageChannel();
    this.frame.contentWindow?.postMessage(this.script, "*", [port2]);
    const { ending } = await this.exchange(port1, { files: this.files }, LONGEST_START_MS, signal);
    if (ending) throw new Error("the runtime does not start");
    return (this.port = port1);
  }

  private async exchange(
    port: MessagePort,
    request: Request,
    limitMs: number,
    signal: AbortSignal,
  ): Promise<Outcome> {
    signal.throwIfAborted();
    const end = AbortSignal.any([signal, AbortSignal.timeout(limitMs)]);
    const outcome = await new Promise<Outcome>((resolve) => {
      const printed = { output: "", errors: "" };
      end.onabort = () => resolve({ ...printed, ending: Ending.OverTime, isSpent: true });
      port.onmessage = ({ data }) => {
        if (!data?.isPartial) return resolve({ ...data });
        printed.output += data.output;
        printed.errors = (printed.errors + data.errors).slice(-ERRORS_KEPT);
      };
      port.postMessage(request);
    });

    end.onabort = null;
    if (outcome.isSpent || outcome.fault) {
      this.port = port;
      this.restart();
    }
    signal.throwIfAborted();
    if (outcome.fault) throw new Error(outcome.fault);
    return outcome;
  }
}
