use super::{
    Printer, assert_matches, board, check, joined, mutations, refusal, surrounded, variants,
};

type Move = (u8, usize, usize);

fn solve(discs: u8, from: usize, spare: usize, to: usize) -> Vec<Move> {
    match discs {
        0 => Vec::new(),
        _ => [
            solve(discs - 1, from, to, spare),
            vec![(discs, from, to)],
            solve(discs - 1, spare, from, to),
        ]
        .concat(),
    }
}

/// The stacks at the start and after each move, until one is from an empty peg.
fn states(moves: &[Move]) -> Vec<[Vec<u8>; 3]> {
    let mut states = vec![[vec![3, 2, 1], vec![], vec![]]];
    for &(_, from, to) in moves {
        let mut stacks = states[states.len() - 1].clone();
        let Some(disc) = stacks[from].pop() else { break };
        stacks[to].push(disc);
        states.push(stacks);
    }
    states
}

fn is_legal(moves: &[Move]) -> bool {
    let states = states(moves);
    states.len() > moves.len() && states.iter().flatten().all(|it| it.is_sorted_by(|a, b| a > b))
}

#[test]
fn pegs_may_have_any_names_and_wrong_moves_are_still_wrong() {
    let (board, right) = (board("hanoi", None, &[("discs", "3")]), solve(3, 0, 1, 2));
    let all = [
        "A B C",
        "1 2 3",
        "0 1 2",
        "S A D",
        "start middle end",
        "red green blue",
        "甲 乙 丙",
        "源柱 辅助柱 目标柱",
    ];
    for (seed, names) in (0..).zip(all) {
        let names: Vec<_> = names.split(' ').collect();
        for form in
            ["Move disk {d} from {a} to {b}", "{a} --> {b}", "第{i}步：把{d}号盘从{a}移到{b}"]
        {
            let print = |moves: &[Move]| {
                joined(moves, "\n", |index, &(disc, from, to)| {
                    let line = form.replace("{i}", &(index + 1).to_string());
                    line.replace("{d}", &disc.to_string())
                        .replace("{a}", names[from])
                        .replace("{b}", names[to])
                })
            };
            assert_matches(&board, &print(&right));
            for wrong in mutations(&right, seed) {
                for printed in surrounded(&print(&wrong)) {
                    let verdict = check(&board, &printed);
                    assert!(!verdict.matches(), "{printed}");
                    assert!(is_legal(&wrong) || verdict.illegal.is_some(), "{printed}");
                }
            }
        }
    }
}

#[test]
fn the_stacks_alone_tell_the_moves() {
    let (board, right) = (board("hanoi", None, &[("discs", "3")]), states(&solve(3, 0, 1, 2)));
    let spaced = |stack: &[u8]| joined(stack, " ", |_, disc| disc.to_string());
    let level = |stack: &Vec<u8>, at: usize| stack.get(at).map_or("|".into(), u8::to_string);
    let forms: [Printer<[Vec<u8>; 3]>; 6] = [
        &|state| format!("{state:?}"),
        &|state| joined(state, " | ", |_, stack| spaced(stack)),
        &|state| {
            joined(state, "\n", |peg, stack| {
                format!("{}柱：{}", ["A", "B", "C"][peg], spaced(stack))
            })
        },
        &|state| joined(state, "\n", |peg, stack| format!("Peg {peg}: {stack:?}")),
        &|state| joined(state, " ", |_, stack| format!("{:?}", Vec::from_iter(stack.iter().rev()))),
        &|state| joined(&[2, 1, 0], "\n", |_, &at| joined(state, " ", |_, stack| level(stack, at))),
    ];
    for (seed, form) in (0..).zip(forms) {
        let print = |states: &[_]| format!("\n{}", joined(states, "\n\n", |_, state| form(state)));
        assert_matches(&board, &print(&right));
        assert_matches(&board, &print(&right[1..]));
        for wrong in mutations(&right, seed).iter().filter(|it| it.len() <= right.len()) {
            assert!(!check(&board, &print(wrong)).matches(), "{}", print(wrong));
        }
        let stacked = states(&[(1, 0, 1), (2, 0, 1), (3, 0, 2)]);
        assert!(check(&board, &print(&stacked)).illegal.is_some(), "{}", print(&stacked));
    }
}

#[test]
fn an_accusation_quotes_the_line_and_doubt_is_none() {
    let board = board("hanoi", None, &[("discs", "2")]);
    let verdict = check(&board, "Discs? 2\nsrc -> aux\nsrc -> aux\naux -> dst\nTotal: 3");
    assert_eq!(verdict.quote, Some((3, "src -> aux".into())));
    assert_eq!(Vec::from_iter(verdict.reading.used.into_iter().flatten()), [1, 2, 3]);
    assert!(refusal(&board, "A->B\nA->\nB->C").starts_with("Line 2: “A->” is not a move."));
    assert!(refusal(&board, "1 2\n1 NaN\n2 3").starts_with("Line 2, column 3: “NaN”"));
    for (printed, slip) in [
        ("src -> dst\nsrc -> aux\ndst -> aux", "goal B"),
        ("disc 0 AB\ndisc 1 AC\ndisc 0 BC", "discs from 0"),
        ("AC AB CB AC BA BC AC", "discs 3"),
    ] {
        let verdict = check(&board, printed);
        assert_eq!((variants(&verdict), &verdict.illegal), (vec![slip], &None));
    }
}
