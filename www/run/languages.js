// The languages that can be run.

/** @typedef {keyof typeof LANGUAGES} Language */
/** @typedef {{ language: Language, source: string, stdin: string }} Program */

/** `sign` is what gives away a pasted program. The first that fits is taken. */
export const LANGUAGES = {
  cpp: {
    title: "C++",
    runner: "clang",
    file: /\.(cpp|cc|cxx)$/i,
    sign: /^\s*#\s*include\s*<(\w+|bits\/.*)>/m,
  },
  c: { title: "C", runner: "clang", file: /\.c$/i, sign: /^\s*#\s*include\s*[<"]/m },
  java: { title: "Java", runner: "java", file: /\.java$/i, sign: /\bvoid\s+main\s*\(.*String/ },
  javascript: {
    title: "JavaScript",
    runner: "javascript",
    file: /\.[cm]?js$/i,
    sign: /\bconsole\.log\(|^(let|const) \w+ *=/m,
  },
  python: { title: "Python", runner: "python", file: /\.py$/i, sign: /^\s*(def \w+|print)\(/m },
};

const NAMES = /** @type {Language[]} */ (Object.keys(LANGUAGES));

/** @param {string} fileName */
export function languageOf(fileName) {
  return NAMES.find((name) => LANGUAGES[name].file.test(fileName));
}

/** @param {string} source */
export function guessLanguage(source) {
  return NAMES.find((name) => LANGUAGES[name].sign.test(source));
}
