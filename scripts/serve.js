#!/usr/bin/env node
// `npx stepboard`, and the last step of `npm start`: serves the built site on localhost.
// `npx stepboard run` and `npx stepboard lesson` do those instead.

import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { lesson } from "./lib/lesson.js";
import { RUN_USAGE, runCommand } from "./lib/run-command.js";
import { serve } from "./lib/server.js";

const USAGE = `Usage: stepboard [--port N]
       ${RUN_USAGE}
       stepboard lesson FILE.md [-o OUT] [--worksheet FILE]

Serves the stepboard site on localhost, on port 8080 or else a free one.
\`run\` runs a program (.py, .js, .c, .cpp or .java) and says where it goes wrong.
Java runs on your JDK with your own rights.
The commands that solve and draw puzzles come with \`cargo install\`.`;

const site = { "/": fileURLToPath(new URL("../dist", import.meta.url)) };

// A sandboxed iframe has no origin, so it can load the site's modules only with this header.
const headers = { "Access-Control-Allow-Origin": "*" };

/** @param {string | undefined} port */
function listen(port) {
  if (port === undefined) {
    return serve(site, { port: 8080, headers }).catch(() => serve(site, { headers }));
  }
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new Error(`The port must be a number from 0 to 65535, not "${port}".`);
  }
  return serve(site, { port: Number(port), headers });
}

async function serveCommand() {
  const { values } = parseArgs({
    options: { port: { type: "string", short: "p" }, help: { type: "boolean", short: "h" } },
  });
  if (values.help) console.log(USAGE);
  else console.log(`stepboard is at ${(await listen(values.port ?? process.env.PORT)).url}`);
}

try {
  const [command, ...args] = process.argv.slice(2);
  const named = new Map(Object.entries({ run: runCommand, lesson })).get(command);
  if (!named) await serveCommand();
  else if (args.includes("--help") || args.includes("-h")) console.log(USAGE);
  else await named(args);
} catch (error) {
  console.error(`${error instanceof Error ? error.message : error}\n\n${USAGE}`);
  process.exitCode = 2;
}
