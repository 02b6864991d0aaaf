// serve FOLDER [PORT]: serves the page on localhost, from a subfolder, as a static host might.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";

const [folder, port = "8000"] = process.argv.slice(2);
const SUBFOLDER = "/gridpuzzle/";
const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

const server = createServer(async (request, response) => {
  // This resolves any "..", so that no path leads out of the folder.
  const path = URL.canParse(request.url ?? "", "http://localhost")
    ? new URL(request.url ?? "", "http://localhost").pathname
    : "";
  if (path === "/") return response.writeHead(302, { location: SUBFOLDER }).end();

  const file = join(folder, path.slice(SUBFOLDER.length) || "index.html");
  const bytes = path.startsWith(SUBFOLDER) && (await readFile(file).catch(() => null));
  if (!bytes) return response.writeHead(404).end();
  response.writeHead(200, { "content-type": TYPES[extname(file)] ?? "application/octet-stream" });
  response.end(bytes);
});

server.on("error", (error) => {
  console.error(`${error.message}; name another port, as in ./run web 8080`);
  process.exit(1);
});
server.listen(Number(port), "127.0.0.1", () => {
  console.log(`Open http://127.0.0.1:${(server.address() as AddressInfo).port}${SUBFOLDER}`);
});
