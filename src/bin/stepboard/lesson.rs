//! `lesson` builds a Markdown lesson into a page, a SCORM package or a worksheet.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use stepboard::lesson::{Lesson, Script};
use stepboard::source::Source;

use crate::{input, output};

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("product").required(true).multiple(true)))]
pub struct Arguments {
    /// The lesson: CommonMark with `stepboard` blocks
    file: String,
    /// Write one offline page (.html) or a SCORM package (.zip)
    #[arg(short, long, value_name = "OUT", group = "product")]
    output: Option<PathBuf>,
    /// Write the printed form with its key, as HTML
    #[arg(long, value_name = "FILE", group = "product")]
    worksheet: Option<PathBuf>,
    /// A file of student ids for the worksheet, one a line
    #[arg(long, value_name = "FILE", requires = "worksheet")]
    students: Option<String>,
    /// The app, which a page holds
    #[arg(long, value_name = "FILE", default_value = "dist/stepboard.js")]
    app: PathBuf,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let (lesson, lang) = (open(&arguments.file)?, output::lang());
    if let Some(path) = &arguments.output {
        let script = std::fs::read_to_string(&arguments.app).with_context(|| {
            let app = arguments.app.display();
            format!("cannot read the app from {app}; give --app, or use `npx stepboard lesson`, which has it")
        })?;
        let built = match path
            .extension()
            .and_then(|it| it.to_str())
            .map(str::to_ascii_lowercase)
            .as_deref()
        {
            Some("html" | "htm") => lesson.page(Script::Inside(&script), lang)?.into_bytes(),
            Some("zip") => lesson.scorm_package(&script, lang)?,
            _ => bail!("{} should end in .html or .zip", path.display()),
        };
        write(path, &built)?;
    }
    if let Some(path) = &arguments.worksheet {
        let students = input::students(arguments.students.as_deref())?;
        let students: Vec<&str> = students.iter().map(String::as_str).collect();
        write(path, lesson.worksheet(&students, lang)?.as_bytes())?;
    }
    Ok(())
}

pub fn open(file: &str) -> Result<Lesson> {
    let bytes = input::read(file)?;
    let lesson = Source::from_bytes(&bytes).and_then(|source| Lesson::read(&source.text));
    lesson.with_context(|| input::name_of(file).to_owned())
}

pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}
