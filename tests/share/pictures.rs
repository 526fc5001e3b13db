use roxmltree::Document;
use stepboard::board::{Board, KINDS, kind};
use stepboard::puzzle::Options;
use stepboard::scene::{Palette, Role};
use stepboard::share::{Animation, Film, Look, Reel, Strip};
use stepboard::source::Source;
use stepboard::text::Lang;

use crate::{HOSTILE, common, scratch};

fn look() -> Look {
    Look::new(Palette::LIGHT, Lang::En)
}

fn texts(svg: &str, tag: &str) -> Vec<String> {
    let document = Document::parse(svg).unwrap();
    let tagged = document.descendants().filter(|node| node.has_tag_name(tag));
    tagged.map(|node| node.text().unwrap_or_default().to_owned()).collect()
}

/// What a viewer shows of a GIF: each frame's delay and RGBA pixels.
fn played(gif: &[u8]) -> Vec<(u16, Vec<u8>)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(gif).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![0; width * usize::from(decoder.height()) * 4];
    let mut frames = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let row = usize::from(frame.top) + index / usize::from(frame.width);
            let col = usize::from(frame.left) + index % usize::from(frame.width);
            screen[(row * width + col) * 4..][..4].copy_from_slice(pixel);
        }
        frames.push((frame.delay, screen.clone()));
    }
    frames
}

fn render(puzzle: &str, file: &str, options: &[&str]) -> Vec<u8> {
    let path = scratch(file);
    common::stdout(&[&[puzzle, "render", "-o", &path], options].concat(), "");
    std::fs::read(path).unwrap()
}

#[test]
fn an_svg_is_described_and_the_same_in_every_run() {
    for kind in KINDS {
        let mut board = Board::new(kind);
        board.seek(3);
        let svg = look().svg(&board);
        assert!(!texts(&svg, "title")[0].is_empty());
        assert_eq!(texts(&svg, "desc"), [board.sentence().to_string()]);
        assert_eq!(render(kind.name, "same.svg", &["--step", "3"]), svg.as_bytes());
    }
}

#[test]
fn a_comparison_shows_every_board_under_its_name() {
    let mut board = Board::new(kind("maze").unwrap());
    board.configure(&Options::default().with("mode", "compare")).unwrap();
    let written = texts(&look().svg(&board), "text");
    for about in board.algorithms_shown() {
        assert!(written.contains(&about.title.0.to_owned()), "{}", about.name);
    }
}

#[test]
fn a_strip_shows_each_step_once_under_its_heading() {
    let steps = ["--steps", "0,2,9999,10000", "--title", HOSTILE];
    let svg = String::from_utf8(render("maze", "strip.svg", &steps)).unwrap();
    let mut board = Board::new(kind("maze").unwrap());
    board.seek(u64::MAX);
    let mut captions = texts(&svg, "text");
    captions.retain(|line| line.starts_with("Step "));
    assert_eq!(captions, ["Step 0", "Step 2", &format!("Step {}", board.position().step)]);
    assert_eq!(texts(&svg, "title")[0], HOSTILE);
}

#[test]
fn a_full_strip_is_no_wider_than_a_page() {
    for kind in KINDS {
        let board = Board::new(kind);
        let mut strip = Strip::new(look(), "", Strip::MOST_STEPS);
        (0..Strip::MOST_STEPS).for_each(|_| strip.add(&board));
        let svg = strip.svg();
        assert_eq!(Document::parse(&svg).unwrap().root_element().attribute("width"), Some("720"));
        assert_eq!(texts(&svg, "desc").len(), Strip::MOST_STEPS + 1);
    }
}

fn board(puzzle: &str, options: &[(&str, &str)]) -> Board {
    let options = options.iter().fold(Options::default(), |all, (name, it)| all.with(name, it));
    let mut board = Board::new(kind(puzzle).unwrap());
    board.configure(&options).unwrap();
    board.settle();
    board
}

