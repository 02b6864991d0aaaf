// bundle WASM FOLDER [ARCHIVE...]: makes the site, which offers those downloads. It runs at the top of the source tree.
import { buildSync, type BuildOptions } from "esbuild";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Asset } from "./src/assets";

const [wasm, site, ...archives] = process.argv.slice(2);
const PACKAGES = "web/node_modules";
const bundled = new Set<string>();

function bundle(entry: string, options: BuildOptions = {}): Uint8Array {
  const { outputFiles, metafile } = buildSync({
    ...options,
    entryPoints: [`web/src/${entry}`],
    bundle: true,
    minify: true,
    target: "es2022",
    loader: { ".py": "text", ".sql": "text" },
    legalComments: "none", // notices.txt has them whole
    write: false,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = /node_modules\/((@[^/]+\/)?[^/]+)/.exec(input)?.[1];
    if (name) bundled.add(name);
  }
  return outputFiles[0].contents;
}

/** Few hosts compress WebAssembly, so it is done here. The digest lets a browser keep it for good. */
function addAsset(name: string, bytes: Uint8Array): Asset {
  const digest = createHash("sha256").update(bytes).digest("hex").slice(0, 10);
  const url = `assets/${name}.${digest}.bin`;
  if (!fs.existsSync(join(site, url))) {
    fs.writeFileSync(join(site, "unfinished"), gzipSync(bytes, { level: 9 }));
    fs.renameSync(join(site, "unfinished"), join(site, url));
  }
  return { name, url, size: fs.statSync(join(site, url)).size };
}

/** Its file system copies a whole file at each write, so a large array takes minutes to compile. */
function withGrowingFiles(path: string): string {
  const text = fs.readFileSync(path, "utf8");
  const copying =
    /const newData = new Uint8Array\((Math.max\(.*\))\);\s+newData.set\(this.file.data\);/;
  if (!copying.test(text)) throw new Error(`${path} has changed`);
  const growing = `const size = $1, old = this.file.data;
    if (!(this.file.room?.length >= size && this.file.room.buffer === old.buffer))
      (this.file.room = new Uint8Array(2 * size)).set(old);
    const newData = this.file.room.subarray(0, size).fill(0, old.length, offset);`;
  fs.writeFileSync(`${path}.mjs`, text.replace(copying, growing));
  return `./${path}.mjs`;
}

/** A runtime's script comes first, and then the files that it would fetch. */
function addRuntime(name: string, files: string[]): Asset[] {
  const script = bundle(`runtimes/${name}.ts`, {
    define: { "import.meta.url": '"file:///"' },
    external: ["node:*", "ws"],
    alias: { "@yowasp/clang": withGrowingFiles(`${PACKAGES}/@yowasp/clang/gen/bundle.js`) },
  });
  return [
    addAsset(`${name}.js`, script),
    ...files.map((file) => addAsset(basename(file), fs.readFileSync(join(PACKAGES, file)))),
  ];
}

function noticeOf(name: string): string {
  const folder = join(PACKAGES, name);
  const { version, license } = JSON.parse(fs.readFileSync(join(folder, "package.json"), "utf8"));
  const texts = fs.readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return [
    `== ${name} ${version}, ${license}: https://www.npmjs.com/package/${name}`,
    ...texts.map((file) => fs.readFileSync(join(folder, file), "utf8")),
  ].join("\n\n");
}

fs.mkdirSync(join(site, "assets"), { recursive: true });
fs.cpSync("web/public", site, { recursive: true });
fs.cpSync("ext/gradebook/pages/look.css", join(site, "look.css"));

fs.rmSync(join(site, "downloads"), { recursive: true, force: true });
for (const path of archives) fs.cpSync(path, join(site, "downloads", basename(path)));

const llvm = fs
  .readdirSync(`${PACKAGES}/@yowasp/clang/gen`)
  .filter((file) => file.startsWith("llvm"));
const assets = {
  core: [addAsset("gridpuzzle.wasm", fs.readFileSync(wasm))],
  clang: addRuntime(
    "clang",
    llvm.map((file) => `@yowasp/clang/gen/${file}`),
  ),
  python: addRuntime("python", [
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
    "pyodide/pyodide-lock.json",
  ]),
  javascript: addRuntime("javascript", []),
};
const wanted = Object.values(assets).flatMap((each) => each.map((asset) => basename(asset.url)));
for (const file of fs.readdirSync(join(site, "assets")))
  if (!wanted.includes(file)) fs.rmSync(join(site, "assets", file));

fs.writeFileSync(join(site, "core_worker.js"), bundle("core_worker.ts"));
fs.writeFileSync(
  join(site, "page.js"),
  bundle("page.ts", {
    define: {
      ASSETS: JSON.stringify(assets),
      PACKAGES: JSON.stringify(archives.map((path) => basename(path))),
    },
  }),
);
fs.writeFileSync(
  join(site, "notices.txt"),
  [
    "This page holds SQLite, which is in the public domain, and the following.",
    `== wasi-libc\n\n${fs.readFileSync("/usr/share/doc/wasi-libc/copyright", "utf8")}`,
    ...[...bundled].sort().map(noticeOf),
  ].join("\n\n"),
);
