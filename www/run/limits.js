// What a program may use. docs/programs.md states these.

export const LIMITS = {
  /** Characters of source, and of input. */
  text: 200_000,
  /** To start the runtime and compile. */
  startSeconds: 180,
  seconds: 60,
  lines: 300_000,
  /** Characters printed. */
  output: 1_000_000,
  /** Characters of recording. */
  size: 24_000_000,
  memory: 256 * 2 ** 20,
};

/** The message that ends a recording which gave up. */
export const REASONS = {
  start: `It took more than ${LIMITS.startSeconds} seconds to start.`,
  time: `It ran for more than ${LIMITS.seconds} seconds.`,
  lines: `It ran more than ${LIMITS.lines.toLocaleString("en")} lines.`,
  output: `It printed more than ${LIMITS.output.toLocaleString("en")} characters.`,
  size: `Its recording grew past ${LIMITS.size / 1e6} MB.`,
  memory: `It needed more than ${LIMITS.memory / 2 ** 20} MB of memory.`,
  stopped: "It was stopped.",
};
