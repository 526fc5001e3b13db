//! Lessons: reading them, building them and marking them as homework.

use stepboard::board::Board;
use stepboard::lesson::{Lesson, Script};
use stepboard::practice::{Exercise, Homework, Marking};
use stepboard::text::Lang;

use crate::common;

const LESSON: &str = r#"# A queue *finds* the way

```stepboard
id="ripple" puzzle="maze" algo=bfs
#######
#S..#G#
#.#...#
#######
```

By [step 4](#ripple?step=4) the ripple has split in two.

```stepboard
puzzle="maze" algo="bfs" task="predict" questions="5" personal
```

~~~stepboard
puzzle=“hanoi” discs='2' task="solve" title="Two “discs”"
~~~
"#;

fn page(text: &str) -> String {
    Lesson::read(text).unwrap().page(Script::At("stepboard.js"), Lang::En).unwrap()
}

fn attribute<'a>(page: &'a str, name: &str) -> &'a str {
    page.split_once(name).unwrap().1.split('"').nth(1).unwrap()
}

/// A code with the first `count` questions answered rightly.
fn code(exercise: &Exercise, student: &str, count: usize) -> String {
    let mut attempt = exercise.attempt(student).unwrap();
    for _ in 0..count {
        let answer = attempt.quiz().map(|quiz| quiz.question().unwrap().answer.clone());
        attempt.answer(answer.as_deref().unwrap_or("AB AC BC")).unwrap();
    }
    attempt.code()
}

#[test]
fn a_phrase_carries_the_link_to_its_step() {
    let page = page(LESSON);
    assert!(page.contains("<title>A queue finds the way</title>"));
    let [board, driven] = ["id=\"ripple\" link=", "data-link="]
        .map(|name| Board::from_link(attribute(&page, name)).unwrap());
    assert_eq!((board.algorithm(), board.position().step, driven.position().step), ("bfs", 0, 4));
    assert_eq!(board.export("text").unwrap(), driven.export("text").unwrap());
    assert_eq!(Lesson::read(LESSON).unwrap().exercises().last().unwrap().title(), "Two “discs”");
}

#[test]
fn raw_html_stays_text_and_no_link_runs_a_script() {
    let page = page(
        "# <b>x</b>\n\n<script>alert(1)</script>\n\na <img src=x onerror=alert(1)> <step-board>\n\n\
         [a](javascript:alert(1)) [b](JAVA&#x0A;SCRIPT:x) [c](data:text/html,x) <vbscript:x> \
         [d](https://example.edu/\"onclick=x) [e](next.md) <li@example.edu>",
    );
    let body = page.split_once("<main>").unwrap().1.split_once("</main>").unwrap().0;
    let tags: Vec<&str> =
        body.split('<').skip(1).map(|tag| tag.split_once('>').unwrap().0).collect();
    let unusual: Vec<&str> = tags
        .into_iter()
        .filter(|tag| !["h1", "p", "a"].contains(&tag.trim_start_matches('/')))
        .collect();
    let links = ["https://example.edu/&quot;onclick=x", "next.html", "mailto:li@example.edu"];
    assert_eq!(unusual, links.map(|link| format!("a href=\"{link}\"")));
    assert!(body.contains("&lt;script&gt;alert(1)"));
}

#[test]
fn a_fault_is_refused_with_its_line() {
    let board = |inside: &str| format!("# T\n\n```stepboard\n{inside}\n```\n");
    let many = "```stepboard\npuzzle=hanoi\n```\n".repeat(101);
    for (text, line, cause) in [
        (board("puzzle=\"maze\" algo=\"bsf\""), 4, "“algo” cannot be “bsf”"),
        (board("puzzle=\"maze"), 4, "never closed"),
        (board("#####\n#S.G#"), 4, "first line holds its attributes"),
        (board("puzzle=hanoi questions=3"), 4, "belongs to an exercise"),
        (board("puzzle=hanoi src=a.txt"), 4, "no “src”"),
        (board("puzzle=hanoi\n\ndiscs: 3\npegs: 9"), 7, "“pegs” cannot be “9”"),
        (board("id=a") + &board("id=a"), 9, "Another board has the id"),
        (board("task=predict") + &board("task=predict"), 9, "stands above too"),
        (board("id=a") + "\nSee [it](#b?step=1).", 7, "No board has the id “b”"),
        (board("id=a") + "\nSee [it](#a?step=soon).", 7, "“step” cannot be “soon”"),
        ("![x](https://example.edu/x.png)".to_owned(), 1, "data: address"),
        (many, 302, "up to 100 boards"),
    ] {
        let error = Lesson::read(&text).err().expect(cause);
        assert!(error.to_string().contains(cause), "{error}");
        assert_eq!(error.line(), Some(line), "{error}");
    }
}

#[test]
fn the_worksheet_has_every_board_and_a_key_for_each_student() {
    let sheets = Lesson::read(LESSON).unwrap().worksheet(&["s1", "s2"], Lang::En).unwrap();
    assert_eq!(sheets.matches("<svg").count(), 6);
    assert_eq!(sheets.matches("<h1>Key · s").count(), 2);
    assert!(sheets.contains("AB AC BC") && !sheets.contains("step-board"));
}

