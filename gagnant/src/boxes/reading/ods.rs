//! The cells of an OpenDocument spreadsheet.
//!
//! Libraries expand repeated cells into a dense range before a limit can be applied; a few hundred
//! bytes can so claim gigabytes. Here an empty cell costs nothing, however often it is repeated.

use std::io::BufRead;

use quick_xml::Reader;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::number::is_blank;
use super::workbook::{Book, Typed, damaged};
use crate::Result;

#[derive(Default)]
struct OpenCell {
    column: u32,
    repeats: u32,
    number: Option<f64>,
    /// It is neither a number nor words.
    is_other: bool,
    text: String,
}

impl OpenCell {
    fn new(tag: &BytesStart<'_>, column: u32) -> Result<Self> {
        let kind = attribute(tag, "value-type")?.unwrap_or_default();
        let number =
            attribute(tag, "value")?.filter(|_| ["float", "currency", "percentage"].contains(&&kind[..]));
        let number = number.map(|text| text.parse().map_err(|_| damaged())).transpose()?;
        let mut text = attribute(tag, "string-value")?.unwrap_or_default();
        let is_other = match &kind[..] {
            "date" | "time" | "boolean" => true,
            "" => attribute(tag, "formula")?.inspect(|formula| text.clone_from(formula)).is_some(),
            _ => false,
        };
        Ok(Self { column, repeats: repeats(tag, "number-columns-repeated")?, number, is_other, text })
    }

    fn value(&self) -> Option<Typed<'_>> {
        match self.number {
            Some(number) => Some(Typed::Number(number)),
            None if self.is_other => Some(Typed::Other(&self.text)),
            None => (!self.text.chars().all(is_blank)).then_some(Typed::Text(&self.text)),
        }
    }
}

pub(super) fn read(content: impl BufRead, book: &mut Book<'_>) -> Result<()> {
    let mut xml = Reader::from_reader(content);
    xml.config_mut().expand_empty_elements = true;
    let (mut buffer, mut skipped) = (Vec::new(), Vec::new());
    let (mut row, mut rows, mut column, mut is_wanted) = (0_u32, 1, 0_u32, false);
    let (mut cell, mut cells): (Option<OpenCell>, Vec<OpenCell>) = (None, Vec::new());
    let (mut has_text, mut is_whole) = (false, false);
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(|_| damaged())? {
            Event::Start(tag) => match (tag.local_name().as_ref(), &mut cell) {
                ("table", None) => {
                    (row, is_wanted) = (0, book.open_sheet(&attribute(&tag, "name")?.unwrap_or_default())?)
                }
                ("table-row", None) => (rows, column) = (repeats(&tag, "number-rows-repeated")?, 0),
                ("table-cell" | "covered-table-cell", None) => {
                    let opened = cell.insert(OpenCell::new(&tag, column)?);
                    (column, has_text) = (column.saturating_add(opened.repeats), !opened.text.is_empty());
                }
                ("p" | "s" | "tab" | "line-break", Some(cell)) => cell.text.push(' '),
                ("span" | "a", Some(_)) => {}
                // Comments and drawings are not the cell's text, and changes hold old cells.
                (_, Some(_)) | ("tracked-changes" | "shapes" | "dde-links", None) => {
                    xml.read_to_end_into(tag.name(), &mut skipped).map_err(|_| damaged())?;
                }
                _ => {}
            },
            Event::Text(text) if !has_text => cell.iter_mut().for_each(|cell| cell.text += &text),
            Event::GeneralRef(name) if !has_text => {
                let reference = format!("&{};", &*name);
                cell.iter_mut().for_each(|cell| cell.text += &unescape(&reference).unwrap_or("?".into()));
            }
            Event::End(tag) => match tag.local_name().as_ref() {
                "table-cell" | "covered-table-cell" => {
                    cells.extend(cell.take().filter(|cell| is_wanted && cell.value().is_some()))
                }
                "table-row" => {
                    for cell in cells.drain(..) {
                        let value = cell.value().expect("empty cells are not kept");
                        for down in 0..rows {
                            for across in 0..cell.repeats {
                                book.add(
                                    row.saturating_add(down),
                                    cell.column.saturating_add(across),
                                    value,
                                )?;
                            }
                        }
                    }
                    row = row.saturating_add(rows);
                }
                "spreadsheet" => is_whole = true,
                _ => {}
            },
            Event::Eof if is_whole => return Ok(()),
            Event::Eof => return Err(damaged()),
            _ => {}
        }
    }
}

/// The first attribute with this name, whatever its prefix.
fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<Option<String>> {
    for attribute in tag.attributes().with_checks(false) {
        let attribute = attribute.map_err(|_| damaged())?;
        if attribute.key.local_name().as_ref() == name {
            return Ok(Some(unescape(&attribute.value).map_err(|_| damaged())?.into_owned()));
        }
    }
    Ok(None)
}

fn repeats(tag: &BytesStart<'_>, name: &str) -> Result<u32> {
    attribute(tag, name)?
        .map_or(Ok(1), |text| text.parse().ok().filter(|&count| count > 0).ok_or_else(damaged))
}
