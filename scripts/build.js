// `npm run build`, and with --dev `npm run dev`, which leaves everything unoptimised.
// STEPBOARD_DEV does the same where npm runs the build by itself, as for a git address.

import { build } from "./lib/build.js";
import { main } from "./lib/shell.js";

const isDev = process.argv.includes("--dev") || Boolean(process.env.STEPBOARD_DEV);

await main(() => build({ release: !isDev }));
