import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

export const DIST = join(import.meta.dirname, "../../dist");
/** Every test runs under a sub-path, since a release must work there. */
export const SUB_PATH = "/school/maths/";

const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".css": "text/css",
  ".webmanifest": "application/manifest+json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

/**
 * Serves the release, or the one in `folder`, on a free loopback port.
 * A test may put other `files` in the place of the release's, and add `headers` to every answer.
 */
export async function serve({ folder = DIST, files = {}, headers = {}, gzip = false } = {}) {
  const requested = [];
  // A real host has packed its files beforehand.
  const packed = {};
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    requested.push(name);
    // As some hosts do.
    if (pathname.endsWith("/index.html")) return response.writeHead(308, { location: "./" }).end();
    const body = pathname.startsWith(SUB_PATH) && await (name in files ? files[name] : readFile(join(folder, name)).catch(() => null));
    const type = TYPES[name.endsWith("/") ? ".html" : extname(name)] ?? "application/octet-stream";
    response.writeHead(body ? 200 : 404, { "content-type": type, ...(gzip && { "content-encoding": "gzip" }), ...headers });
    response.end(gzip ? (packed[pathname] ??= gzipSync(body || "")) : body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`,
    files,
    requested,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
