// Serves folders to this machine alone.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/**
 * @param {Record<string, string>} mounts A folder for each path prefix, such as "/" or "/a/b/".
 * @param {{ port?: number, headers?: Record<string, string> }} options Port 0 takes a free one.
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function serve(mounts, { port = 0, headers = {} } = {}) {
  // With `dev`, sirv looks at the disk for each request, and so follows a rebuild.
  const longestFirst = Object.entries(mounts)
    .map(([path, dir]) => ({ prefix: encodeURI(path), send: sirv(dir, { dev: true, etag: true }) }))
    .sort((a, b) => b.prefix.length - a.prefix.length);

  const server = createServer((request, response) => {
    const notFound = () => void response.writeHead(404).end("Not found\n");
    const mount = longestFirst.find(({ prefix }) => request.url?.startsWith(prefix));
    if (!mount) return notFound();
    request.url = request.url?.replace(mount.prefix, "/");
    response.setHeaders(new Headers(headers));
    mount.send(request, response, notFound);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://localhost:${address.port}/`,
    close() {
      server.closeAllConnections();
      return new Promise((closed) => server.close(() => closed()));
    },
  };
}
