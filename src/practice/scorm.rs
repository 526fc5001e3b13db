//! An exercise as a SCORM 1.2 package with one SCO.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::Exercise;
use crate::scene::escape;
use crate::text::Lang;

impl Exercise {
    /// The zip that a course platform imports. `page` is the exercise as one HTML file.
    pub fn scorm_package(&self, page: &str, lang: Lang) -> Vec<u8> {
        package(self.id(), &self.heading().get(lang), page)
    }
}

/// The zip of a package whose one SCO is `page`.
pub(crate) fn package(id: u32, title: &str, page: &str) -> Vec<u8> {
    let title = escape(title);
    let manifest = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="stepboard-{id:08x}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="course"><organization identifier="course"><title>{title}</title>
<item identifier="exercise" identifierref="page"><title>{title}</title></item>
</organization></organizations>
<resources><resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html"><file href="index.html"/></resource></resources>
</manifest>
"#
    );
    archive(&[("imsmanifest.xml", &manifest), ("index.html", page)])
        .expect("two small files can be zipped in memory")
}

/// The files are stored as they are, since most of the page is compressed already.
fn archive(files: &[(&str, &str)]) -> ZipResult<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(content.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
