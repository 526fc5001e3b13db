use super::{Printer, assert_matches, board, check, joined, mutations, refusal, surrounded};

#[test]
fn moves_may_be_words_keys_or_chinese_and_wrong_ones_are_still_wrong() {
    let level = "#######\n#@ #  #\n# $   #\n#  # .#\n#######";
    // Right, down, left and up are 0 to 3.
    let solution = [1, 0, 0, 0, 3, 0, 1];
    let words = ["Right", "Down", "Left", "Up"];
    let forms: [Printer<[usize]>; 5] = [
        &|moves| {
            format!(
                "Keys: w=up s=down a=left d=right\nSolution: {}",
                joined(moves, "", |_, &way| "dsaw"[way..=way].into())
            )
        },
        &|moves| joined(moves, ", ", |_, &way| words[way].into()),
        &|moves| {
            joined(moves, "\n", |step, &way| format!("Step {step}: go {}\n{level}", words[way]))
        },
        &|moves| {
            joined(moves, "\n", |step, &way| {
                format!("第{step}步：向{}", ["右", "下", "左", "上"][way])
            })
        },
        &|moves| format!("7\n{}", joined(moves, "", |_, &way| "rdlu"[way..=way].into())),
    ];
    for options in [&[][..], &[("algo", "bfs")]] {
        let board = board("sokoban", Some(level), options);
        for (seed, form) in (0..).zip(forms) {
            assert_matches(&board, &form(&solution));
            for wrong in mutations(&solution, seed) {
                for printed in surrounded(&form(&wrong)) {
                    assert!(!check(&board, &printed).matches(), "{printed}");
                }
            }
            assert!(check(&board, &form(&[1, 0, 0, 0, 0, 0, 1])).illegal.is_some());
        }
        assert_matches(&board, "d3Rur\nD");
    }
}

#[test]
fn two_legal_readings_are_both_named_and_a_lost_move_accuses_nobody() {
    let board = board("sokoban", Some("#####\n#   #\n# @ #\n#   #\n#$. #\n#####"), &[]);
    let both = refusal(&board, "ws");
    assert!(both.contains("line 1 as NESW; or line 1 as WASD"), "{both}");
    assert!(
        refusal(&board, "up, left, dwon, down").starts_with("Line 1: “dwon” is not a direction.")
    );
}
