//! The input is the sheet inside a sound ods or xlsx archive, whose checksums a fuzzer cannot guess.
#![no_main]

use std::io::{Cursor, Write};

use gagnant::boxes::RowReader;
use gagnant_fuzz::{accepted, budget};

const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        zip.start_file(
            *name,
            zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored),
        )
        .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn relation(kind: &str, target: &str) -> Vec<u8> {
    format!(
        r#"<Relationships><Relationship Id="r" Type="{RELATIONS}/{kind}" Target="{target}"/></Relationships>"#
    )
    .into()
}

libfuzzer_sys::fuzz_target!(|sheet: &[u8]| {
    let workbook =
        format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets><sheet name="S" r:id="r"/></sheets></workbook>"#);
    let file = if sheet.starts_with(b"<worksheet") {
        archive(&[
            ("_rels/.rels", &relation("officeDocument", "xl/workbook.xml")),
            ("xl/workbook.xml", workbook.as_bytes()),
            ("xl/_rels/workbook.xml.rels", &relation("worksheet", "worksheets/sheet1.xml")),
            ("xl/worksheets/sheet1.xml", sheet),
        ])
    } else {
        archive(&[("mimetype", b"application/vnd.oasis.opendocument.spreadsheet"), ("content.xml", sheet)])
    };
    if let Some((row, _)) = accepted(RowReader::default().read(&file[..], &budget())) {
        assert!(!row.values().is_empty());
    }
});
