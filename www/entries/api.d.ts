/**
 * Loads the WebAssembly. Await it once, before anything else; later calls do nothing.
 * `source` is needed only when the `.wasm` file has been moved away from the module.
 */
export function init(source?: URL | string | BufferSource | WebAssembly.Module): Promise<void>;

/** How a run ended. Running out of time or memory is `gave-up`, never `impossible`. */
export type Status = "solved" | "impossible" | "gave-up";

/** Options by the names that flags, attributes and links use, such as `{ order: "DRUL" }`. */
export type Options = Record<string, string | number | bigint | boolean>;

/** One visible change. Beside these fields it has whatever its algorithm touched. */
export interface Step {
  /** Counted from 1. */
  step: bigint;
  /** What happened in a word, such as `push` or `pop`. */
  action: string;
  /** What happened and why, in a sentence. */
  text: string;
  /** The row and the column, counted from 0 at the top left. */
  cell?: [row: number, col: number];
  /** Hanoi: the disc moved, counted from 1 for the smallest. */
  disc?: number;
  /** Hanoi: the letter of the peg it left. */
  from?: string;
  /** Hanoi: the letter of the peg it went to. */
  to?: string;
  [field: string]: unknown;
}

/** A run, computed a step at a time. Leaving a loop over it early frees its memory. */
export interface Steps extends IterableIterator<Step> {
  /** How the run ended; undefined until it has. */
  readonly status: Status | undefined;
}

/** Bad input makes any of these methods throw an `Error` that names the cause and the place. */
export interface Puzzle {
  /** Sets options, and returns the puzzle. */
  configure(options: Options): this;
  /** Runs an algorithm, by default the puzzle's own, on the puzzle as it is now. */
  steps(algo?: string): Steps;
  /** The fragment, `#v1/…`, that opens this puzzle on a stepboard site. */
  link(algo?: string): string;
  /** The puzzle as the text of a file in the format named. */
  export(format: string): string;
  /** Frees its memory now, where otherwise the garbage collector would. */
  free(): void;
}

/** How a maze search ended. Unless it is solved, the path is empty and the figures are 0. */
export interface Solution {
  status: Status;
  moves: number;
  /** The costs of the cells entered, a diagonal move counting √2 times. */
  cost: number;
  /** Every cell from the start to the goal. */
  path: [row: number, col: number][];
}

export interface MazePuzzle extends Puzzle {
  /** Runs a search to its end at full speed. The options, such as `start`, are for this run alone. */
  solve(algo?: string, options?: Options): Solution;
}

/** The ways to get a puzzle of one kind. */
export interface Kind<P extends Puzzle = Puzzle> {
  /** Reads a file's text. The format is told from the content. */
  parse(text: string, options?: Options): P;
  /** The classroom example. */
  example(options?: Options): P;
  /** Opens a link, or just its fragment, to a puzzle of this kind. */
  fromLink(link: string): P;
}

export const Maze: Kind<MazePuzzle>;
export const Sokoban: Kind;
export const Gobang: Kind;
export const Hanoi: Kind;

/** A Markdown lesson whose boards have been checked. `script` is the text of `stepboard.js`. */
export interface Lesson {
  title(): string;
  /** One page that works offline. */
  page(script: string): string;
  /** That page as a SCORM 1.2 zip. */
  scormPackage(script: string): Uint8Array;
  /** The printed form with its key, for the students whom a file lists one a line. */
  worksheet(students: Uint8Array): string;
}

export const Lesson: {
  /** Reads a lesson's text or its file. `lang` is the language of its boards. */
  parse(source: string | Uint8Array, options?: { lang?: string }): Lesson;
};

export interface RunOptions {
  language: "python" | "javascript" | "c" | "cpp" | "java";
  /** What the program reads. */
  stdin?: string | Uint8Array;
  /** Stops the program. The result then holds what ran. */
  signal?: AbortSignal;
}

/** What a student's program did. */
export interface ProgramRun {
  status: "finished" | "crashed" | "gave-up" | "not-compiled";
  stdout: string;
  /** What it was recognised as. */
  puzzle: string | null;
  algorithm: string | null;
  /** Where it goes wrong, with `line` counted from 1. Empty for a correct program. */
  findings: { line: number; step: number; text: string }[];
  /** The text of a file that the page plays. */
  recording: string;
}

export const Program: {
  /**
   * Runs a program, given as text or as a file's bytes, and resolves whatever the program does.
   * Java needs Node and a JDK, and runs with the user's own rights.
   */
  run(source: string | Uint8Array, options: RunOptions): Promise<ProgramRun>;
};
