// Compiles and links C or C++ with clang, unoptimised and with DWARF.

import { commands, Exit, runLLVM } from "@yowasp/clang";
import { LIMITS } from "../../limits.js";
import prelude from "./prelude.h";

/** @import { Tree } from "@yowasp/clang" */

const STANDARD = `algorithm array bitset cassert cctype cfloat climits cmath cstdint cstdio cstdlib
  cstring ctime deque fstream functional iomanip iostream limits list map memory numeric queue set
  sstream stack string tuple unordered_map unordered_set utility vector`.split(/\s+/);

/** Headers that students' compilers have. What only serves a console does nothing. */
const WINDOWS = `#pragma once
#include <stdlib.h>
#include <string.h>
#define Sleep(milliseconds) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)`;
const HEADERS = {
  "prelude.h": prelude,
  bits: { "stdc++.h": STANDARD.map((name) => `#include <${name}>\n`).join("") },
  "conio.h": "#define getch() getchar()\n#define _getch() getchar()\n#define clrscr() ((void)0)",
  "windows.h": WINDOWS,
  "Windows.h": WINDOWS,
  "stdafx.h": "",
};

const COMMON = `-c -O0 -gdwarf-4 -fstandalone-debug -fno-color-diagnostics -fno-caret-diagnostics
  -ferror-limit=1 -w -Ihabits -include habits/prelude.h -ftrivial-auto-var-init=zero
  -fsanitize=null,array-bounds -fsanitize-minimal-runtime -fno-sanitize-recover=all
  -Wno-return-mismatch -D_WASI_EMULATED_PROCESS_CLOCKS`;

const FLAGS = {
  c: `-xc -std=gnu17 -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion
    -Wno-incompatible-pointer-types`,
  // This libc++ cannot unwind, so `try` is accepted and `throw` ends the program.
  cpp: `-xc++ -std=gnu++17 -fno-strict-return -fignore-exceptions -Wno-register -Wno-c++11-narrowing
    -Wno-reserved-user-defined-literal -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST`,
};

const LIBRARIES = "/usr/lib/wasm32-wasip1";
const LINK = `${LIBRARIES}/crt1-command.o program.o -L${LIBRARIES} -lc++ -lc++abi -lc
  -lc-printscan-long-double -lwasi-emulated-process-clocks
  /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a -o program.wasm
  --allow-undefined-file=imports --wrap=malloc --wrap=calloc --wrap=realloc --wrap=free
  --stack-first -z stack-size=${8 * 2 ** 20} --max-memory=${LIMITS.memory}`;

/** The compiler's or the linker's first complaint. */
export class CompileError extends Error {
  /** @param {string} log */
  constructor(log) {
    const error = /^(?:program:(\d+):\d+|.*?): (?:fatal )?error: (?:program\.o: )?(.*)/m.exec(log);
    super(error?.[2] ?? log);
    // An error within a library's template is placed by the note that leads to it.
    this.line = Number(error?.[1] ?? /^program:(\d+):\d+: note/m.exec(log)?.[1]) || null;
  }
}

/**
 * @param {"clang" | "wasm-ld"} tool
 * @param {string} flags
 * @param {Tree} files
 */
async function launch(tool, flags, files) {
  const decoder = new TextDecoder();
  let log = "";
  /** @param {Uint8Array | null} bytes */
  const stderr = (bytes) => {
    if (bytes) log += decoder.decode(bytes, { stream: true });
  };
  try {
    const options = { stderr, decodeASCII: false };
    return /** @type {Tree} */ (await commands[tool](flags.split(/\s+/), files, options));
  } catch (error) {
    throw error instanceof Exit ? new CompileError(log) : error;
  }
}

/**
 * @param {string} source
 * @param {"c" | "cpp"} language
 * @returns {Promise<Tree>}
 */
async function translate(source, language) {
  const files = { program: source, habits: HEADERS };
  try {
    return await launch("clang", `${COMMON} ${FLAGS[language]} program -o program.o`, files);
  } catch (error) {
    if (language === "cpp" || !(error instanceof CompileError)) throw error;
    // Textbooks write C with `&` parameters. If it is neither, the reading that got further is right.
    return translate(source, "cpp").catch((other) => {
      throw other.line > (error.line ?? 0) ? other : error;
    });
  }
}

/**
 * @param {string} source
 * @param {"c" | "cpp"} language
 * @param {string[]} imports The functions that the runner supplies.
 */
export async function compile(source, language, imports) {
  // Without arguments it only loads, which it would otherwise report on the console.
  await runLLVM(undefined, {}, { fetchProgress() {} });
  const translated = await translate(source.replace(/\bvoid(?=\s+main\s*\()/g, "int"), language);
  const files = { "program.o": translated["program.o"], imports: imports.join("\n") };
  return /** @type {Uint8Array<ArrayBuffer>} */ (
    (await launch("wasm-ld", LINK, files))["program.wasm"]
  );
}
