// Calls the C. web/wasm/exchange.h tells the form of a call, and each function its arguments.
import { WASI } from "@bjorn3/browser_wasi_shim";

export type Argument = string | number | Uint8Array;
export type Values = Map<string, Uint8Array<ArrayBuffer>[]>;

const SIZE_BYTES = 4;
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** What the core says of bad input, in the page's language. */
export class CoreError extends Error {}

export class Reply {
  constructor(readonly values: Values) {
    if (this.has("error")) throw new CoreError(this.text("error"));
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  bytes(key: string): Uint8Array<ArrayBuffer> | undefined {
    return this.values.get(key)?.[0];
  }

  texts(key: string): string[] {
    return (this.values.get(key) ?? []).map((bytes) => decoder.decode(bytes));
  }

  text(key: string): string {
    return decoder.decode(this.bytes(key));
  }

  number(key: string): number {
    return Number(this.text(key));
  }

  /** For keys that come once in each of several records. */
  records<Key extends string>(...keys: Key[]): Record<Key, string>[] {
    const columns = keys.map((key) => this.texts(key));
    return columns[0].map(
      (_, row) =>
        Object.fromEntries(keys.map((key, i) => [key, columns[i][row]])) as Record<Key, string>,
    );
  }
}

interface Exports {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  free(address: number): void;
  exchange_run(request: number, size: number): number;
}

export class Core {
  private constructor(private readonly wasm: Exports) {}

  static async start(module: WebAssembly.Module): Promise<Core> {
    const system = new WASI([], [], [], { debug: false });
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: system.wasiImport,
    });
    const exports = instance.exports as unknown as Exports;
    system.initialize({ exports });
    return new Core(exports);
  }

  call(name: string, ...args: Argument[]): Reply {
    return new Reply(this.exchange([document.documentElement.lang, name, ...args]));
  }

  exchange(request: Argument[]): Values {
    const pieces = request.map((each) =>
      each instanceof Uint8Array ? each : new TextEncoder().encode(String(each)),
    );
    const size = pieces.reduce((sum, piece) => sum + SIZE_BYTES + piece.length, 0);
    const start = this.wasm.malloc(size) >>> 0;
    if (!start) throw new Error("out of memory");

    let at = start;
    for (const piece of pieces) {
      new DataView(this.wasm.memory.buffer).setUint32(at, piece.length, true);
      new Uint8Array(this.wasm.memory.buffer).set(piece, at + SIZE_BYTES);
      at += SIZE_BYTES + piece.length;
    }
    const reply = this.wasm.exchange_run(start, size) >>> 0;
    this.wasm.free(start);
    return this.readReply(reply);
  }

  private readReply(span: number): Values {
    const memory = new DataView(this.wasm.memory.buffer);
    let at = memory.getUint32(span, true);
    const end = at + memory.getUint32(span + SIZE_BYTES, true);
    const take = () => {
      const start = at + SIZE_BYTES;
      at = start + memory.getUint32(at, true);
      return new Uint8Array(memory.buffer.slice(start, at));
    };

    const values: Values = new Map();
    while (at < end) {
      const key = decoder.decode(take());
      if (!values.has(key)) values.set(key, []);
      values.get(key)?.push(take());
    }
    return values;
  }
}