#[test]
fn the_key_lists_the_marks_that_are_drawn_and_no_others() {
    let written =
        |step| texts(&look().svg(&board("maze", &[("algo", "bfs"), ("step", step)])), "text");
    let has = |written: &[String], meaning: &str| written.iter().any(|line| line == meaning);
    let (before, during) = (written("0"), written("9"));
    assert!(has(&before, "start") && has(&before, "goal") && !has(&before, "visited"));
    assert!(has(&during, "visited") && has(&during, "waiting") && !has(&during, "dead end"));
}

#[test]
fn the_key_of_a_large_maze_shows_its_round_marks() {
    let circles = |side: usize| {
        let rows = (".".repeat(side) + "\n").repeat(side);
        let field = Source::from_text(&rows);
        let options = Options::default().with("algo", "bfs");
        let board = Board::from_source(kind("maze").unwrap(), Some(&field), &options).unwrap();
        texts(&look().svg(&board), "circle").len()
    };
    assert_eq!([circles(20), circles(500)], [2, 2], "the start, on the board and in the key");
}

#[test]
fn every_algorithm_has_a_key() {
    for kind in KINDS {
        for about in (kind.algorithms)() {
            let mut board = Board::new(kind);
            let example = kind.examples.iter().position(|it| it.algorithm == about.name);
            board.open_example(example.unwrap_or(0)).unwrap();
            let options = Options::default().with("algo", about.name).with("mode", "watch");
            board.configure(&options).unwrap();
            board.seek(5);
            let swatches = look().svg(&board).matches(r#"<svg width="16" height="16">"#).count();
            assert!(swatches > 0 || board.run().is_err(), "{} {}", kind.name, about.name);
        }
    }
}

#[test]
fn tints_that_lie_side_by_side_differ_in_grey() {
    use Role::{DeadTint, Floor, Frontier, GoodTint, Second, Visited};
    let grey = |role| {
        let [red, green, blue, _] = Palette::LIGHT.rgba(role).to_be_bytes().map(f32::from);
        0.299 * red + 0.587 * green + 0.114 * blue
    };
    let searches: [&[Role]; 4] = [
        &[Floor, Frontier, Visited, Second],
        &[Floor, Visited, DeadTint],
        &[Floor, Frontier, GoodTint],
        &[GoodTint, DeadTint],
    ];
    for tints in searches {
        for (index, &one) in tints.iter().enumerate() {
            for &other in &tints[..index] {
                assert!((grey(one) - grey(other)).abs() >= 18.0, "{one:?} and {other:?}");
            }
        }
    }
}

#[test]
fn terrain_keeps_its_colour_under_a_search() {
    let source = stepboard::source::Source::from_text("S9G");
    let options = Options::default().with("algo", "dijkstra");
    let mut board = Board::from_source(kind("maze").unwrap(), Some(&source), &options).unwrap();
    board.seek(u64::MAX);
    let svg = look().svg(&board);
    let document = Document::parse(&svg).unwrap();
    let terrain = Palette::LIGHT.css(Role::Terrain4);
    let mut tiles = document.descendants().filter(|node| node.has_tag_name("path"));
    assert!(tiles.any(|node| node.attribute("fill") == Some(&terrain)));
}

#[test]
fn a_picture_can_have_the_stack_with_its_top_first() {
    let board = board("maze", &[("step", "3")]);
    assert!(!texts(&look().svg(&board), "text").contains(&"Stack".into()));
    let written = texts(&look().with_structure(true).svg(&board), "text");
    let stack: Vec<_> = written.iter().skip_while(|line| *line != "Stack").skip(1).collect();
    assert_eq!(stack[0], "2,2 ← top");
    assert!(stack[1].starts_with("2,1") && stack[2].starts_with("1,1"), "{stack:?}");
}

#[test]
fn a_long_title_is_written_whole() {
    let title = "Depth-first search on the classroom maze ".repeat(6);
    let lines = texts(&Strip::new(look(), &title, 1).svg(), "text");
    assert_eq!(lines.join(" "), title.trim());
}

#[test]
fn a_strip_for_print_is_a_picture_for_each_row() {
    let html = String::from_utf8(render("maze", "strip.html", &["--steps", "0-8"])).unwrap();
    let steps_in = |row: &str| row.matches(">Step ").count();
    assert_eq!(html.split("xml:lang").skip(1).map(steps_in).collect::<Vec<_>>(), [0, 3, 3, 3]);
}

#[test]
fn a_reel_by_hand_goes_through_the_moves_played() {
    for (puzzle, moves) in [("sokoban", "uur"), ("gobang", "a1 b2 a3"), ("hanoi", "AB AC BC")] {
        let mut played = board(puzzle, &[("mode", "play")]);
        if puzzle == "gobang" {
            played.configure(&Options::default().with("moves", moves)).unwrap();
        } else {
            played.open(&stepboard::source::Source::from_text(moves)).unwrap();
        }
        let mut reel = Reel::new(Board::from_link(&played.link().to_string()).unwrap());
        let mut pictures = Vec::new();
        for frame in reel.select("0-3", 9).unwrap() {
            reel.aim(frame).unwrap();
            assert_eq!(reel.board().puzzle().moves_made() as u64, frame, "{puzzle}");
            assert_eq!(reel.is_over(), frame == 3, "{puzzle}");
            pictures.push(reel.board().scene(&Default::default()));
        }
        assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]), "{puzzle}");
        assert_eq!(reel.board().link(), played.link(), "{puzzle}");
    }
}

