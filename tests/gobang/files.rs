//! Sparse and dense arrays.

use proptest::prelude::*;
use stepboard::gobang::{Game, KIND, Rule, Stone};
use stepboard::source::Source;

use crate::{board, board_of, common, export, game, open, open_with, random_game, refusal, steps};

const SAVE: &str = "11\t11\t2\t\r\n1\t2\t1\t\r\n2\t3\t2\t\r\n";

#[test]
fn the_classroom_board_is_saved_byte_for_byte() {
    assert_eq!(board(&[]).export("sparse").unwrap(), ("save.txt", SAVE.into()));
}

#[test]
fn saving_and_loading_go_a_row_at_a_time() {
    let said = |algorithm| -> Vec<String> {
        let steps = steps(&board(&[]), algorithm).into_iter();
        steps.map(|step| format!("{} {}", step.record.action, step.record.fields[0].1)).collect()
    };
    let saved = "count 1,2; count 2,3; header 11 11 2; append 1,2; append 2,3; write 11 11 2; write 1 2 1; write 2 3 2";
    assert_eq!(said("save").join("; "), saved);
    assert_eq!(
        said("load").join("; "),
        "read 11 11 2; read 1 2 1; read 2 3 2; create 11; place 1,2; place 2,3"
    );
}

#[test]
fn the_sparse_array_stops_paying_at_a_third_of_the_board() {
    for (size, most) in [("11", 39), ("15", 73), ("5", 7)] {
        let mut board = board(&[("size", size), ("step", "99")]);
        board.settle();
        let sentence = board.sentence().to_string();
        assert!(sentence.contains(&format!("up to {most} stones")), "{sentence}");
    }
}