#[test]
fn homework_has_a_row_for_each_student_and_a_column_for_each_part() {
    let lesson = Lesson::read(LESSON).unwrap();
    let [maze, hanoi] = lesson.exercises().collect::<Vec<_>>()[..] else { panic!() };
    let mut homework = Homework::new(lesson.exercises());
    for (file, codes) in [
        ("early", [code(maze, "Ёж", 2), code(hanoi, "Ёж", 0)].join("\n")),
        ("late", [code(maze, "ёж", 5), code(hanoi, "ёж", 1)].join("\n")),
        ("half", code(maze, "li", 3)),
        ("blank", "Dear teacher".to_owned()),
    ] {
        homework.add(file, codes.as_bytes());
    }
    let row = |row: &Vec<String>| [&row[..5], &row[8..]].concat().join(",");
    assert_eq!(
        homework.table(Lang::En).iter().map(row).collect::<Vec<_>>(),
        [
            "student,status,score,total,percent,part1,part2",
            "Ёж,marked,6,6,100,5,1",
            "li,marked,3,6,50,3,",
            ",damaged,,,,,"
        ]
    );
}

#[test]
fn a_finished_hand_in_outranks_a_partial_one_and_survives_quoted_printable_mail() {
    let lesson = Lesson::read(LESSON).unwrap();
    let (maze, mut marking) = (lesson.exercises().next().unwrap(), Marking::default());
    let finished = code(maze, "ÉLISE", 5);
    let mailed = format!("Here: S=\r\n{}=\r\n{}=20\r\n", &finished[1..20], &finished[20..]);
    marking.add(maze, "early", code(maze, "élise", 2).as_bytes());
    marking.add(maze, "mail", mailed.as_bytes());
    let rows: Vec<String> =
        marking.table(Lang::En)[1..].iter().map(|row| row[1..3].join(",")).collect();
    assert_eq!(rows, ["duplicate,2", "marked,5"]);
}

#[test]
fn the_command_line_builds_a_lesson_and_marks_it_or_its_links() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("lesson");
    std::fs::create_dir_all(&folder).unwrap();
    let path = |name: &str| folder.join(name).to_string_lossy().into_owned();
    let lesson = Lesson::read(LESSON).unwrap();
    let links: Vec<String> =
        lesson.exercises().map(|it| format!("https://example.edu/{}", it.link())).collect();
    let codes: Vec<String> = lesson.exercises().map(|it| code(it, "li", 1)).collect();
    let script = "(function stepboardScript(){})();";
    for (name, text) in [("a.md", LESSON), ("app.js", script), ("links", &links.join("\n"))] {
        std::fs::write(path(name), text).unwrap();
    }
    for built in ["a.html", "a.zip"] {
        common::stdout(
            &["lesson", &path("a.md"), "-o", &path(built), "--app", &path("app.js")],
            "",
        );
    }
    let mut zip = zip::ZipArchive::new(std::fs::File::open(path("a.zip")).unwrap()).unwrap();
    let packed = std::io::read_to_string(zip.by_name("index.html").unwrap()).unwrap();
    assert_eq!(packed, std::fs::read_to_string(path("a.html")).unwrap());

    for given in [&[path("a.md")][..], &[path("a.html")], &[path("links")], &links] {
        let args: Vec<&str> =
            ["mark"].into_iter().chain(given.iter().map(String::as_str)).chain(["-"]).collect();
        let rows = common::json(&args, codes.join("\n"));
        assert_eq!((rows.len(), &rows[0]["part1"], &rows[0]["part2"]), (1, &1.into(), &1.into()));
    }
    let refusal = common::refusal(&["mark", &links[0], "#v1/maze?algo=bfs", "-"], "");
    assert!(refusal.contains("not to an exercise"), "{refusal}");
}

#[test]
fn the_course_has_the_same_boards_and_phrases_in_both_languages() {
    let course = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("lessons");
    let links = |path: std::path::PathBuf| {
        let text = std::fs::read_to_string(&path).unwrap();
        let lesson = Lesson::read(&text).unwrap_or_else(|why| panic!("{path:?}: {why}"));
        let page = lesson.page(Script::At(""), Lang::En).unwrap();
        let links =
            page.split("link=\"").skip(1).map(|rest| rest.split('"').next().unwrap().to_owned());
        (lesson.exercises().count(), links.collect::<Vec<_>>())
    };
    let translated: Vec<_> =
        course.join("zh").read_dir().unwrap().map(|it| it.unwrap().file_name()).collect();
    assert_eq!(translated.len(), course.read_dir().unwrap().count() - 1);
    for name in translated {
        let english = links(course.join(&name));
        assert_eq!(english, links(course.join("zh").join(&name)), "{name:?}");
        assert_eq!(english.0, usize::from(name != "index.md"), "{name:?} ends with one check");
    }
}

#[test]
fn the_figures_that_the_course_quotes_are_the_lengths_of_its_runs() {
    for (lesson, figures) in [
        (
            include_str!("../../lessons/4-guessing.md"),
            &["needs 123", "finds 12 moves", "settles for 14"][..],
        ),
        (include_str!("../../lessons/6-positions.md"), &["3,508", "834", "711", "240"]),
        (include_str!("../../lessons/8-games.md"), &["168 steps", "114", "66"]),
    ] {
        let page = page(lesson);
        for figure in figures {
            let before = page.split_once(&format!("\">{figure}</a>")).unwrap().0;
            let link: stepboard::link::Link = before.rsplit('"').next().unwrap().parse().unwrap();
            let mut board = Board::from_link(&link.to_string()).unwrap();
            board.seek(u64::MAX);
            assert_eq!(
                link.options.get("step"),
                Some(&*board.position().step.to_string()),
                "{figure}"
            );
        }
    }
}