#[test]
fn a_reel_in_predict_has_the_steps_asked_for() {
    for kind in KINDS {
        let mut reel = Reel::new(board(kind.name, &[("mode", "predict")]));
        for step in reel.select("0-4", 9).unwrap() {
            reel.aim(step).unwrap();
            while reel.work() {}
            assert_eq!(
                look().svg(reel.board()),
                look().svg(&board(kind.name, &[("step", &step.to_string())]))
            );
        }
    }
}

#[test]
fn a_comparisons_table_names_algorithms_as_the_list_does() {
    let board = board("maze", &[("mode", "compare")]);
    let stepboard::panel::Body::Table { head, .. } = &board.frame().panels[0].body else {
        panic!("the comparison is a table");
    };
    assert_eq!(head[1].to_string(), "Depth-first search, with a stack");
}

#[test]
fn a_films_frames_are_all_one_size() {
    for kind in KINDS {
        for example in 0..kind.examples.len() {
            let (mut board, mut film) = (Board::new(kind), Film::new(look()));
            board.open_example(example).unwrap();
            let sizes = [0, 1, 9].map(|step| {
                board.seek(step);
                let svg = film.frame(&board);
                let document = Document::parse(&svg).unwrap();
                document.root_element().attribute("viewBox").unwrap().to_owned()
            });
            assert!(sizes.iter().all(|size| *size == sizes[0]), "{}: {sizes:?}", kind.name);
        }
    }
}

#[test]
fn a_gif_keeps_flat_colours_exact_and_pauses_at_its_end() {
    let [white, blue, black] = [[255; 4], [0, 0x72, 0xb2, 255], [0, 0, 0, 255]];
    let frames = [[black; 6], [black, black, blue, white, black, black], [blue; 6], [blue; 6]];
    let mut animation = Animation::new(2, 3, 250).unwrap();
    frames.iter().for_each(|frame| animation.add(frame.as_flattened()).unwrap());
    assert!(animation.add(&white).is_err());
    let expected = [25, 25, 25, 200].into_iter().zip(frames.map(|frame| frame.concat()));
    assert_eq!(played(&animation.finish().unwrap()), expected.collect::<Vec<_>>());
}