#[test]
fn arrays_read_the_same_however_they_are_written() {
    let dense = export(&board(&[]), "grid");
    let numbers = [11, 11, 2, 1, 2, 1, 2, 3, 2];
    let texts = [
        "11;11;2\n1;2;1\n\n2;3;2".to_owned(),
        "Sparse array of 2024-05-01, 11x11\n-----\nrow col value\n11 11 2\n1 2 1 // black\n2 3 2\nDone in 5 ms".into(),
        "int[][] sparse = new int[][] {{11, 11, 2},\n {1, 2, 1},\n {2, 3, 2}};".into(),
        "row=11, col=11, value=2\nrow=1, col=2, value=1\nrow=2, col=3, value=2".into(),
        "1.100e+01 1.1E1 2.0e+00\n1e0 2 1 # black\n2 3 2".into(),
        "Board 11 11\n11\n11\n2\n1\n2\n1\n2\n3\n2".into(),
        "１１，１１，２\n１，２，１\n２，３，２".into(),
        "[[11. 11.  2.]\n [ 1.  2.  1.]\n [ 2.  3.  2.]]".into(),
        "\"11\",\"11\",\"2\"\n\"1\",\"2\",\"1\"\n\"2\",\"3\",\"2\"".into(),
        format!("原始的二维数组\n{dense}\n得到的稀疏数组\n{SAVE}\n恢复后的二维数组\n{dense}"),
        dense.replace(' ', ""),
        dense.replace('\n', ","),
        dense.replace('0', ".").replace('1', "X").replace('2', "O"),
    ];
    let binaries = [
        numbers.map(|number| number as u8).to_vec(),
        numbers.map(i32::to_be_bytes).concat(),
        numbers.map(i32::to_le_bytes).concat(),
        SAVE.encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for file in texts.into_iter().map(String::into_bytes).chain(binaries) {
        let read = open_with(&file, &[]).map(|board| export(&board, "sparse"));
        assert_eq!(read, Ok(SAVE.to_owned()), "{}", String::from_utf8_lossy(&file));
    }
}

#[test]
fn bytes_that_look_like_line_ends_are_still_rows_and_columns() {
    let board = open([15, 15, 2, 13, 10, 1, 10, 13, 2]);
    assert_eq!(export(&board, "sparse"), "15\t15\t2\t\r\n10\t13\t2\t\r\n13\t10\t1\t\r\n");
}

#[test]
fn each_fault_is_named_with_its_line() {
    for (file, message) in [
        ("11 11 3\n1 2 1\n2 3 2", "Line 1: The count is 3, but 2 stones follow."),
        ("11 11 1\n1 2 1\n2 3 2", "Line 1: The count is 1, but 2 stones follow."),
        ("11 11 2\n1 2 1\n\n1 2 2", "Line 4: The point 1,2 is repeated: line 2 has it already."),
        ("11 11 1\n11 2 1", "Line 2: The point 11,2 is off the 11×11 board."),
        ("11 11 1\n-1 2 1", "Line 2: The point -1,2 is off the 11×11 board."),
        ("11 11 1\n1 2 3", "Line 2: The value 3 is no stone"),
        ("11 11 1\n1 2 0", "Line 2: The value 0 is no stone"),
        (
            "11 11 2\n1 2\n2 3 2",
            "Line 2: A row of a sparse array has three numbers, but this one has 2.",
        ),
        ("11,11,2\n1,2\n2,3,2", "Line 2: A row of a sparse array has three numbers"),
        ("11 11 2\n1 2 1\n2 3 2 2 2 2 2 2", "Line 3: A row of a sparse array has three numbers"),
        ("11 11 2\n1 2 1\n2 x 2", "Line 3: “x” is not a whole number."),
        ("11 11 1\n1 2.5 1", "Line 2: “2.5” is not a whole number."),
        ("11 l1 1\n1 2 1", "Line 1: “l1” is not a whole number."),
        ("11,11,#N/A\n1,2,1", "Line 1: “N” is not a whole number."),
        ("NaN,11,1\n1,2,1", "Line 1: “NaN” is not a whole number."),
        ("11 12 0", "Line 1: A gobang board is square"),
        ("4000000000 4000000000 0", "Line 1: A gobang board is square"),
        ("21 21 0", "Line 1: A gobang board has 3 to 20 lines"),
        ("2 2 0", "Line 1: A gobang board has 3 to 20 lines"),
        ("00000\n00000\n0000\n00000\n00000", "Line 3: This row has 4 points"),
        ("00000\n00300\n00000\n00000\n00000", "Line 2: The value 3 is no stone"),
        ("hello", "No gobang board was found."),
    ] {
        assert!(refusal(file).starts_with(message), "{file:?}: {}", refusal(file));
    }
    assert!(refusal(b"PK\x03\x04\x14\x00\x06").contains("a zip or Office file"));
    assert!(
        refusal(b"\xac\xed\x00\x05sr\x00\x13java.util.ArrayList")
            .contains("a serialised Java object")
    );
    assert!(refusal(vec![b'1'; 3 << 20]).contains("up to 2 MB"));
}

#[test]
fn the_turn_is_inferred_and_said() {
    let file = "11 11 3\n1 2 1\n2 3 2\n5 5 1";
    let mut board = open(file);
    assert_eq!(game(&board).turn(), Stone::White);
    assert!(board.take_notes()[0].to_string().contains("White is taken to move next"));
    assert_eq!(game(&open_with(file, &[("turn", "black")]).unwrap()).turn(), Stone::Black);
}

#[test]
fn other_puzzles_files_are_not_claimed() {
    let claims = |text| (KIND.recognises)(&Source::from_text(text));
    assert!(claims(SAVE) && claims("h8i9") && claims("(;SZ[15];B[hh])"));
    for other in [
        "1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 0 0 0 1\n1 1 1 1 1",
        "#####\n#@$.#\n#####",
        "1 A→C\n2 A→B",
        "1,1\n2,1\n2,2",
    ] {
        assert!(!claims(other), "{other}");
    }
}

#[test]
#[ignore = "needs STEPBOARD_CORPUS"]
fn students_files_mean_what_they_should() {
    assert_eq!(std::fs::read(common::corpus("classroom/save.txt")).unwrap(), SAVE.as_bytes());
    for row in common::table("gobang/sparse/expected.tsv") {
        let file =
            std::fs::read(common::corpus(&format!("gobang/sparse/{}", row["file"]))).unwrap();
        if row["is_gobang"] == "no" {
            let stray = row["stones"]
                .split(' ')
                .position(|stone| !stone.ends_with(",1") && !stone.ends_with(",2"));
            assert!(refusal(&file).starts_with(&format!("Line {}: The value", stray.unwrap() + 2)));
            continue;
        }
        let expected =
            format!("{},{},{} {} ", row["rows"], row["cols"], row["count"], row["stones"]);
        let saved = export(&open(&file), "sparse");
        assert_eq!(saved.replace("\t\r\n", " ").replace('\t', ","), expected, "{}", row["file"]);
    }
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn every_format_reads_back_the_position(seed: u64, size in 5..=20u16, moves in 1..40usize) {
        let played = random_game(seed, size, Rule::Freestyle, moves);
        for written in [Game::from_stones(played.position().clone()), played] {
            let board = board_of(written.clone());
            for format in KIND.formats {
                let read = open_with(export(&board, format.name), &[("size", &size.to_string())]).unwrap();
                prop_assert_eq!(game(&read).position(), written.position(), "{}", format.name);
                prop_assert_eq!(game(&read).turn(), written.turn());
            }
        }
    }

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_board_that_saves(seed: u64, damage: Vec<(usize, u8)>) {
        let board = board_of(random_game(seed, 9, Rule::Renju, 12));
        for format in KIND.formats {
            let mut file = board.export(format.name).unwrap().1;
            for &(place, byte) in damage.iter().take(3) {
                let place = place % file.len();
                file[place] = if byte < 128 { byte } else { file[usize::from(byte) % file.len()] };
            }
            if let Ok(read) = open_with(&file, &[]) {
                let again = open(export(&read, "sgf"));
                prop_assert_eq!(game(&again).position(), game(&read).position());
            }
        }
    }
}
