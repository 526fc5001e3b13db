//! Boards as students write them: in source code, in symbols of their own, and with words around.

use serde_json::Value;
use stepboard::board::{Board, kind};
use stepboard::puzzle::Options;
use stepboard::source::Source;

use crate::common;

fn open(puzzle: &str, text: &str, legend: &str) -> stepboard::Result<Board> {
    let source = Source::from_text(text).with_legend(legend.parse()?);
    Board::from_source(kind(puzzle)?, Some(&source), &Options::default())
}

/// The board in its puzzle's first format, with `/` between the rows; or the refusal.
fn shown(puzzle: &str, text: &str, legend: &str) -> String {
    let export = |board: Board| board.export(board.kind().formats[0].name).unwrap().1;
    match open(puzzle, text, legend) {
        Ok(board) => {
            let written = String::from_utf8(export(board)).unwrap().replace('\t', " ");
            written.lines().map(str::trim_end).collect::<Vec<_>>().join("/")
        }
        Err(error) => error.to_string(),
    }
}

#[track_caller]
fn all_read_as(puzzle: &str, expected: &str, texts: &[impl AsRef<str>]) {
    let read = texts.iter().map(|text| (text.as_ref(), shown(puzzle, text.as_ref(), "")));
    let wrong: Vec<_> = read.filter(|(_, shown)| shown != expected).collect();
    assert!(wrong.is_empty(), "not {expected}: {wrong:#?}");
}

