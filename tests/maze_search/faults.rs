//! Kinds of fault that have been reported against other path finders, and other hard cases.

use stepboard::grid::{Cell, Size};
use stepboard::maze::{Maze, search};
use stepboard::trace::Status;

use crate::support::{maze, names, settings, timeline};

const CHEAPEST: [&str; 6] = ["dijkstra", "astar", "biastar", "idastar", "jps", "tour"];

fn solve(name: &str, rows: &str, options: &str) -> search::Solution {
    search::solve(name, &maze(rows), &settings(options)).unwrap()
}

fn eight_way_searches() -> impl Iterator<Item = &'static str> {
    names().filter(|&name| name != "wall-follower")
}

#[test]
fn eight_way_costs_are_the_least() {
    for name in CHEAPEST {
        for (rows, cost) in [("S..../.#.../....G", 4.8284), ("...#G/S#.../.....", 6.4142)] {
            let found = solve(name, rows, "diagonal").cost;
            assert!((found - cost).abs() < 1e-4, "{name} on {rows}: {found}");
        }
    }
}

#[test]
fn no_corner_is_cut_unless_that_is_allowed() {
    for name in eight_way_searches() {
        assert_eq!(solve(name, "S#/.G", "diagonal").cost, 2.0, "{name}");
        assert_eq!(solve(name, "S#/#G", "diagonal").status, Status::Impossible, "{name}");
        assert_eq!(
            solve(name, "S#/#G", "diagonal corners=cut").status,
            Status::Impossible,
            "{name}"
        );
        assert_eq!(solve(name, "S#/#G", "diagonal corners=squeeze").moves(), 1, "{name}");
    }
    for name in CHEAPEST {
        assert_eq!(solve(name, "S#/.G", "diagonal corners=cut").moves(), 1, "{name}");
    }
}

#[test]
fn a_walled_off_goal_is_promptly_impossible() {
    let room = format!("S{}#G{}", ".".repeat(14), format!("/{}#.", ".".repeat(15)).repeat(14));
    for name in names().filter(|&name| name != "wall-follower") {
        for (rows, steps) in [("S..#./...#G/...#.", 200), (&room, 20_000)] {
            let solution = search::solve_within(name, &maze(rows), &settings(""), steps).unwrap();
            assert_eq!(solution.status, Status::Impossible, "{name}");
        }
    }
}

#[test]
fn the_start_on_the_goal_is_solved_in_no_moves() {
    for side in [1, 3] {
        let mut maze = Maze::open(Size::new(side, side)).unwrap();
        maze.set_goals(vec![maze.start()]).unwrap();
        for name in names() {
            let solution = search::solve(name, &maze, &settings("")).unwrap();
            assert_eq!((solution.status, solution.path), (Status::Solved, vec![Cell::new(0, 0)]));
            let mut run = timeline(name, &maze, "");
            run.seek(u64::MAX);
            assert!(run.sentence().to_string().ends_with("Solved in 0 moves."), "{name}");
        }
    }
}

#[test]
fn the_wall_follower_gives_up_when_it_circles_and_proves_only_what_it_has_seen() {
    assert_eq!(solve("wall-follower", "S..../...../..G../...../.....", "").status, Status::GaveUp);
    assert_eq!(solve("wall-follower", "S..#G/.#.#./...#.", "").status, Status::Impossible);
    assert_eq!(solve("wall-follower", "...../..S../....G", "").status, Status::Solved);
}

#[test]
fn backtracking_counts_the_self_avoiding_paths_across_a_square() {
    // OEIS A007764.
    for (side, paths) in [(1, 1), (2, 2), (3, 12), (4, 184), (5, 8512)] {
        let room = Maze::open(Size::new(side, side)).unwrap();
        let solution = search::solve("backtrack", &room, &settings("all-paths")).unwrap();
        assert_eq!((solution.paths, solution.moves()), (Some(paths), 2 * usize::from(side - 1)));
    }
}

