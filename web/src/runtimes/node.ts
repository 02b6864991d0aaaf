// As much of Node as contest programs use: the ways to read stdin, to print and to exit.
import { Buffer } from "buffer";
import EventEmitter, { once } from "events";
import { format, inspect } from "node-inspect-extracted";
import type { Lack, Order } from "./protocol";
import type { Streams } from "./worker";

/** What Node has, and this has not. Any other name is the program's own error. */
const NODE_MODULES =
  /^(assert|async_hooks|child_process|cluster|console|crypto|fs|https?|module|net|perf_hooks|querystring|readline|stream|string_decoder|timers|tty|url|v8|vm|worker_threads|zlib)(\/|$)/;

export class MissingModule extends Error {
  constructor(
    name: string,
    readonly lack: Lack = /worker_threads/.test(name) ? "threads" : "library",
  ) {
    super(`Cannot find '${name}'`);
  }
}

/** To use a part that is not here is a lack of ours, and no error of the program's. */
function partial<Type extends object>(name: string, parts: Type): Type {
  return new Proxy(parts, {
    get(target, key) {
      if (key in target || typeof key !== "string" || /^(then$|_)/.test(key))
        return Reflect.get(target, key);
      throw new MissingModule(`${name}.${key}`);
    },
  });
}

const { setTimeout: later, clearTimeout: cancel } = globalThis;

/** After all promises that are ready. A timer would wait for milliseconds. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

/** It hands out the whole input once the program's first statements have run. */
class Reader extends EventEmitter {
  encoding?: string;
  isClosed = false;
  unread?: string | Buffer;

  constructor(private readonly piece: "data" | "line") {
    super();
  }

  deliver(input: string): void {
    const whole = this.encoding ? input : Buffer.from(input);
    for (const piece of this.piece === "data" ? [whole] : input.replace(/\n$/, "").split("\n"))
      this.emit(this.piece, piece);
    this.unread = whole;
    this.emit("readable");
    this.emit("end");
    this.close();
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.emit("close");
  }

  read() {
    const piece = this.unread ?? null;
    this.unread = undefined;
    return piece;
  }

  question(_prompt: string, answer: (line: string) => void): void {
    this.once("line", answer);
  }

  setEncoding = (encoding: string) => Object.assign(this, { encoding });
  resume = () => this;
  pause = () => this;

  [Symbol.asyncIterator]() {
    const pieces: unknown[] = [];
    this.on(this.piece, (piece) => pieces.push(piece));
    const closed = once(this, "close");
    return (async function* () {
      await closed;
      yield* pieces;
    })();
  }
}

function makeFs(order: Order, streams: Streams, noteRead: (name: string) => void) {
  const isStdin = (file: unknown) =>
    file === 0 || /^[./]*\/dev\/stdin$|^dev\/stdin$/.test(String(file));
  const nameOf = (file: unknown) =>
    order.inputFiles.find((name) => [name, `./${name}`].includes(String(file)));
  const open = (file: unknown) => {
    if (!isStdin(file) && !nameOf(file))
      throw new Error(`ENOENT: no such file or directory, open '${file}'`);
    if (!isStdin(file)) noteRead(nameOf(file) ?? "");
  };
  const write = (file: unknown, data: string | Uint8Array) => {
    if (file !== 1 && file !== 2 && file !== "/dev/stdout")
      throw new MissingModule(String(file), "files");
    streams.write(file === 2 ? 2 : 1, data);
  };
  return partial("fs", {
    readFileSync(file: unknown, options?: string | { encoding?: string }) {
      open(file);
      return typeof options === "string" || options?.encoding
        ? order.input
        : Buffer.from(order.input);
    },
    createReadStream: open,
    existsSync: (file: unknown) => isStdin(file) || nameOf(file) !== undefined,
    writeSync: write,
    writeFileSync: write,
  });
}

export function makeNode(order: Order, streams: Streams, exit: (status: number) => void) {
  let fileRead = "";
  const stdin = Object.assign(new Reader("data"), { fd: 0 });
  const readers: Reader[] = [stdin];
  const timers = new Set<unknown>();
  const streamOf = (fd: 1 | 2) => ({
    fd,
    write: (data: string | Uint8Array) => (streams.write(fd, data), true),
  });
  const printer =
    (fd: 1 | 2) =>
    (...values: unknown[]) =>
      streams.write(fd, `${format(...values)}\n`);

  const hrtime = { bigint: () => BigInt(Math.round(performance.now() * 1e6)) };
  const process = partial(
    "process",
    Object.assign(new EventEmitter(), {
      hrtime: Object.assign(() => [0, 0], hrtime),
      memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0 }),
      platform: "linux",
      argv: ["node", "main.js"],
      env: {},
      exitCode: 0,
      stdin,
      stdout: streamOf(1),
      stderr: streamOf(2),
      nextTick: queueMicrotask.bind(globalThis),
      cwd: () => ".",
      exit(status?: number) {
        process.emit("exit");
        exit(status ?? process.exitCode);
      },
    }),
  );

  const modules: Record<string, unknown> = {
    fs: makeFs(order, streams, (name) => (fileRead = name)),
    readline: partial("readline", {
      createInterface: () => readers[readers.push(new Reader("line")) - 1],
    }),
    path: partial("path", {
      join: (...parts: string[]) => parts.join("/"),
      resolve: (...parts: string[]) => parts.join("/"),
    }),
    util: partial("util", { format, inspect }),
    os: partial("os", { EOL: "\n" }),
    events: EventEmitter,
    buffer: { Buffer },
    process,
  };
  const module = { exports: {} };
  const require = (name: string) => {
    const key = name.replace(/^node:/, "");
    if (!Object.hasOwn(modules, key))
      throw NODE_MODULES.test(key)
        ? new MissingModule(name)
        : new Error(`Cannot find module '${name}'`);
    return modules[key];
  };

  const setTimeout = (action: (...args: unknown[]) => void, delay = 0, ...args: unknown[]) => {
    const timer = later(() => (timers.delete(timer), action(...args)), delay);
    timers.add(timer);
    return timer;
  };

  return {
    globals: {
      ...{
        process,
        Buffer,
        module,
        exports: module.exports,
        global: globalThis,
        __dirname: ".",
        setTimeout,
      },
      require: Object.assign(require, { main: module }),
      console: partial("console", {
        log: printer(1),
        info: printer(1),
        debug: printer(1),
        table: printer(1), // in another layout, but no more an answer than in Node's
        error: printer(2),
        warn: printer(2),
      }),
      setImmediate: (action: () => void) => setTimeout(action),
      clearTimeout: (timer: number) => (timers.delete(timer), cancel(timer)),
    },
    fileRead: () => fileRead,

    /** As Node does, it exits when nothing is left to wait for. */
    async runToEnd(): Promise<void> {
      for (await nextTask(); readers.length || timers.size; await nextTask())
        readers.shift()?.deliver(order.input);
      await nextTask(); // for a promise that was rejected last
      process.exit();
    },
  };
}
