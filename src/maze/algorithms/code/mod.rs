//! The searches as real programs.

use super::support::estimate::{DIAGONAL, MOST_TARGETS, STRAIGHT};
use super::{astar, backtrack, ball, bfs, dfs, dijkstra, search};
use crate::Result;
use crate::grid::Direction;
use crate::listing::{Blanks, Files, Listing};
use crate::maze::{Corners, Heuristic, Maze, Movement, Settings, Ties};

const BEST_FIRST: Files = files!("best_first": "py" "java" "cpp");

pub(crate) fn listing<'a>(
    name: &'a str,
    maze: &'a Maze,
    settings: &'a Settings,
) -> Option<Listing<'a>> {
    let plain = move |blanks: &mut Blanks| board(blanks, name, maze, settings);
    let with_path = move |blanks: &mut Blanks| {
        blanks.part("path", files!("path": "py" "java" "cpp"));
        plain(blanks)
    };
    let best_first = move |blanks: &mut Blanks| {
        with_path(blanks)?;
        priorities(blanks, name == "astar", maze, settings)
    };
    Some(match name {
        "dfs" => Listing::new::<dfs::Line>(files!("dfs": "py" "java" "cpp" "c"), plain),
        "ball" => Listing::new::<ball::Line>(files!("ball": "py" "java" "cpp" "c"), plain),
        "backtrack" => {
            Listing::new::<backtrack::Line>(files!("backtrack": "py" "java" "cpp"), plain)
        }
        "bfs" => Listing::new::<bfs::Line>(files!("bfs": "py" "java" "cpp"), with_path),
        "dijkstra" => Listing::new::<dijkstra::Line>(BEST_FIRST, best_first),
        "astar" => Listing::new::<astar::Line>(BEST_FIRST, best_first),
        _ => return None,
    })
}

fn board(blanks: &mut Blanks, name: &str, maze: &Maze, settings: &Settings) -> Result<()> {
    if settings.visit_all {
        return Err(error!("The program stops at the first goal. Turn off “visit-all” to see it."));
    }
    if maze.fences().is_some_and(|fences| fences.iter().any(|&sides| sides != 0)) {
        return Err(error!(
            "The program’s maze is an array of 0 and 1, which cannot hold thin walls."
        ));
    }
    if maze.goals().len() > MOST_TARGETS {
        return Err(error!("The program holds up to {most} goals.", most = MOST_TARGETS));
    }
    blanks.part("board", files!("maze": "py" "java" "c"));
    blanks.grid("maze", maze.size(), |cell| u8::from(!maze.is_open(cell)))?;
    let start = maze.start();
    blanks.set("start", blanks.pair(start.row, start.col));
    blanks.set("start_row", start.row);
    blanks.set("start_col", start.col);
    let goals: Vec<_> = maze.goals().iter().map(|goal| blanks.pair(goal.row, goal.col)).collect();
    blanks.set("goal_count", goals.len());
    blanks.items("goals", goals);
    directions(blanks, search::order(name, settings), settings.movement());
    blanks.flag("counting", settings.all_paths);
    Ok(())
}

fn directions(blanks: &mut Blanks, order: [Direction; 4], movement: Movement) {
    let mut offsets = order.map(Direction::offset).to_vec();
    let mut said = order.map(|way| ["right", "down", "left", "up"][way as usize]).join(", ");
    if movement != Movement::Four {
        offsets.extend(order.map(|way| {
            let (one, other) = (way.offset(), way.clockwise().offset());
            (one.0 + other.0, one.1 + other.1)
        }));
        said += ", then the diagonals";
    }
    let pairs: Vec<_> = offsets.into_iter().map(|(down, right)| blanks.pair(down, right)).collect();
    blanks.set("order", format!("The change in row and column: {said}."));
    blanks.set("ways", pairs.len());
    blanks.items("directions", pairs);
    blanks.flag("avoid", movement == Movement::Eight(Corners::Avoid));
    blanks.flag("cut", movement == Movement::Eight(Corners::Cut));
}

/// What orders the heap of A*, or with no estimate that of Dijkstra's algorithm.
fn priorities(blanks: &mut Blanks, is_astar: bool, maze: &Maze, settings: &Settings) -> Result<()> {
    let (title, priority, heuristic, ties) = match is_astar {
        true => ("A* search of a maze.", "cost + h", settings.heuristic, settings.ties),
        false => ("Dijkstra's algorithm on a maze.", "cost", Heuristic::Zero, Ties::Oldest),
    };
    blanks.set("title", title);
    blanks.set("priority", priority);
    blanks.flag("astar", is_astar);

    let heuristic = match heuristic {
        Heuristic::Auto if settings.diagonal => Heuristic::Octile,
        Heuristic::Auto => Heuristic::Manhattan,
        chosen => chosen,
    };
    let is_weighted = is_astar && settings.weight != Settings::UNWEIGHTED;
    // Where a cost or an estimate can be a fraction of a move, the program counts in our units.
    let is_scaled = settings.diagonal
        || is_weighted
        || matches!(heuristic, Heuristic::Octile | Heuristic::Euclidean);
    let distance = match (heuristic, is_scaled) {
        (Heuristic::Manhattan, false) => "rows + cols",
        (Heuristic::Manhattan, true) => "STRAIGHT * (rows + cols)",
        (Heuristic::Chebyshev, false) => "max(rows, cols)",
        (Heuristic::Chebyshev, true) => "STRAIGHT * max(rows, cols)",
        (Heuristic::Octile, _) => "STRAIGHT * abs(rows - cols) + DIAGONAL * min(rows, cols)",
        _ => "0",
    };
    blanks.set("distance", distance);
    blanks.flag("euclidean", heuristic == Heuristic::Euclidean);
    blanks.flag("weighted", is_weighted);
    blanks.set("weight", settings.weight);

    let length = if settings.diagonal { Some("length") } else { is_scaled.then_some("STRAIGHT") };
    let factors: Vec<_> =
        length.into_iter().chain(maze.has_terrain().then_some("COST[r][c]")).collect();
    blanks.set("move", if factors.is_empty() { "1".into() } else { factors.join(" * ") });
    blanks.flag("diagonal", settings.diagonal);
    blanks.flag("scaled", is_scaled);
    blanks.set("straight", STRAIGHT);
    blanks.set("diagonal", DIAGONAL);

    let (tie, first) = match ties {
        Ties::Near => ("h", "the lower estimate"),
        Ties::Far => ("-h", "the higher estimate"),
        Ties::Oldest => ("entries", "the oldest"),
        Ties::Newest => ("-entries", "the newest"),
    };
    blanks.set("tie", tie);
    blanks.set("ties", format!("among equals, {first} goes first"));
    blanks.flag("aged", matches!(ties, Ties::Oldest | Ties::Newest));

    blanks.flag("terrain", maze.has_terrain());
    blanks.grid("costs", maze.size(), |cell| maze.cost(cell))
}
