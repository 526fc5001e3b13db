//! Which questions an exercise of form 1 asks: those that need thought, in an order in which
//! guessing does not pay. Hand-ins are marked by this, so what it chooses must never change.

use crate::grid::Cell;
use crate::panel::{Body, Entry, Layout};
use crate::puzzle::Puzzle;
use crate::rng::Rng;
use crate::text::Text;
use crate::trace::{Form, Question, Timeline};

/// How many steps are looked through for questions.
const MOST_STEPS: usize = 3000;
/// How many questions are looked through for each that is asked.
const BREADTH: usize = 30;
/// From this many questions on, one is on the structure and one on the outcome.
const ROOMY: usize = 5;
/// The fewest questions to which an exercise is cut so that it can be fair.
const FEWEST: usize = 3;

/// A question, asked with the timeline at `step`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Planned {
    pub step: u64,
    pub question: Question,
    /// Every right answer, unless the algorithm is to judge.
    pub right: Option<Vec<String>>,
    /// Whether it is about the next step, which is made once it is answered.
    pub is_of_step: bool,
}

struct Candidate {
    planned: Planned,
    is_routine: bool,
    is_first_choice_right: bool,
}

/// Up to `wanted` questions about the run, from where `timeline` stands. It is left anywhere.
pub(super) fn plan(
    timeline: &mut Timeline,
    puzzle: &dyn Puzzle,
    algorithm: &str,
    wanted: usize,
) -> Vec<Planned> {
    let is_roomy = wanted >= ROOMY;
    let unvisited = if is_roomy { puzzle.never_visited(algorithm) } else { Vec::new() };
    let wanted = wanted - usize::from(!unvisited.is_empty());
    let candidates = candidates(timeline, wanted);
    let mut plan = choose(&candidates, wanted);

    let half = plan.len() / 2;
    let on_structure = (half..plan.len()).filter(|_| is_roomy).find_map(|place| {
        timeline.seek(plan[place].step);
        Some((place, structure_question(timeline)?))
    });
    if let Some((place, planned)) = on_structure {
        plan.insert(place, planned);
        plan.truncate(wanted);
    }
    if let (Some(last), [first, ..]) = (plan.last(), &unvisited[..]) {
        let prompt =
            text!("Think ahead to the end. Pick an open cell that the search never visits.");
        plan.push(Planned {
            step: last.step + u64::from(last.is_of_step),
            question: Question::cell(prompt, *first),
            right: Some(unvisited.iter().map(Cell::to_string).collect()),
            is_of_step: false,
        });
    }
    plan
}

/// The run's questions in order, until they hold `wanted` good ones.
fn candidates(timeline: &mut Timeline, wanted: usize) -> Vec<Candidate> {
    let (mut found, mut offered) = (Vec::new(), Vec::new());
    let mut rng = Rng::new(0);
    for _ in 0..MOST_STEPS {
        let step = timeline.position().step;
        if let Some(mut planned) = step_question(timeline) {
            let mut is_first_choice_right = false;
            if let Form::Choice(choices) = &mut planned.question.form {
                // Choices that are drawn from the run come in its order, which may be the answer's.
                let earlier = std::mem::replace(&mut offered, choices.to_vec());
                if choices.len() > 2 && !earlier.is_empty() && earlier != offered {
                    rng.shuffle(choices);
                }
                is_first_choice_right =
                    choices.first().is_some_and(|(first, _)| timeline.judge(first).is_ok());
            }
            found.push(Candidate {
                planned,
                is_routine: timeline.is_routine(),
                is_first_choice_right,
            });
            if found.len() >= BREADTH * wanted || fair(&found, wanted, false).is_some() {
                break;
            }
        }
        if timeline.outcome().is_some() {
            break;
        }
        timeline.seek(step + 1);
    }
    found
}

