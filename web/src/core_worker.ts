// The core on a thread of its own. remote_core.ts is the other end.
import { Core, type Argument } from "./core";

let core: Promise<Core> | undefined;

onmessage = async ({
  data,
  ports: [port],
}: MessageEvent<{ module: WebAssembly.Module; request: Argument[] }>) => {
  try {
    core ??= Core.start(data.module);
    port.postMessage((await core).exchange(data.request));
  } catch (error) {
    port.postMessage(String(error));
  }
};
