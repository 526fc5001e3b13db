//! What it costs to be steppable: `bfs` through its step iterator against a plain loop.

use std::collections::VecDeque;
use std::hint::black_box;

use stepboard::grid::Size;
use stepboard::maze::generate::{self, Plan};
use stepboard::maze::{Maze, Settings, search};

use crate::measure::{race, verdict};

const TARGET: f64 = 1.5;

pub fn run() -> bool {
    println!("bfs on 1001×1001, stepped with the idle probe, against a plain loop");
    let mut met = true;
    for (generator, loops) in [("backtracker", 0), ("prim", 0), ("kruskal", 30)] {
        let plan = Plan::new(Size::new(1001, 1001), 1, loops).unwrap();
        let maze = generate::maze(generator, plan).unwrap();
        let stepped = || search::solve("bfs", &maze, &Settings::default()).unwrap().path.len();
        assert_eq!(stepped(), plain_loop(&maze).len());
        let times = race(
            &[&|_| _ = black_box(stepped()), &|_| _ = black_box(plain_loop(black_box(&maze)))],
            1,
            15,
        );
        let ratio = times[0] / times[1];
        met &= ratio <= TARGET;
        println!(
            "  {generator:11} {:6.0} µs against {:6.0} µs: {ratio:.2}× (at most {TARGET}×) {}",
            times[0],
            times[1],
            verdict(ratio <= TARGET)
        );
    }
    met
}

/// Breadth-first search as one would write it for speed alone, on a maze with an outer wall.
fn plain_loop(maze: &Maze) -> Vec<u32> {
    let (size, costs) = (maze.size(), maze.costs());
    let (start, goal) = (size.index(maze.start()) as u32, size.index(maze.goals()[0]) as u32);
    let offsets = [1, i32::from(size.cols), -1, -i32::from(size.cols)];
    // For each cell reached, one more than the direction that led to it.
    let mut came = vec![0u8; costs.len()];
    came[start as usize] = 1;
    let mut queue = VecDeque::from([start]);
    while let Some(cell) = queue.pop_front().filter(|&cell| cell != goal) {
        for (direction, offset) in offsets.into_iter().enumerate() {
            let next = cell.wrapping_add_signed(offset);
            if costs[next as usize] != Maze::WALL && came[next as usize] == 0 {
                came[next as usize] = direction as u8 + 1;
                queue.push_back(next);
            }
        }
    }
    let back = |&cell: &u32| {
        let offset = offsets[usize::from(came[cell as usize] - 1)];
        (cell != start).then(|| cell.wrapping_add_signed(-offset))
    };
    let mut path: Vec<u32> = std::iter::successors(Some(goal), back).collect();
    path.reverse();
    path
}