/// As many questions as can be asked fairly or, in a run too short for that, the first.
fn choose(candidates: &[Candidate], wanted: usize) -> Vec<Planned> {
    let counts = (FEWEST.min(wanted)..=wanted).rev();
    let fairest = counts
        .flat_map(|count| [(count, false), (count, true)])
        .find_map(|(count, routine)| fair(candidates, count, routine));
    let chosen = fairest.unwrap_or_else(|| candidates.iter().take(wanted).collect());
    chosen.into_iter().map(|candidate| candidate.planned.clone()).collect()
}

/// The earliest `count` questions, if there are that many, on which neither the first choice, nor
/// any one answer, nor the last answer again earns over three marks in five.
fn fair(candidates: &[Candidate], count: usize, takes_routine: bool) -> Option<Vec<&Candidate>> {
    let answer = |candidate: &Candidate| candidate.planned.question.answer.clone();
    let mut chosen: Vec<&Candidate> = Vec::new();
    for candidate in candidates.iter().filter(|it| takes_routine || !it.is_routine) {
        chosen.push(candidate);
        let first = chosen.iter().filter(|it| it.is_first_choice_right).count();
        let same = chosen.iter().filter(|it| answer(it) == answer(candidate)).count();
        let repeated = chosen.windows(2).filter(|pair| answer(pair[0]) == answer(pair[1])).count();
        // One ahead of the pace is allowed on the way, or answers would strictly alternate.
        let most = (3 * chosen.len() / 5 + 1).min(3 * count / 5).max(1);
        if first.max(same).max(repeated) > most {
            chosen.pop();
        } else if chosen.len() == count {
            return Some(chosen);
        }
    }
    None
}

/// The algorithm's own question, unless its answer can be read off the front of a queue: then it
/// is asked what joins the queue.
fn step_question(timeline: &mut Timeline) -> Option<Planned> {
    let (step, question) = (timeline.position().step, timeline.question()?);
    let queue = (question.form == Form::Cell)
        .then(|| structure(timeline))
        .flatten()
        .filter(|it| it.layout == Layout::Queue && it.is_whole);
    let is_front =
        |queue: &Structure| queue.cells.first().is_some_and(|it| it.to_string() == question.answer);
    let Some(before) = queue.filter(is_front) else {
        return Some(Planned { step, question, right: None, is_of_step: true });
    };
    timeline.seek(step + 1);
    let after = structure(timeline);
    timeline.seek(step);
    let joined = after?.cells.into_iter().find(|cell| !before.cells.contains(cell))?;
    let question = Question::cell(text!("Which cell is enqueued next?"), joined);
    Some(Planned { step, right: Some(vec![question.answer.clone()]), question, is_of_step: true })
}

/// A question on the stack or the queue, which is hidden while it waits.
fn structure_question(timeline: &Timeline) -> Option<Planned> {
    let Structure { title, layout, cells, .. } = structure(timeline)?;
    let prompt = match layout {
        Layout::Stack => text!("“{title}” is hidden. Which cell is third from its top now?", title),
        Layout::Queue => {
            text!("“{title}” is hidden. Which cell is third from its front now?", title)
        }
        _ => return None,
    };
    let (step, question) = (timeline.position().step, Question::cell(prompt, *cells.get(2)?));
    Some(Planned { step, right: Some(vec![question.answer.clone()]), question, is_of_step: false })
}

/// The main panel, if it lists cells from its top or front.
struct Structure {
    title: Text,
    layout: Layout,
    cells: Vec<Cell>,
    is_whole: bool,
}

fn structure(timeline: &Timeline) -> Option<Structure> {
    let panel = timeline.frame().panels.into_iter().nth(1)?;
    let Body::Entries { layout, entries, before: 0, after } = panel.body else { return None };
    // An entry for a peg or a position points at a cell too, but is not called by it.
    let cell = |entry: &Entry| {
        entry.cell.filter(|cell| entry.label.to_string().contains(&cell.to_string()))
    };
    let cells = entries.iter().map(cell).collect::<Option<_>>()?;
    Some(Structure { title: panel.title, layout, cells, is_whole: after == 0 })
}
