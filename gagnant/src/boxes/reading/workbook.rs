//! The sheet to read in an xlsx or ods workbook, within limits on what it unpacks to.

use std::io::{self, Cursor, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::book::{Archive, Book, Sheet, damaged, past};
use super::grid::{Grid, listed, numbers, quote};
use super::options::RowReader;
use super::words::same_name;
use super::{ods, xlsx};
use crate::wording::fragments::Bytes;
use crate::wording::rows as say;
use crate::{Budget, Error, Result, Text};

/// A full column of a million rows unpacks to about 50 MB as xlsx, and 200 MB as ods.
const MOST_UNPACKED: u64 = 512 << 20;

/// The cells of the sheet, and a note on the sheets passed over.
pub(super) fn grid(bytes: &[u8], reader: &RowReader, budget: &Budget) -> Result<(Grid, Option<Text>)> {
    let mut archive = Archive::new(Cursor::new(bytes)).map_err(|_| damaged())?;
    check_unpacked_size(&mut archive, budget)?;
    let mut book = Book::new(reader, budget);
    let read = if archive.index_for_name("content.xml").is_some() { ods::read } else { xlsx::read };
    catch_unwind(AssertUnwindSafe(|| read(&archive, &mut book))).map_err(|_| damaged())??;
    let sheets = &book.sheets;
    let those = |is: &dyn Fn(&Sheet) -> bool| Vec::from_iter((0..sheets.len()).filter(|&at| is(&sheets[at])));
    let names = |indices: &[usize]| listed(indices.iter().map(|&at| quote(&sheets[at].name)));
    let (all, mut used) = (those(&|_| true), those(&|sheet| !sheet.cells.is_empty()));
    let numeric = |hidden: bool| those(&|sheet| numbers(&sheet.cells) > 0 && sheet.is_hidden == hidden);
    let numbered = |name: &str| all.iter().copied().filter(|at| name.parse() == Ok(at + 1)).collect();
    let choices = match &reader.sheet {
        Some(name) => [those(&|it| it.name == *name), those(&|it| same_name(&it.name, name)), numbered(name)],
        None => [numeric(false), numeric(true), used.iter().take(1).copied().collect()],
    };
    let refuse = |message, hint| Err(Error::input(message).with_hint(hint));
    let chosen = match (choices.iter().find(|found| !found.is_empty()).map(Vec::as_slice), &reader.sheet) {
        (Some(&[only]), _) => only,
        (Some(several), _) => return refuse(say::several_sheets(names(several)), say::choose_sheet()),
        (None, Some(name)) => return refuse(say::no_such_sheet(&quote(name)), say::the_sheets(names(&all))),
        (None, None) => return refuse(say::no_boxes(), say::row_form()),
    };
    used.retain(|&at| at != chosen && reader.sheet.is_none());
    let note = (!used.is_empty()).then(|| say::passed_sheets(names(&[chosen]), names(&used)));
    Ok((book.sheets.swap_remove(chosen).grid(), note))
}

/// Unpacks everything once, since the sizes that an archive declares may be false.
fn check_unpacked_size(archive: &mut Archive<'_>, budget: &Budget) -> Result<()> {
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|_| damaged())?;
        let declared = entry.size();
        if declared > MOST_UNPACKED - unpacked {
            return past(say::unpacks_too_far(Bytes(MOST_UNPACKED as f64)));
        }
        // One text may be held twice while it is parsed, and empty shared texts cost more than their bytes.
        budget.admit(3.0 * declared as f64)?;
        if io::copy(&mut entry.take(declared + 1), &mut io::sink()).ok() != Some(declared) {
            return Err(damaged());
        }
        unpacked += declared;
        budget.check()?;
    }
    Ok(())
}
