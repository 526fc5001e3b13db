// Records the command line: every command's flags, and what a spread of calls print as JSON.

import { spawnSync } from "node:child_process";

const PUZZLES = ["maze", "sokoban", "gobang", "hanoi"];
const LEVELS = "#####\n#@$.#\n#####\n\n#####\n#$@.#\n#####\n\n#####\n#@$ #\n#####\n";
const SHARED = ["trace --limit 3", "link --step 2", "exercise --questions 2"];

/** Arguments, and what is on standard input. */
const CALLS = [
  ...PUZZLES.flatMap((puzzle) => SHARED.map((verb) => [`${puzzle} ${verb}`])),
  ...PUZZLES.map((puzzle) => [`${puzzle} render -o step.svg`]),
  ["maze convert --format csv"],
  ["sokoban convert --format xsb"],
  ["gobang convert --format sgf"],
  ["hanoi convert --format moves"],
  ["maze solve --algo astar --diagonal"],
  ["maze solve -", "S#G"],
  ["maze solve - --algo backtrack --all-paths", "S.\n.G"],
  ["maze solve - --visit-all", "G.S.G"],
  ["maze generate --algo prim --size 7x7 --seed 2"],
  ["maze scen open.map open.scen"],
  ["maze check --trace -", "1,1\n1,2\n5,5"],
  ["maze check --trace -", "9,9"],
  ["sokoban walk --to 1,7"],
  ["sokoban walk --to 0,0"],
  ["sokoban list -", LEVELS],
  ["sokoban solve - --optimal pushes", LEVELS],
  ["sokoban check --trace -", "rr"],
  ["gobang judge --moves e1,h8,d2,h9,c3,j10,b4,k10,a5"],
  ["gobang judge"],
  ["gobang vcf --black h8,i8,j8 --white a1,c1,e1"],
  ["gobang best --depth 1 --lines 2"],
  ["gobang check --trace -", "11 11 2\n2 1 1\n3 2 2"],
  ["hanoi solve --discs 64"],
  ["hanoi solve --pegs 4 --start ABCDABCDABCDABCD"],
  ["hanoi move --discs 64 --index 9223372036854775808"],
  ["hanoi check --discs 2 --trace -", "A->B A->C B->C"],
  ["hanoi check --discs 2 --trace -", "A->C A->B C->B"],
];

export const FILES = {
  "open.map": "type octile\nheight 2\nwidth 2\nmap\n..\n..\n",
  "open.scen": "version 1\n0\topen.map\t2\t2\t0\t0\t1\t1\t1.41421356\n",
};

/** Runs `program` in `folder`, which holds `FILES`. `handIn` is one from the stored data. */
export function commandLine(program, folder, handIn) {
  const run = (args, input = "") => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: folder, input });
    if (status !== 0) throw new Error(`${args.join(" ")}: ${stderr}`);
    return String(stdout);
  };
  function* commands(args) {
    const help = run([...args, "--help"]);
    // A flag, its letter, and the sign that says how it takes a value.
    const flags = [...help.matchAll(/^ {2,6}((?:-\w, )?--[\w-]+(?: <|\[=)?)/gm)];
    yield { args, flags: flags.map(([, flag]) => flag) };
    const listed = /^Commands:\n(.*?)\n\n/ms.exec(help)?.[1] ?? "";
    for (const [, verb] of listed.matchAll(/^ {2}(\S+)/gm)) {
      if (verb !== "help") yield* commands([...args, verb]);
    }
  }
  const marking = [`mark ${handIn.link} -`, `${handIn.code} SB1-cut.`];
  const calls = [...CALLS, marking].map(([line, input = ""]) => {
    const args = line.split(" ");
    const printed = run([...args, "--json"], input).split("\n");
    return { args, input, printed: printed.filter(Boolean).map((it) => JSON.parse(it)) };
  });
  const list = (items) => `[\n${items.map((item) => JSON.stringify(item)).join(",\n")}\n]`;
  const parts = [
    `"files": ${JSON.stringify(FILES)}`,
    `"commands": ${list([...commands([])])}`,
    `"calls": ${list(calls)}`,
  ];
  return `{\n${parts.join(",\n")}\n}\n`;
}
