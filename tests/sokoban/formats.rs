use proptest::prelude::*;
use stepboard::sokoban::{Collection, KIND, Level};
use stepboard::source::Source;

use crate::{User, board, collection, common};

const SMALL: &str = "######\n#@ $.#\n######\n";

fn read(file: &str) -> Collection {
    Collection::read(&Source::from_text(file)).unwrap()
}

fn fault(file: &str) -> String {
    Collection::read(&Source::from_text(file)).unwrap_err().to_string()
}

fn titles(file: &str) -> Vec<String> {
    read(file).members().iter().map(|member| member.credits.title.clone()).collect()
}

#[test]
#[ignore = "needs STEPBOARD_CORPUS"]
fn every_corpus_file_has_its_levels_boxes_and_author() {
    for (file, levels, boxes, author) in [
        ("microban.xsb", 155, 608, ""),
        ("sasquatch.xsb", 50, 776, ""),
        ("boxoban-medium.txt", 200, 800, ""),
        ("boxoban-hard.txt", 200, 800, ""),
        ("formats/microban-latin1.sok", 155, 608, "David W Skinner"),
        ("formats/microban-semicolon.txt", 155, 608, "David W. Skinner"),
        ("formats/dh1-latin1.sok", 10, 126, "David Holland"),
        ("formats/murase-utf8.xsb", 52, 156, "Yoshio Murase"),
        ("formats/yasgen-dash-underscore.sok", 28, 256, "Brian Damgaard"),
        ("formats/bardak.sok", 1, 26, "GRIGoRusha"),
        ("formats/sokwhole-rle.txt", 10, 71, ""),
        ("formats/microban-003-rle.txt", 1, 2, ""),
        ("formats/sasquatch-latin1.slc", 50, 776, "David W Skinner"),
        ("formats/100boxes-latin1.slc", 10, 100, "François Marques"),
        ("formats/aruba-stray-byte.slc", 10, 108, "Eric F Tchong"),
        ("formats/sokoban1982-utf8.slc", 10, 146, "Thinking Rabbit"),
        ("formats/microban-001-with-solution.sok", 1, 2, ""),
    ] {
        let set = collection(file);
        let found: usize =
            (1..=levels).map(|number| set.level(number).unwrap().goals().len()).sum();
        assert_eq!((set.members().len(), found), (levels, boxes), "{file}");
        let authors = [&set.members()[0].credits.author, &set.credits().author];
        assert!(authors.contains(&&author.to_owned()), "{file}: {authors:?}");

        let again = read(&set.to_sok());
        for (ours, theirs) in again.members().iter().zip(set.members()) {
            assert_eq!((&ours.level, &ours.credits), (&theirs.level, &theirs.credits), "{file}");
        }
        assert_eq!(again.members().len(), levels, "{file}");
    }
    let xsokoban = collection("xsokoban.xsb");
    assert_eq!((xsokoban.members().len(), xsokoban.faults().count()), (90, 0));
    assert_eq!(
        collection("formats/microban-003-rle.txt").level(1),
        collection("microban.xsb").level(3)
    );
}

#[test]
#[ignore = "needs STEPBOARD_CORPUS"]
fn every_corpus_solution_file_solves_its_level_when_pasted() {
    for (level, moves, said) in [
        ("microban.xsb", "microban-001-plain.lurd", "33 moves and 8 pushes"),
        ("microban.xsb", "microban-001-rle.sol", "33 moves and 8 pushes"),
        ("xsokoban.xsb", "xsokoban-01-rle.sol", "230 moves and 97 pushes"),
        ("formats/bardak.sok", "bardak-rle-groups.sol", "508 moves and 132 pushes"),
    ] {
        let mut board = board(&collection(level).level(1).unwrap().to_string(), "");
        let path = common::corpus(&format!("sokoban/formats/{moves}"));
        board.paste(&std::fs::read_to_string(path).unwrap()).unwrap();
        board.wait();
        assert_eq!(board.said(), format!("Solved in {said}."));
    }
    let given = collection("formats/microban-001-with-solution.sok").members()[0].solution.clone();
    assert_eq!(given.as_deref(), Some("dlUrrrdLullddrUluRuulDrddrruLdlUU"));
}

#[test]
fn a_board_reads_the_same_however_it_was_saved() {
    let clean: Level = SMALL.parse().unwrap();
    for file in [
        "######\r\n#@-$.#\r\n######",
        "6#|#@_$.#|6#",
        "6#|#@-$.#|3(2#)|",
        "6#\n#@-$.#\n6#",
        "######\n#p-b.#\n######",
        "######\n\n#@ $.#\n\n######\n",
        "\"######\",\n  \"#@ $.#\",\n\"######\"",
        "```\n######\n#@ $.#\n######\n```",
        "###### ; top\n#@ $.#\t\n######",
        "############\n# My level #\n############\n\n######\n#@ $.#\n######",
        "# Level 1\n######\n#@ $.#\n######\n# 2 pushes",
        "Comment:\n#####\n#@$.#\n#####\nComment-End:\n\n######\n#@ $.#\n######",
        "<SokobanLevels><Level><L>6#</L><L>#@ $.#</L><L>######</L></Level></SokobanLevels>",
    ] {
        let set = read(file);
        assert_eq!((set.members().len(), set.level(1)), (1, Ok(&clean)), "{file}");
        assert!((KIND.recognises)(&Source::from_text(file)) || file.contains('p'), "{file}");
    }
}

