import { join } from "node:path";
import { buildCore } from "./core.js";
import { root } from "./shell.js";
import { ensurePackages } from "./tools.js";

/**
 * Sets up what is missing and writes dist/.
 * @param {{ release: boolean }} options
 */
export async function build({ release }) {
  ensurePackages();
  buildCore(release);
  // Imported late, because it needs the packages.
  const { assemble } = await import("./assemble.js");
  await assemble(join(root, "dist"), release);
}
