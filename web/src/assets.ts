// The large files: fetched when first needed, with progress, and then kept.

export interface Asset {
  name: string;
  url: string;
  size: number;
}

export type Group = "core" | "clang" | "python" | "javascript";

/** From bundle.ts. */
declare const ASSETS: Record<Group, Asset[]>;

/** A browser keeps nothing for a site without HTTPS, or if it is told not to. */
async function openCache(): Promise<Cache | undefined> {
  const name = `gridpuzzle ${new URL(".", location.href).pathname}`;
  const cache = await globalThis.caches?.open(name).catch(() => undefined);
  const wanted = Object.values(ASSETS).flat();
  for (const request of (await cache?.keys()) ?? [])
    if (!wanted.some((asset) => request.url.endsWith(asset.url))) await cache?.delete(request);
  return cache;
}

async function fetchAsset(asset: Asset, count: (bytes: number) => void, signal?: AbortSignal) {
  const cache = await openCache();
  const kept = await cache?.match(asset.url);
  const response = kept ?? (await fetch(asset.url, { signal }));
  if (!response.ok || !response.body) throw new Error(`${response.status} ${asset.url}`);

  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  const packed = await new Response(response.body.pipeThrough(counter)).blob();
  const unpacker = new DecompressionStream("gzip");
  const bytes = await new Response(packed.stream().pipeThrough(unpacker)).arrayBuffer();

  // Only now is it known to be whole. A full disk only means that it is fetched again.
  if (!kept) await cache?.put(asset.url, new Response(packed)).catch(() => undefined);
  return [asset.name, bytes] as const;
}

/** By their names, in the group's order. */
export async function loadAssets(
  group: Group,
  showProgress?: (done: number, total: number) => void,
  signal?: AbortSignal,
): Promise<Map<string, ArrayBuffer>> {
  const total = ASSETS[group].reduce((sum, asset) => sum + asset.size, 0);
  let done = 0;
  const count = (bytes: number) => showProgress?.((done += bytes), total);
  return new Map(await Promise.all(ASSETS[group].map((asset) => fetchAsset(asset, count, signal))));
}
