use encoding_rs::{GBK, WINDOWS_1251, WINDOWS_1252};
use stepboard::source::{LARGEST_FILE, Source, unindented};

use crate::common;

fn text(bytes: &[u8]) -> String {
    Source::from_bytes(bytes).unwrap().text.into_owned()
}

#[test]
fn every_encoding_gives_the_same_text() {
    let clean = "; 第一关 maze\n#S.G#\n#####\n";
    let windows = clean.replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
        format!("{mark}{windows}").encode_utf16().flat_map(bytes).collect()
    };
    for file in [
        format!("\u{feff}{windows}\0\0").into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.replace('\n', "\r\r\n").replace(' ', "\u{a0}").into_bytes(),
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        utf16(u16::to_le_bytes, ""),
        utf16(u16::to_be_bytes, ""),
        b"; \xb5\xda\xd2\xbb\xb9\xd8 maze\r\n#S.G#\r\n#####\r\n".to_vec(),
    ] {
        assert_eq!(text(&file), clean, "{}", file.escape_ascii());
    }
}

#[test]
fn latin_1_is_not_taken_for_gbk() {
    assert_eq!(text(b"Fran\xe7ois M\xfcller"), "François Müller");
    assert!(text(b"<?xml version='1.0' encoding='ISO-8859-2'?>\xb3\xf3").ends_with("łó"));
}

#[test]
fn a_title_is_enough_to_tell_the_encoding() {
    for (encoding, titles) in [
        (GBK, &["迷宫", "王芳", "简单", "关", "右", "黑 白", "●○┼", "１，２"][..]),
        (WINDOWS_1252, &["naïve", "José", "© 2001", "Åsa Öberg", "it’s", "5×5"]),
        (WINDOWS_1252, &["#·#·#\n#···#"]),
        (GBK, &["黑棋先走，请找出连续冲四的胜法\n┌┬┬┬┐\n├┼●┼┤\n├○┼┼┤\n└┴┴┴┘ＡＢＣＤＥ①②③"]),
        (WINDOWS_1251, &["Первый уровень для начинающих игроков"]),
    ] {
        for title in titles {
            let level = format!("#####\n#@$.#\n#####\nTitle: {title}\n");
            assert_eq!(text(&encoding.encode(&level).0), level);
        }
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    let refusal = |bytes: &[u8]| Source::from_bytes(bytes).unwrap_err().to_string();
    assert!(refusal(&vec![b'#'; LARGEST_FILE + 1]).contains("larger than 80 MB"));
    let header = b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR\0\0\x10\x01\0\0\0\x10";
    assert!(refusal(header).contains("4097×16"));
    assert!(refusal(&header[..12]).contains("cut short"));
}

#[test]
fn an_elements_text_loses_only_the_pages_indentation() {
    assert_eq!(unindented("\n\n      ###\n    ###@#\n\n    #\n  "), "  ###\n###@#\n\n#\n");
}

#[test]
fn the_command_line_names_what_it_cannot_read() {
    assert!(
        common::refusal(&["maze", "solve", "no-such-file"], "")
            .contains("cannot read no-such-file")
    );
    assert!(
        common::refusal(&["maze", "trace", "-"], " \n")
            .contains("standard input: The file is empty.")
    );
    assert!(common::refusal(&["maze", "trace", "-", "--lang", "zh"], "").contains("文件是空的"));
    assert!(
        common::refusal(&["maze", "trace", "#v1/hanoi?discs=3"], "").contains("stepboard hanoi")
    );
    assert!(common::refusal(&["maze", "trace", "--algo", "bogo"], "").contains("dfs, ball"));
}