#[test]
fn a_title_goes_to_its_own_board_whether_before_or_after_it() {
    for file in [
        format!("{SMALL}Title: A\n\n{SMALL}Title: B\n"),
        format!("{SMALL}Title: A\n{SMALL}Title: B\n"),
        format!("{SMALL}\nTitle: A\n\n{SMALL}\nTitle: B\n"),
        format!("Title: A\n{SMALL}\nTitle: B\n{SMALL}"),
        format!("Title: A\n\n{SMALL}\nTitle: B\n\n{SMALL}"),
        format!("; A\n{SMALL}; B\n{SMALL}"),
        format!("; 1\n'A'\n\n{SMALL}\n; 2 'B'\n\n{SMALL}"),
        format!("Title: Set\n\n1\n{SMALL}Title: A\n\n2\n{SMALL}Title: B\n"),
    ] {
        assert_eq!(titles(&file), ["A", "B"], "{file}");
    }
}

#[test]
fn a_broken_level_is_reported_by_number_and_the_rest_opens() {
    let file = format!("######\n#@$$.#\n######\n\n{SMALL}\n######\n#@x$.#\n######\n\n{SMALL}");
    let mut board = board(&file, "mode=play");
    let notes: Vec<String> = board.take_notes().iter().map(ToString::to_string).collect();
    assert!(notes[0].starts_with("Level 1 is broken. Line 1: The level has 2 boxes and 1 goal"));
    assert!(notes[1].starts_with("Level 3 is broken. Line 10, column 3: “x”"), "{notes:?}");
    assert_eq!(board.game().number(), 2);
    board.act("next", "");
    assert_eq!(board.game().number(), 4);
    assert!(common::refusal(&["sokoban", "walk", "-", "--level", "3"], &file).contains("Level 3"));
    assert!(common::refusal(&["sokoban", "walk", "-", "--level", "5"], &file).contains("4 levels"));
}

#[test]
fn bad_files_say_what_is_wrong_and_where() {
    let deep = format!("<?xml version='1.0'?>{}", "<a b='/>'>".repeat(100_000));
    let wide = format!("{0}\n#@$.#\n{0}", "#".repeat(129));
    for (file, cause) in [
        ("hello", "no Sokoban level"),
        ("\n\n#####\n#@$. \n#####", "Line 4, column 5: The walls are not closed"),
        ("#####\n#@\t$.#\n#####", "Line 2, column 3: A tab"),
        ("#####\n# $.#\n#####", "no worker"),
        ("5#|#@$.#|2(5#", "unmatched bracket"),
        ("99999999999999999999#|#@$.#|5#", "too large"),
        ("99(99(99(99#)))|#@$.#|5#", "too large"),
        (&wide, "too large"),
        ("<?xml version='1.0'?>\n<SokobanLevels>\n<Level>", "Line 3: The XML is cut short"),
        ("<SokobanLevels>\n<Title>A & B</Title></SokobanLevels>", "Line 2, column 10"),
        ("<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>", "entities"),
        (&deep, "nests too deeply"),
    ] {
        assert!(fault(file).contains(cause), "{cause}: {}", fault(file));
    }
}

#[test]
fn the_largest_level_opens_plays_and_links() {
    let inner = "#126-#|".repeat(125);
    let mut board = board(&format!("128#|#@$123-.#|{inner}128#"), "mode=play");
    board.drag((1, 2), (1, 126));
    assert_eq!(board.played(), "R".repeat(124));
    let again = stepboard::board::Board::from_link(&board.link().to_string()).unwrap();
    assert_eq!(again.said(), "Solved in 124 moves and 124 pushes.");
}

#[test]
fn an_exported_level_keeps_its_credits() {
    let file = format!("Set: Crates\nCopyright: 张伟\n\n; 1\n{SMALL}\n; 2\n{SMALL}");
    let link = common::stdout(&["sokoban", "link", "-", "--level", "2"], file);
    let xsb = common::stdout(&["sokoban", "convert", link.trim(), "--format", "xsb"], "");
    assert_eq!(xsb, format!("{SMALL}Title: Crates 2\nAuthor: 张伟\n"));
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn whatever_is_read_can_be_written_and_read_again(
        file in "((#{3,5}\n#@\\$\\.#\n#{4,5}\n)|[#@$.* |()2;:\n\"é-]{0,6}|Title: |Comment:\n|Comment-End\n|Solution|level|\n){0,12}"
    ) {
        if let Ok(set) = Collection::read(&Source::from_text(&file)) {
            let playable = |set: &Collection| -> Vec<String> {
                set.members().iter().filter_map(|it| Some(it.level.as_ref().ok()?.to_string())).collect()
            };
            prop_assert_eq!(playable(&read(&set.to_sok())), playable(&set));
        }
    }

    #[test]
    fn a_changed_payload_is_refused_or_usable(changes in prop::collection::vec((0..60usize, any::<u8>()), 1..4)) {
        let mut original = stepboard::board::Board::new(&KIND);
        original.paste("rr").unwrap();
        let mut bytes = original.puzzle().pack();
        let length = bytes.len();
        changes.into_iter().for_each(|(at, byte)| bytes[at % length] = byte);
        if let Ok(puzzle) = (KIND.unpack)(&bytes) {
            prop_assert_eq!((KIND.unpack)(&puzzle.pack()).unwrap().pack(), puzzle.pack());
            prop_assert!(!stepboard::board::Board::of(puzzle).said().is_empty());
        }
    }
}

#[test]
fn a_saved_collection_keeps_its_solutions_and_broken_levels() {
    let set = read("#####\n#@$.#\n#####\nSolution\nR\n\n#####\n#@$ #\n#####\n\n6#|#@ $.#|6#\n");
    let again = read(&set.to_sok());
    assert_eq!(again.members()[0].solution.as_deref(), Some("R"));
    assert!(again.level(2).unwrap_err().to_string().contains("1 box and 0 goals"));
    assert_eq!(again.level(3), set.level(3));
}
