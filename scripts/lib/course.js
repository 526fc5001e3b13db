// Builds the course in lessons/ into pages that share dist/stepboard.js.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Lesson } from "#core";
import { Failure, root } from "./shell.js";

/**
 * Each lesson and its page, by their paths in dist/. English stands at the top, and each other
 * language in a folder named by its code. The core must have been started.
 */
export function course() {
  /** @type {Record<string, string | Buffer>} */
  const files = {};
  const found = readdirSync(join(root, "lessons"), { recursive: true, encoding: "utf8" });
  for (const path of found.filter((name) => name.endsWith(".md"))) {
    const [folders, source] = [path.split(/[\\/]/), readFileSync(join(root, "lessons", path))];
    const name = `lessons/${folders.join("/")}`;
    try {
      const lesson = new Lesson(source, folders.at(-2) ?? "en");
      files[name] = source;
      files[name.replace(/md$/, "html")] = lesson.studyPage(
        `${"../".repeat(folders.length)}stepboard.js`,
      );
    } catch (error) {
      throw new Failure(`${name}: ${error instanceof Error ? error.message : error}`);
    }
  }
  return files;
}
