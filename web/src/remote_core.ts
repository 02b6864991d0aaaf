// For calls that may be long: the core in a worker, which can be stopped.
import { Reply, type Argument, type Values } from "./core";

export class RemoteCore {
  private worker?: Worker;

  constructor(private readonly module: WebAssembly.Module) {}

  /** False until the first call, and after one that was stopped, which takes all state with it. */
  get isRunning(): boolean {
    return this.worker !== undefined;
  }

  async call(signal: AbortSignal, ...request: Argument[]): Promise<Reply> {
    signal.throwIfAborted();
    const worker = (this.worker ??= new Worker("core_worker.js"));
    const { port1, port2 } = new MessageChannel();
    const ended = new AbortController();
    try {
      const values = new Promise<Values>((resolve, reject) => {
        port1.onmessage = ({ data }) =>
          data instanceof Map ? resolve(data) : reject(new Error(data));
        worker.onerror = () => reject(new Error("core_worker.js"));
        signal.addEventListener("abort", () => reject(signal.reason), { signal: ended.signal });
      });
      worker.postMessage(
        { module: this.module, request: [document.documentElement.lang, ...request] },
        [port2],
      );
      return new Reply(await values.catch((error) => this.abandon(error)));
    } finally {
      ended.abort();
      port1.close();
    }
  }

  private abandon(error: unknown): never {
    this.worker?.terminate();
    this.worker = undefined;
    throw error;
  }
}
