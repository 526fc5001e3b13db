//! The Sokoban engine beside other solvers, on the corpus, one level at a time on one core.
//!
//! ```sh
//! cargo bench --bench sokoban --features bench-peers -- [NAME…] [--festival PATH] [--yass PATH]
//! ```
//!
//! A name picks a trial or a solver. With none of a kind named, all of that kind run.
//! `--levels FILE` is a trial of its own, on any collection, at 2 s a level.

mod solver;

use std::fs;
use std::path::{Path, PathBuf};

use stepboard::sokoban::Collection;
use stepboard::source::Source;

use solver::{Solver, Task};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[derive(Clone, Copy)]
struct Trial {
    name: &'static str,
    /// In the corpus, unless the path is absolute.
    file: &'static str,
    task: Task,
    seconds: u32,
}

const TRIALS: [Trial; 5] = [
    Trial { name: "microban", file: "microban.xsb", task: Task::Solve, seconds: 1 },
    Trial { name: "fewest", file: "microban.xsb", task: Task::FewestPushes, seconds: 1 },
    Trial { name: "shorten", file: "microban.xsb", task: Task::Shorten, seconds: 1 },
    Trial { name: "sasquatch", file: "sasquatch.xsb", task: Task::Solve, seconds: 2 },
    Trial { name: "xsokoban", file: "xsokoban.xsb", task: Task::Solve, seconds: 5 },
];

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    if arguments.first().is_some_and(|first| first == solver::CHILD) {
        return solver::run_child(&arguments[1..]);
    }
    let (trials, solvers) = choose(&arguments)?;
    let corpus =
        std::env::var_os("STEPBOARD_CORPUS").ok_or("set STEPBOARD_CORPUS to the corpus")?;
    let corpus = PathBuf::from(corpus).join("sokoban");
    for trial in &trials {
        println!("{}, {} s of processor time a level", trial.name, trial.seconds);
        let mut ours = None;
        for solver in solvers.iter().filter(|solver| solver.can_do(trial.task)) {
            let pushes = measure(&corpus, trial, solver)?;
            let line = describe(&corpus, trial, &pushes, ours.as_deref())?;
            println!("  {:<10} {line}", solver.name());
            if matches!(solver, Solver::Stepboard) {
                ours = Some(pushes);
            }
        }
    }
    Ok(())
}

fn choose(arguments: &[String]) -> Result<(Vec<Trial>, Vec<Solver>)> {
    let mut solvers = vec![Solver::Stepboard];
    solvers.extend(cfg!(feature = "bench-peers").then_some(Solver::Soukoban));
    let (mut arguments, mut names, mut trials) = (arguments.iter(), Vec::new(), Vec::new());
    while let Some(argument) = arguments.next() {
        let mut path = || {
            let path = arguments.next().ok_or(format!("{argument} needs a path"))?;
            fs::canonicalize(path).map_err(|error| format!("{path}: {error}"))
        };
        match argument.as_str() {
            "--festival" => solvers.push(Solver::Festival(path()?)),
            "--yass" => solvers.push(Solver::Yass(path()?)),
            "--levels" => {
                let file = path()?.display().to_string().leak();
                trials.push(Trial { name: file, file, task: Task::Solve, seconds: 2 });
            }
            _ => names.push(argument),
        }
    }
    let trial_names = TRIALS.map(|trial| trial.name).to_vec();
    let solver_names: Vec<&str> = solvers.iter().map(Solver::name).collect();
    let known = [&trial_names[..], &solver_names].concat();
    if let Some(name) = names.iter().find(|name| !known.contains(&name.as_str())) {
        return Err(format!("there is no {name}; try {}", known.join(", ")).into());
    }
    let is_named = |name: &str| names.iter().any(|named| *named == name);
    let is_chosen = |name, kind: &[&str]| is_named(name) || !kind.iter().any(|it| is_named(it));
    solvers.retain(|solver| is_chosen(solver.name(), &solver_names));
    let is_tried =
        |name| if trials.is_empty() { is_chosen(name, &trial_names) } else { is_named(name) };
    Ok((
        [Vec::from_iter(TRIALS.into_iter().filter(|trial| is_tried(trial.name))), trials].concat(),
        solvers,
    ))
}

/// The pushes of its solution to each level, where it has one.
fn measure(corpus: &Path, trial: &Trial, solver: &Solver) -> Result<Vec<Option<usize>>> {
    let collection = Collection::read(&Source::from_bytes(&fs::read(corpus.join(trial.file))?)?)?;
    let pushes = |number| {
        let solution = solver.solve(collection.level(number)?, trial.task, trial.seconds)?;
        Ok(solution.map(|solution| solution.pushes()))
    };
    (1..=collection.members().len()).map(pushes).collect()
}

fn describe(
    corpus: &Path,
    trial: &Trial,
    pushes: &[Option<usize>],
    ours: Option<&[Option<usize>]>,
) -> Result<String> {
    let unsolved = (1..).zip(pushes).filter(|(_, pushes)| pushes.is_none());
    let unsolved: Vec<String> = unsolved.map(|(number, _)| format!("{number}")).collect();
    let mut line = format!("solved {} of {}", pushes.len() - unsolved.len(), pushes.len());
    if (1..=12).contains(&unsolved.len()) {
        line += &format!(" (not {})", unsolved.join(", "));
    }
    if trial.task != Task::Solve {
        let table = fs::read_to_string(corpus.join("microban.optimal.tsv"))?;
        let fewest = table.lines().skip(1).map(|row| row.split('\t').nth(2)?.parse().ok());
        line +=
            &format!(", {:.1}% over the fewest pushes", excess(pushes, &Vec::from_iter(fewest)));
    } else if let Some(ours) = ours {
        line += &format!("; our pushes against its: {:+.1}%", excess(ours, pushes));
    }
    Ok(line)
}

/// By what percentage the sum of `pushes` exceeds that of `others`, over the levels that have both.
fn excess(pushes: &[Option<usize>], others: &[Option<usize>]) -> f64 {
    let pairs = pushes.iter().zip(others).filter_map(|(own, other)| own.zip(*other));
    let (own, other) = pairs.fold((0, 0), |sums, pair| (sums.0 + pair.0, sums.1 + pair.1));
    100.0 * (own as f64 / other as f64 - 1.0)
}
