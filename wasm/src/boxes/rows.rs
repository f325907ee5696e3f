//! Rows that are pasted or dealt.

use gagnant::Result;
use gagnant::boxes::{Deal, DecimalMark, Row, RowReader};
use serde::Deserialize;
use serde_json::{Value, json};

use super::fitting;
use crate::limits::{admit_text, budget};
use crate::reply::texts;

/// What settles a paste that has two readings.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reading {
    count_first: Option<bool>,
    header: Option<bool>,
    decimal: Option<String>,
    column: Option<String>,
}

impl Reading {
    pub(crate) fn read(&self, pasted: &str) -> Result<Value> {
        let mut reader = RowReader::default();
        reader.count_first = self.count_first;
        reader.header = self.header;
        reader.decimal = self
            .decimal
            .as_ref()
            .map(|mark| if mark == "comma" { DecimalMark::Comma } else { DecimalMark::Point });
        reader.column.clone_from(&self.column);
        let (row, notes) = reader.read(admit_text(pasted)?.as_bytes(), &budget())?;
        Ok(json!({ "row": fitting(row)?.to_string(), "notes": texts(&notes) }))
    }
}

/// A random row; with `strong`, of small boxes and one that outweighs them, away from the ends.
pub(crate) fn deal(count: usize, strong: bool, seed: u64) -> Result<Row> {
    let row = fitting(Deal::new(count, 1..=if strong { 9 } else { 99 })?.row(seed))?;
    if !strong || count < 3 {
        return Ok(row);
    }
    let mut values = row.values().to_vec();
    values[fastrand::Rng::with_seed(seed).usize(1..count - 1)] = values.iter().sum::<i64>() + 1;
    Row::new(values)
}
