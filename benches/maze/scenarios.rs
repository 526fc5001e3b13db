//! The Moving AI scenarios: every answer checked, and three maps raced against `pathfinding`.

use std::f64::consts::SQRT_2;
use std::path::Path;

use stepboard::maze::format::{self, Query};
use stepboard::maze::{Maze, Settings, search};
use stepboard::source::Source;

use crate::measure::{race, verdict};

/// Each map, with how many times as fast as the crate's A* our `astar` and `jps` must be.
const RACES: [(&str, [f64; 2]); 3] =
    [("maze512-1-0", [1.0, 4.0]), ("brc202d", [1.0, 30.0]), ("random512-10-0", [1.0, 2.7])];
const OTHER_MAPS: [&str; 4] = ["16room_000", "Aftershock", "arena", "maze512-8-0"];
const SAMPLE: usize = 50;

pub fn run(all: bool) -> bool {
    let Some(corpus) = std::env::var_os("STEPBOARD_CORPUS") else {
        println!("Scenarios: skipped, since STEPBOARD_CORPUS is not set.");
        return true;
    };
    let folder = Path::new(&corpus).join("maze/movingai");
    let mut met = true;
    for (name, targets) in RACES {
        met &= race_on(name, &load(&folder, name, all), targets, if all { 1 } else { 3 });
    }
    for name in RACES.map(|race| race.0).into_iter().chain(OTHER_MAPS).filter(|_| all) {
        let cases = load(&folder, name, true);
        for algorithm in ["dijkstra", "astar", "biastar", "jps"] {
            cases.iter().for_each(|case| case.check(algorithm, ours(algorithm, &case.maze)));
        }
        println!("{name}: dijkstra, astar, biastar and jps are right on all {}", cases.len());
    }
    met
}

struct Case {
    maze: Maze,
    expected: f64,
}

impl Case {
    fn check(&self, who: &str, cost: f64) {
        let (start, expected) = (self.maze.start(), self.expected);
        assert!((cost - expected).abs() <= 0.01, "{who} from {start}: {cost}, not {expected}");
    }
}

fn load(folder: &Path, name: &str, all: bool) -> Vec<Case> {
    let read = |ending| std::fs::read_to_string(folder.join(format!("{name}.{ending}"))).unwrap();
    let map = format::read(&Source::from_text(&read("map"))).unwrap().maze;
    let queries = Query::read_all(&Source::from_text(&read("map.scen"))).unwrap();
    let case = |query: &Query| {
        let mut maze = map.clone();
        maze.set_start(query.start).unwrap();
        maze.set_goals(vec![query.goal]).unwrap();
        Case { maze, expected: query.expected }
    };
    queries.iter().step_by(if all { 1 } else { queries.len().div_ceil(SAMPLE) }).map(case).collect()
}

fn race_on(name: &str, cases: &[Case], targets: [f64; 2], rounds: usize) -> bool {
    let peer = Peer::new(&cases[0].maze);
    let times = race(
        &[
            &|job| cases[job].check("pathfinding", peer.solve(&cases[job].maze)),
            &|job| cases[job].check("astar", ours("astar", &cases[job].maze)),
            &|job| cases[job].check("jps", ours("jps", &cases[job].maze)),
        ],
        cases.len(),
        rounds,
    );
    println!("{name}, {} queries: the pathfinding crate's A* {:.0} µs", cases.len(), times[0]);
    let mut met = true;
    for ((algorithm, time), target) in ["astar", "jps"].into_iter().zip(&times[1..]).zip(targets) {
        let ratio = times[0] / time;
        met &= ratio >= target;
        let verdict = verdict(ratio >= target);
        println!("  {algorithm:5} {time:6.0} µs {ratio:5.1}× as fast (target {target}×) {verdict}");
    }
    met
}

fn ours(algorithm: &str, maze: &Maze) -> f64 {
    let mut settings = Settings::default();
    settings.diagonal = true;
    search::solve(algorithm, maze, &settings).unwrap().cost
}

/// The crate at its best: integer nodes and costs, a bordered grid, and no allocation for a node.
struct Peer {
    open: Vec<bool>,
    width: i32,
}

impl Peer {
    const STRAIGHT: u32 = 2378;
    const DIAGONAL: u32 = 3363;

    fn new(maze: &Maze) -> Self {
        let size = maze.size();
        let width = i32::from(size.cols) + 2;
        let mut open = vec![false; width as usize * (usize::from(size.rows) + 2)];
        for cell in size.cells() {
            open[(usize::from(cell.row) + 1) * width as usize + usize::from(cell.col) + 1] =
                maze.is_open(cell);
        }
        Self { open, width }
    }

    fn solve(&self, maze: &Maze) -> f64 {
        const WAYS: [(i16, i16); 8] =
            [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
        let [start, goal] =
            [maze.start(), maze.goals()[0]].map(|cell| (cell.row as i16 + 1, cell.col as i16 + 1));
        let is_open =
            |row: i16, col: i16| self.open[(i32::from(row) * self.width + i32::from(col)) as usize];
        let successors = |&(row, col): &(i16, i16)| {
            WAYS.into_iter().filter_map(move |(down, right)| {
                let next = (row + down, col + right);
                let cost = if down != 0 && right != 0 { Self::DIAGONAL } else { Self::STRAIGHT };
                (is_open(next.0, next.1) && is_open(next.0, col) && is_open(row, next.1))
                    .then_some((next, cost))
            })
        };
        let octile = |&(row, col): &(i16, i16)| {
            let (rows, cols) = (u32::from(row.abs_diff(goal.0)), u32::from(col.abs_diff(goal.1)));
            rows.max(cols) * Self::STRAIGHT + rows.min(cols) * (Self::DIAGONAL - Self::STRAIGHT)
        };
        let (path, _) =
            pathfinding::prelude::astar(&start, successors, octile, |&at| at == goal).unwrap();
        let is_straight = |pair: &[(i16, i16)]| pair[0].0 == pair[1].0 || pair[0].1 == pair[1].1;
        path.windows(2).map(|pair| if is_straight(pair) { 1.0 } else { SQRT_2 }).sum()
    }
}
