use stepboard::board::Board;
use stepboard::puzzle::Change;

use crate::{User, board};

const CROSSED: &str = "##########|#--------#|#-$----.-#|#-.----$-#|#----@---#|##########";

#[test]
fn what_solve_finds_is_played_and_stored_as_moves() {
    for (aim, said) in [
        ("moves", "Solved in 11 moves and 2 pushes."),
        ("pushes", "and 2 pushes."),
        ("any", "pushes."),
    ] {
        let mut board = board(CROSSED, "mode=play");
        board.act("aim", aim);
        board.act("solve", "");
        board.run_job(0);
        assert_eq!(
            board.take_notes()[0].to_string().contains("No solution has fewer"),
            aim != "any"
        );
        let again = Board::from_link(&board.link().to_string()).unwrap();
        assert!(again.job().is_none() && again.said().ends_with(said), "{}", again.said());
    }
}

#[test]
fn a_move_or_stop_cancels_the_job_and_its_late_answer_is_dropped() {
    let mut board = board("######|#@ $.#|######", "");
    for cancel in [|board: &mut Board| board.act("stop", ""), |board: &mut Board| board.keys("r")] {
        board.act("solve", "");
        let (id, _) = board.job().unwrap();
        cancel(&mut board);
        assert_eq!(
            (board.report(id, Some(r#"{"Solved":{"moves":"rR","aim":"Any"}}"#)), board.job()),
            (Ok(Change::Ignored), None)
        );
    }
    assert_eq!(board.played(), "r");
}

#[test]
fn a_wrong_answer_from_the_worker_is_never_shown() {
    let mut board = board("######|#@ $.#|######", "");
    board.act("solve", "");
    let (id, _) = board.job().unwrap();
    let refusal = board.report(id, Some(r#"{"Solved":{"moves":"r","aim":"Any"}}"#)).unwrap_err();
    assert!(!refusal.to_string().contains("cannot be read"), "{refusal}");
    board.report(id, None).unwrap();
    assert_eq!(
        (board.played().as_str(), board.said().as_str()),
        ("", "The solver stopped without an answer.")
    );
}

#[test]
fn following_the_hints_from_any_position_solves_the_level() {
    let mut board = board(CROSSED, "mode=play");
    board.keys("uur");
    board.act("hint", "");
    board.run_job(0);
    for _ in 0..2 {
        assert!(board.said().starts_with("Hint: push the box at"), "{}", board.said());
        board.act("hint", "");
        board.act("hint", "");
        assert!(board.job().is_none());
    }
    board.wait();
    assert!(board.said().ends_with("and 2 pushes."), "{}", board.said());
}

#[test]
fn impossible_is_proved_and_running_out_of_time_is_not_impossible() {
    let mut lost = board("######|#    #|# $. #|# @  #|######", "mode=play");
    lost.keys("u");
    lost.act("hint", "");
    lost.run_job(0);
    assert!(lost.said().contains("no solution from here"));

    let rows = "#-$-$-$-$-$-$-$--#|#16-#|".repeat(4);
    let mut hard = board(&format!("18#|#@15-#|{rows}#14.2-#|#14.2-#|18#"), "mode=play");
    hard.act("hint", "");
    let reports = hard.run_job(40_000);
    assert!(reports[0].contains("Progress") && hard.said().contains("gave up"), "{}", hard.said());
}

#[test]
fn shorten_takes_the_detours_out_of_the_players_own_solution() {
    let mut board = board("########|#      #|#      #|#@$  . #|#      #|########", "mode=play");
    board.keys("rdruluRRurD");
    assert!(board.said().ends_with("5 pushes."), "{}", board.said());
    board.act("shorten", "");
    board.run_job(1);
    assert_eq!(board.played(), "RRR");
}