#[track_caller]
fn all_refused(puzzle: &str, cases: &[(&str, &str)]) {
    let read = cases.iter().map(|&(text, cause)| (text, cause, shown(puzzle, text, "")));
    let wrong: Vec<_> = read.filter(|(_, cause, said)| !said.starts_with(cause)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// `board` with each of `from` replaced by its like in `to`, and `gap` between the cells.
fn drawn(board: &str, from: &str, to: &str, gap: &str) -> String {
    let to: Vec<&str> = to.split(',').collect();
    let cell = |symbol| to[from.find(symbol).unwrap()];
    let row = |row: &str| row.chars().map(cell).collect::<Vec<_>>().join(gap) + "\n";
    board.split('/').map(row).collect()
}

/// The same as an array in C.
fn array(board: &str, from: &str, to: &str) -> String {
    let rows = drawn(board, from, to, ", ");
    format!("{{\n{}}}", rows.lines().map(|row| format!("  {{{row}}},\n")).collect::<String>())
}

fn list(board: &str, from: &str, to: &str) -> String {
    array(board, from, to).replace('{', "[").replace('}', "]")
}

const WALLED: &str = "######/#S.#.#/##...#/#..#G#/######";
const RAT: &str = "S.#../#..#./##.../.#.#G";

#[test]
fn a_maze_in_any_symbols() {
    let maze = |to, gap| drawn(WALLED, "#.SG", to, gap);
    let code = |to| array(WALLED, "#.SG", to);
    all_read_as(
        "maze",
        WALLED,
        &[
            maze("2,0,0,0", " "),
            maze("9,1,1,1", " "),
            maze("*, ,S,E", ""),
            maze("■,  ,  ,  ", ""),
            maze("■,□,□,□", " "),
            maze("＃,　,Ｓ,Ｅ", ""),
            maze("墙,　,起,终", ""),
            maze("H,.,S,G", ""),
            maze("*,0,0,0", ""),
            maze("●,○,☆,★", ""),
            format!("1 = wall 0 = open\n{}", maze("1,0,0,0", " ")),
            format!("0 表示墙，1 表示路\n{}", maze("0,1,1,1", "")),
            format!("{}Q: wall, u: start, $: exit", maze("Q,.,u,$", "")),
            format!("# is a wall, @ is the start, * is the exit\n{}", maze("#,.,@,*", "")),
            format!("// 1墙 0通路 5入口 8出口\nint m[5][6] = {};", code("1,0,5,8")),
            format!("#define WALL 0\n#define ROAD 1\nint m[5][6] = {};", code("0,1,1,1")),
            format!(
                "enum Cell {{ Open, Wall, Start, Exit }};\nCell m[5][6] = {};",
                code("Wall,Open,Start,Exit")
            ),
            format!("Tile[][] m = {};", code("Tile.WALL,Tile.PATH,Tile.START,Tile.END")),
            format!(
                "int seen[9][9] = {};\nint m[5][6] = {};",
                array(&["#########"; 9].join("/"), "#", "0"),
                code("1,0,0,0")
            ),
            format!(
                "int m[5][6] = {};\n// mark the answer: 1 = path\nint sol[5][6];",
                code("1,0,0,0")
            ),
            format!("int m[5][6] = {{{}}};", maze("1,0,0,0", ",").replace('\n', ",")),
            maze("#,.,S,G", "").lines().map(|row| format!("rows.add(\"{row}\");\n")).collect(),
        ],
    );
}

#[test]
fn the_ends_tell_which_digit_is_open() {
    let rat = list(RAT, "#.SG", "0,1,1,1");
    all_read_as(
        "maze",
        RAT,
        &[
            drawn(RAT, "#.SG", "0,1,1,1", " "),
            drawn(RAT, "#.SG", "1,0,0,0", " "),
            format!("maze = {rat}\nmoves = [(0, 1), (1, 0), (0, -1), (-1, 0)]"),
            format!("# 1 means you can move there, 0 means you cannot\nmaze = {rat}"),
            format!("boolean[][] open = {};", array(RAT, "#.SG", "false,true,true,true")),
        ],
    );
    let framed = "0000000\n0111010\n0101110\n0101010\n0000000";
    let doubt = open("maze", framed, "").err().unwrap();
    assert!(doubt.to_string().contains("“1=wall 0=floor”, “0=wall 1=floor”"), "{doubt}");
    assert_eq!(shown("maze", framed, "0=wall"), "#######/#S..#.#/#.#...#/#.#.#G#/#######");
    assert_eq!(shown("maze", framed, "1=wall"), "S....../.###.#./.#.###./.#.#.#./......G");
}

#[test]
fn ends_given_as_numbers() {
    let (rows, code) = ("0 0 1 0\n0 1 0 0\n0 0 0 1\n", "{{0,0,1,0},\n{0,1,0,0},\n{0,0,0,1}}");
    all_read_as(
        "maze",
        "..#G/.#../S..#",
        &[
            format!("3 4\n{rows}2 0 0 3"),
            format!("3 4\n{rows}3 1\n1 4"),
            format!("3 4\n2 0 0 3\n{rows}"),
            format!("3 4 3 1 1 4\n{}", rows.replace(' ', "")),
            format!("{rows}起点：(2,0)\n终点：(0,3)"),
            format!("// 从(2,0)走到(0,3)\nint a[3][4] = {code};"),
            format!("int a[3][4] = {code};\nint startX = 2, startY = 0;\nint endX = 0, endY = 3;"),
            format!(
                "{{\"grid\": {}, \"start\": [2, 0], \"end\": [0, 3]}}",
                code.replace('{', "[").replace('}', "]")
            ),
        ],
    );
    assert_eq!(shown("maze", "S 2 #\n1 9 G", ""), "S2#/.9G");
}

#[test]
fn a_maze_that_is_not_written_out_is_refused_with_the_reason() {
    let directions = "int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};\n";
    all_refused(
        "maze",
        &[
            (
                "int m[8][8];\nfor (int i = 0; i < 8; i++) m[0][i] = m[7][i] = 1;",
                "Line 2: “m” is built by a loop",
            ),
            (
                "m = [[0] * 7 for _ in range(8)]\nfor i in range(7):\n    m[0][i] = 1\nm[2][2] = 1",
                "Line 3: “m” is built by a loop",
            ),
            (
                &format!("{directions}int a[50][50], vis[50][50];\ncin >> a[i][j];"),
                "Line 2: “a” is not written out",
            ),
            (
                "int[][] m = new int[4][4];\nm[1][4] = 1;",
                "Line 2: m[1][4] is outside the 4×4 array",
            ),
            (
                "m = [[0] * n for _ in range(n)]\nfor i in range(n):\n    m[0][i] = 1",
                "Line 3: “m” is built by a loop",
            ),
            (&format!("{directions}int main() {{\n}}"), "No board is written out"),
            ("m = [[0, 1, 0],\n [0, float('nan'), 0]]", "Line 2: “nan”"),
            ("[[0, 1, 0],\n [NaN, 0, 1],\n [0, 0, 0]]", "Line 2: “NaN”"),
            ("m = [[0, 1, 0],\n [1, 0, None]]", "Line 2: “None”"),
            ("[[0, 1, 0],\n [0, 0, 1],\n null,\n [0, 0, 0]]", "Line 3: “null”"),
        ],
    );
    assert_eq!(
        shown("maze", "int[][] m = new int[3][3];\nm[0][1] = 1;\nm[1][1] = 1;", ""),
        "S#./.#./..G"
    );
}

const LEVEL: &str = "#######/#.  * #/# $$  #/#  @ .#/#######";

#[test]
fn a_level_in_any_symbols() {
    let level = |to, gap| drawn(LEVEL, "# $.@*", to, gap);
    let code = |to| array(LEVEL, "# $.@*", to);
    let cases = "switch (map[i][j]) {\ncase 2: printf(\"o\"); break; // 目的地\ncase 3:\n  draw(imgBox);\ncase 4: draw(man);\n}";
    all_read_as(
        "sokoban",
        LEVEL,
        &[
            format!(
                "// 0:空地 1:墙 3:目的地 4:箱子 5:人 7:箱子+目的地\nint map[5][7] = {};",
                code("1,0,4,3,5,7")
            ),
            format!(
                "/* 推箱子\n * 墙壁：1\n * 人：2\n * 箱子：3\n * 终点：4\n */\nint map[5][7] = {};",
                code("1,0,3,4,2,5")
            ),
            format!(
                "enum {{ SPACE, WALL, DEST, BOX, PLAYER, BOX_ON_DEST }};\nint map[5][7] = {};",
                code("1,0,3,2,4,5")
            ),
            format!(
                "static final int WALL = 9, BOX = 1, TARGET = 2, MAN = 3, BOX_SIZE = 4;\nint[][] m = {};",
                code("WALL,0,BOX,TARGET,MAN,4")
            ),
            format!(
                "FLOOR, WALL, BOX, GOAL, PLAYER, DONE = range(6)\nlevel = {}",
                list(LEVEL, "# $.@*", "1,0,2,3,4,5")
            ),
            format!(
                "const T = {{ wall: 1, box: 2, target: 3, player: 4 }};\nconst level = {};",
                list(LEVEL, "# $.@*", "1,0,2,3,4,5")
            ),
            format!("int map[5][7] = {};\n{cases}", code("1,0,3,2,4,5")),
            format!("int map[5][7] = {};", code("1,0,4,3,5,7")),
            format!("int map[5][7] = {};", code("1,0,3,4,5,7")),
            format!("char map[5][7] = {};", code("'#',' ','$','.','@','*'")),
            format!("5 7\n{}", level("1,0,4,3,5,7", " ")),
            format!("X wall, M man, O box, G goal, Q box on goal\n{}", level("X,-,O,G,M,Q", "")),
            format!("{}w=wall p=player b=box t=target d=box on target", level("w,.,b,t,p,d", "")),
            format!("LEVEL 1\n{}", level("#,.,B,T,P,*", "")),
            level("■,  ,□,☆,♀,★", ""),
            format!(
                "// 用2表示箱子，用3表示箱子的目的地，用4表示人\nint m[5][7] = {};",
                code("1,0,2,3,4,5")
            ),
        ],
    );
}

#[test]
fn an_array_of_levels_is_a_collection() {
    let levels = [LEVEL, "#####/#@$.#/#####"].map(|level| array(level, "# $.@*", "1,0,4,3,5,7"));
    let file = format!("int maps[2][5][7] = {{{}}};", levels.join(",\n"));
    let second =
        common::stdout(&["sokoban", "convert", "-", "--level", "2", "--format", "xsb"], file);
    assert_eq!(second, "#####\n#@$.#\n#####\n");
}

#[test]
fn a_level_that_fits_two_ways_is_asked_about() {
    let open = "#######/#     #/# $ . #/# $ . #/#    @#/#######";
    let file = drawn(open, "# $.@", "1,0,2,3,4", "");
    let said = common::refusal(&["sokoban", "solve", "-"], &file);
    assert!(said.contains("“2=box 3=goal”, “2=goal 3=box”"), "{said}");
    assert_eq!(shown("sokoban", &file, "2=box"), open);
    assert_eq!(shown("sokoban", &format!("2 is a goal\n{file}"), "2=box"), open);
    all_refused(
        "sokoban",
        &[
            (
                "// 1 wall 2 box 3 goal 4 man\n111111\n142231\n111111",
                "Line 2: The level has 2 boxes and 1 goal",
            ),
            ("1111111\n1423000\n1000001\n1111111", "Line 1: No meaning for these symbols"),
        ],
    );
}

#[test]
fn sok_files_with_runs_comments_and_odd_titles() {
    let runs = [
        "7#|#.2-*-#|\n#-2$2-#|#2-@-.#|7#",
        "7#|#.2-*-#|#-2$2-#|#2-@-.#|\n7#",
        "7#|#.2-*-#|#-2$2-#\n#2-@-.#|7#",
    ];
    all_read_as("sokoban", LEVEL, &runs);
    let rows = LEVEL.replace('/', "\n");
    let titled = [
        format!(":: # wall $ box ::\n\nSolution first\n:: easy\n{rows}"),
        format!("Solution first\n\n{rows}"),
    ];
    all_read_as("sokoban", &format!("{LEVEL}/Title: Solution first"), &titled);
}

const STONES: &str = "...../..X../...O./.X.../.....";

#[test]
fn stones_in_source_code_and_drawings() {
    let rows = drawn(STONES, ".XO", "┼,●,○", " ");
    let numbered: String =
        (1..).zip(rows.lines()).map(|(at, row)| format!("{at} {row}\n")).collect();
    let set = "b[1][2] = 1\nb[2][3] = 2\nb[3][1] = 1\n";
    all_read_as(
        "gobang",
        "5 5 3/1 2 1/2 3 2/3 1 1",
        &[
            format!("#define N 5\nint b[N][N] = {{0}};\nint main() {{ for (;;) {{\n{} }} }}", set.replace('\n', ";")),
            format!("b = [[0 for _ in range(5)] for _ in range(5)]\n{set}"),
            format!("b = np.zeros((5, 5), dtype=int)\n{}", set.replace("][", ", ")),
            format!("const b = Array.from({{length: 5}}, () => Array(5).fill(0));\n{set}"),
            format!("vector<vector<int>> b(5, vector<int>(5, 0));\n{set}"),
            format!("int b[][] = new int[5][5];\n{set}printf(\"%d\\t\", n);\nint[][] s = new int[sum + 1][3];\ns[0][0] = 5;\nint c[][] = new int[5][5];"),
            "final int BLACK = 2, WHITE = 1;\nint[][] b = new int[5][5];\nb[1][2] = b[3][1] = BLACK;\nb[2][3] = WHITE;".into(),
            "char b[5][5];\nfor (i = 0; i < 5; i++) for (j = 0; j < 5; j++) b[i][j] = '+';\nb[1][2] = 'X'; b[2][3] = 'O'; b[3][1] = 'X';".into(),
            format!("// 1 白子，2 黑子\nint b[5][5] = {};", array(STONES, ".XO", "0,2,1")),
            format!("var b [5][5]int\n{set}"),
format!("b = {}\n{set}", list(STONES, ".XO", "0,0,0")),
format!("for (let i = 0; i < 5; i++) {{ b[i] = []; for (let j = 0; j < 5; j++) b[i][j] = 0; }}\n{set}"),
"int b[5][5] = {{0}, {0, 0, 1}, {0, 0, 0, 2}, {0, 1}};".into(),
format!("SIZE = 5\nboard = {}", list(STONES, ".XO", "0,1,-1")),
            "class A {\n  int n = 5 + 5;\n  int[][] sparse = {{5, 5, 3}, {1, 2, 1}, {2, 3, 2}, {3, 1, 1}};\n}".into(),
            format!("  A B C D E\n{numbered}"),
            drawn(STONES, ".XO", "+,@,#", ""),
        ],
    );
    all_refused(
        "gobang",
        &[(
            "int b[9][9];\nfor (int i = 0; i < 4; i++) b[4][i] = 1;",
            "Line 2: “b” is built by a loop",
        )],
    );
    assert_eq!(shown("gobang", "5 5 2\n1 2 1\n2 3 2", "1=white"), "5 5 2/1 2 2/2 3 1");
}

#[test]
fn records_of_games() {
    all_read_as(
        "gobang",
        "15 15 3/6 8 2/7 7 1/7 8 1",
        &[
            "h8_i9_i8",
            "H8-I9-I8",
            "h8 -> i9 -> i8",
            "{[C5][甲;队][乙][先手胜][2024.1.1][赛];B(H,8)MARK[1];\nW(I,9);B(I,8)}",
        ],
    );
    all_refused("gobang", &[("{[C5][a][b];B(H,8);\nW(H,8)}", "Line 2: Move 2")]);
}

#[test]
fn a_board_keeps_its_reading_until_it_changes() {
    let mut board = Board::new(kind("maze").unwrap());
    board.open(&Source::from_text("Week 3\n010\n000")).unwrap();
    assert_eq!(board.reading().summary().to_string(), "Lines read: 2–3.");
    board.configure(&Options::default().with("swap", "true")).unwrap();
    assert!(board.reading().used.is_empty());
}

#[test]
fn the_command_line_says_how_it_read() {
    let said = |args: &[&str], text| {
        String::from_utf8(common::run(&[&["maze", "solve", "-"], args].concat(), text).stderr)
            .unwrap()
    };
    assert_eq!(said(&[], "S.#\n..G"), "");
    let told = said(&[], "// week 3\nint m[2][2] = {{0, 1},\n{0, 0}};");
    assert!(told.contains("Lines read: 2–3. Symbols: “0=floor 1=wall”"), "{told}");
    for args in [&["--swap"][..], &["--legend", "1=floor"], &["--swap", "--legend", "0=wall"]] {
        let told = said(args, "10\n11");
        assert!(
            told.contains("0 was taken as a wall") && told.contains("“0=wall 1=floor”"),
            "{told}"
        );
    }
    assert!(said(&["--legend", "1=box"], "10\n11").contains("Choose from wall, floor"));
    assert!(said(&["--legend", "wall"], "10\n11").contains("is not part of a legend"));
}

#[test]
#[ignore = "needs STEPBOARD_CORPUS"]
fn every_case_in_the_coursework_corpus() {
    let folder = common::corpus("coursework");
    let cases = std::fs::read_to_string(folder.join("cases.jsonl")).unwrap();
    let is_right = |case: &Value| {
        let args = case["args"].as_array().unwrap().iter().map(|arg| arg.as_str().unwrap());
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_stepboard"));
        let output = command.args(args).arg("--json").current_dir(&folder).output().unwrap();
        if let Some(words) = case["refused"].as_array() {
            let said = String::from_utf8_lossy(&output.stderr).to_lowercase();
            return output.status.code() == Some(2)
                && words.iter().any(|word| said.contains(word.as_str().unwrap()));
        }
        let first = output.stdout.split(|&byte| byte == b'\n').next().unwrap();
        let answer: Value = serde_json::from_slice(first).unwrap_or_default();
        output.status.success()
            && case["expect"]
                .as_object()
                .unwrap()
                .iter()
                .all(|(name, value)| answer.get(name) == Some(value))
    };
    let cases: Vec<Value> = cases.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let wrong: Vec<&Value> =
        cases.iter().filter(|case| !is_right(case)).map(|case| &case["name"]).collect();
    assert!(!cases.is_empty() && wrong.is_empty(), "{wrong:?}");
}