#[test]
fn a_gif_of_more_colours_than_it_holds_takes_the_nearest() {
    let ramp = (0..1024u32).flat_map(|at| [(at / 4) as u8, (at % 4 * 4) as u8, 9, 255]);
    let ramp: Vec<u8> = ramp.chain([[200, 3, 3, 255]; 1024].concat()).collect();
    let mut animation = Animation::new(64, 32, 100).unwrap();
    animation.add(&ramp).unwrap();
    let shown = &played(&animation.finish().unwrap())[0].1;
    assert_eq!(shown[4096..], ramp[4096..]);
    assert!(shown.iter().zip(&ramp).all(|(shown, meant)| shown.abs_diff(*meant) <= 8));
}

#[test]
fn render_writes_a_gif_with_a_frame_a_step() {
    let frames = played(&render("maze", "run.gif", &["--steps", "2-5", "--delay", "300"]));
    assert_eq!(frames.iter().map(|frame| frame.0).collect::<Vec<_>>(), [30, 30, 30, 200]);
    assert!(frames.windows(2).all(|pair| pair[0].1 != pair[1].1));
}

#[test]
fn render_writes_a_png() {
    let png = render("maze", "step.png", &["--step", "4"]);
    let reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
    assert!(reader.info().width > 720);
}

#[test]
fn a_large_maze_is_a_small_picture_with_its_walls_where_they_are() {
    for side in [1001, 3163] {
        let row = |wall: usize| "#".repeat(wall) + &".".repeat(side - wall) + "\n";
        let maze = (0..side).map(|at| row(if at < side / 2 { side / 2 } else { 0 }));
        let file = scratch("large.txt");
        std::fs::write(&file, maze.collect::<String>()).unwrap();
        let svg = String::from_utf8(render("maze", "large.svg", &[&file])).unwrap();
        assert!(svg.len() < 100_000 && texts(&svg, "image").len() == 1);

        let png = render("maze", "large.png", &[&file]);
        let mut reader = png::Decoder::new(std::io::Cursor::new(png)).read_info().unwrap();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        let width = reader.next_frame(&mut pixels).unwrap().width as usize;
        let colour = |(x, y): (usize, usize)| {
            let pixel = y * width / 100 * width + x * width / 100;
            u32::from_be_bytes(pixels.as_chunks().0[pixel])
        };
        let (wall, floor) = (Palette::LIGHT.rgba(Role::Wall), Palette::LIGHT.rgba(Role::Floor));
        let places = [(10, 10), (45, 45), (55, 45), (45, 55), (90, 85)];
        assert_eq!(places.map(colour), [wall, wall, floor, floor, floor]);
    }
}

#[test]
fn render_refuses_what_it_cannot_draw_and_writes_nothing() {
    let (strip, unknown) = (scratch("refused.svg"), scratch("refused.bmp"));
    let too_many = common::refusal(&["maze", "render", "--steps", "0-99", "-o", &strip], "");
    assert!(too_many.contains("more than 24 steps"), "{too_many}");
    assert!(
        common::refusal(&["maze", "render", "-o", &unknown], "").contains(".svg, .png or .gif")
    );
    assert!(![strip, unknown].iter().any(|path| std::path::Path::new(path).exists()));
}

#[test]
fn the_manuals_commands_run() {
    let manual = include_str!("../../docs/embedding.md");
    let commands: Vec<&str> =
        manual.lines().filter_map(|line| line.strip_prefix("stepboard ")).collect();
    assert!(!commands.is_empty());
    for command in commands {
        // Every second piece was between quotes, and is one argument.
        let pieces = command.split('"').enumerate();
        let arguments = pieces.flat_map(|(index, piece)| match index % 2 {
            0 => piece.split_whitespace().collect(),
            _ => vec![piece],
        });
        let mut process = std::process::Command::new(env!("CARGO_BIN_EXE_stepboard"));
        let output =
            process.args(arguments).current_dir(env!("CARGO_TARGET_TMPDIR")).output().unwrap();
        assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    }
}