#[test]
fn running_out_of_steps_is_giving_up() {
    let solution = search::solve_within("bfs", &maze("S.....G"), &settings(""), 3).unwrap();
    assert_eq!((solution.status, solution.path.len()), (Status::GaveUp, 0));
}

#[test]
fn a_search_that_cannot_honour_an_option_says_so() {
    let refusal = |name, rows: &str, options| {
        search::solve(name, &maze(rows), &settings(options)).unwrap_err().to_string()
    };
    assert!(refusal("jps", "S5G", "").contains("terrain"));
    assert!(refusal("wall-follower", "S.G", "diagonal").contains("diagonal"));
    assert!(refusal("tour", &format!("S{}", "G".repeat(65)), "").contains("at most 64"));
    let caveats = |name, rows, options| {
        let caveats = search::caveats(name, &maze(rows), &settings(options));
        caveats.iter().map(ToString::to_string).collect::<String>()
    };
    assert!(caveats("bfs", "S5G", "").contains("not their cost"));
    assert!(caveats("bfs", "S.G", "weight=2").contains("“weight” has no effect"));
    assert!(caveats("astar", "S.G", "weight=1.01").contains("overestimate"));
    assert!(caveats("astar", "S.G", "diagonal heuristic=manhattan").contains("overestimate"));
    assert_eq!(caveats("astar", "S5G", "diagonal heuristic=euclidean"), "");
}

#[test]
fn compare_tells_whether_a_cost_is_the_least() {
    let row = |name| {
        let mut run = timeline(name, &maze("S9G/..."), "");
        run.seek(u64::MAX);
        run.summary()[2..].iter().map(|counter| counter.value.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(row("bfs"), ["10", "no: 4"]);
    assert_eq!(row("dijkstra"), ["4", "yes"]);
}

#[test]
fn an_edit_is_seen_by_the_next_search_and_not_by_a_clone() {
    let mut edited = maze("S.G/...");
    let moves = |maze: &Maze| search::solve("jps", maze, &settings("")).unwrap().moves();
    assert_eq!(moves(&edited), 2);
    let before = edited.clone();
    edited.set_cost(Cell::new(0, 1), Maze::WALL);
    assert_eq!((moves(&edited), moves(&before)), (4, 2));
    edited.set_cost(Cell::new(0, 1), Maze::FLOOR);
    assert_eq!(moves(&edited), 2);
}

#[test]
fn the_dearest_longest_rows_do_not_overflow() {
    let size = Size::new(3, Maze::MAX_SIDE);
    let mut maze = Maze::new(size, vec![255; size.area()]).unwrap();
    maze.set_goals(vec![Cell::new(2, 0)]).unwrap();
    for col in 0..size.cols - 1 {
        maze.set_cost(Cell::new(1, col), Maze::WALL);
    }
    for name in ["dijkstra", "astar", "biastar", "greedy"] {
        let solution = search::solve(name, &maze, &settings("weight=100")).unwrap();
        assert_eq!(solution.cost, 8192.0 * 255.0, "{name}");
    }
}

#[test]
fn stale_entries_do_not_pile_up_in_the_heap() {
    let mut rng = stepboard::rng::Rng::new(1);
    let mut cell = |row, col| match (row, col) {
        (0, 0) => 'S',
        (299, 299) => 'G',
        (0..2, 0..2) => '.',
        (298.., 298..) => '#',
        _ => {
            if rng.below(5) == 0 {
                '#'
            } else {
                '.'
            }
        }
    };
    let rows = (0..300).map(|row| (0..300).map(|col| cell(row, col)).collect::<String>());
    let maze = maze(&Vec::from_iter(rows).join("/"));
    let bytes_at = |name| {
        let run = search::start(name, &maze, &settings("")).unwrap();
        let mut timeline = stepboard::trace::Timeline::with_budget(run, 0);
        timeline.seek(40_000);
        timeline.bytes()
    };
    // Dijkstra lowers no priority on plain floor, so it has no stale entries.
    assert!(bytes_at("astar") < bytes_at("dijkstra") * 3 / 2);
}
