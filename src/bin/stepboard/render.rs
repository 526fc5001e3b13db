//! `render`: a step as a picture, or several as a strip or an animation.

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use resvg::{tiny_skia, usvg};
use serde_json::json;
use stepboard::board::Board;
use stepboard::scene::Palette;
use stepboard::share::{Animation, Film, Look, Reel, Strip, title};

use crate::input::{Input, Named};
use crate::{output, shared};

/// The steps that a GIF shows when none are named, after its first.
const DEFAULT_STEPS: u64 = 100;

#[derive(clap::Args)]
pub struct Arguments<P: Named> {
    #[command(flatten)]
    input: Input<P>,
    /// The step to draw; a GIF starts there and shows up to 100 more
    #[arg(long, value_name = "N")]
    step: Option<String>,
    /// Several steps, such as 0,5,10-20 or 0-1000/50: a GIF's frames, or else a strip to print
    #[arg(long, value_name = "LIST", conflicts_with = "step")]
    steps: Option<String>,
    /// The file to write: .svg, .png or .gif, or .html for a strip that breaks into pages
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// The colours
    #[arg(long, value_parser = ["light", "dark"], default_value = "light")]
    theme: String,
    /// The milliseconds between a GIF's frames
    #[arg(long, value_name = "MS", default_value_t = 500, value_parser = clap::value_parser!(u16).range(20..))]
    delay: u16,
    /// A strip's heading
    #[arg(long, value_name = "TEXT", requires = "steps")]
    title: Option<String>,
    /// Draw the stack, the queue or the list beside the board
    #[arg(long)]
    structure: bool,
}

pub fn run<P: Named>(arguments: &Arguments<P>) -> Result<()> {
    let Arguments { input, step, steps, output: path, .. } = arguments;
    let palette = if arguments.theme == "dark" { Palette::DARK } else { Palette::LIGHT };
    let look = Look::new(palette, output::lang()).with_structure(arguments.structure);
    let open = || shared::open_at(input, step.as_deref());
    let sheet = |steps: &str| strip(open()?, steps, look.clone(), arguments.title.as_deref());
    let still = || -> Result<String> {
        match steps.as_deref() {
            Some(steps) => Ok(sheet(steps)?.svg()),
            None => Ok(look.svg(&open()?)),
        }
    };
    let bytes = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("svg") => still()?.into_bytes(),
        Some("png") => rasterise(&still()?, &fonts(), 2.0)?.encode_png()?,
        Some("gif") => gif(open()?, steps.as_deref(), look.clone(), arguments.delay)?,
        Some("html") => sheet(steps.as_deref().context("a strip needs --steps")?)?.html().into(),
        _ => bail!(
            "{}: the name must end in .svg, .png or .gif, or for a strip .html",
            path.display()
        ),
    };
    std::fs::write(path, &bytes).with_context(|| format!("cannot write {}", path.display()))?;
    if input.json {
        output::line(json!({ "file": path.to_string_lossy(), "bytes": bytes.len() }))?;
    }
    Ok(())
}

/// Shows the board at each of `steps`. Those past the end of the run show its end, once.
fn visit(reel: &mut Reel, steps: &[u64], mut show: impl FnMut(&Board) -> Result<()>) -> Result<()> {
    for &step in steps {
        reel.aim(step)?;
        while reel.work() {}
        show(reel.board())?;
        if reel.is_over() {
            break;
        }
    }
    Ok(())
}

fn strip(board: Board, steps: &str, look: Look, heading: Option<&str>) -> Result<Strip> {
    let heading = heading.map_or_else(|| title(&board).get(output::lang()), str::to_owned);
    let mut reel = Reel::new(board);
    let steps = reel.select(steps, Strip::MOST_STEPS)?;
    let mut strip = Strip::new(look, &heading, steps.len());
    visit(&mut reel, &steps, |board| {
        strip.add(board);
        Ok(())
    })?;
    Ok(strip)
}

fn gif(board: Board, steps: Option<&str>, look: Look, delay: u16) -> Result<Vec<u8>> {
    let first = board.position().step;
    let usual = format!("{first}-{}", first.saturating_add(DEFAULT_STEPS));
    let mut reel = Reel::new(board);
    let steps = reel.select(steps.unwrap_or(&usual), Animation::MOST_FRAMES)?;
    let (mut film, fonts) = (Film::new(look), fonts());
    let mut animation = None;
    visit(&mut reel, &steps, |board| {
        let pixels = rasterise(&film.frame(board), &fonts, 1.0)?;
        let (width, height) = (pixels.width().try_into()?, pixels.height().try_into()?);
        let started = animation.take().map_or_else(|| Animation::new(width, height, delay), Ok)?;
        Ok(animation.insert(started).add(pixels.data())?)
    })?;
    Ok(animation.context("no step was chosen")?.finish()?)
}

fn fonts() -> usvg::Options<'static> {
    let mut options = usvg::Options::default();
    options.fontdb_mut().load_system_fonts();
    options
}

fn rasterise(svg: &str, fonts: &usvg::Options, scale: f32) -> Result<tiny_skia::Pixmap> {
    let tree = usvg::Tree::from_str(svg, fonts)?;
    let size = tree.size().to_int_size().scale_by(scale);
    let pixmap = size.and_then(|size| tiny_skia::Pixmap::new(size.width(), size.height()));
    let mut pixmap = pixmap.context("the picture is empty")?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}
