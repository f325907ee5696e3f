//! What `check` and `audit` share when they try every row of some kind.

use std::io::Write;
use std::ops::RangeInclusive;

use clap::Args;
use gagnant::Result;
use gagnant::boxes::{Counterexample, Formula, Rows, Shape, Wanted};

use crate::context::Context;
use crate::failure::Outcome;
use crate::options::{Format, range, values};
use crate::output;
use crate::wording::{general, ideas as say, shown, solving};

#[derive(Args)]
pub(super) struct RowsArguments {
    #[arg(long, alias = "boites", value_name = shown(general::value_range()), value_parser = range, help = shown(say::help_boxes()))]
    boxes: Option<RangeInclusive<u64>>,
    #[arg(long, alias = "valeurs", requires = "boxes", value_name = shown(general::value_range()), value_parser = values, allow_hyphen_values = true, help = shown(say::help_values()))]
    values: Option<RangeInclusive<i64>>,
    #[arg(long = "where", requires = "boxes", value_name = shown(solving::value_formula()), allow_hyphen_values = true, help = shown(say::help_where()))]
    condition: Option<String>,
    #[arg(long, requires = "boxes", help = shown(say::help_all()))]
    all: bool,
}

impl RowsArguments {
    /// The rows, if `--boxes` was given.
    pub(super) fn rows(&self, shape: Shape) -> Result<Option<Rows>> {
        let Some(boxes) = &self.boxes else { return Ok(None) };
        let [least, most] = [boxes.start(), boxes.end()].map(|&end| end.try_into().unwrap_or(usize::MAX));
        let condition: Option<Formula> = self.condition.as_deref().map(str::parse).transpose()?;
        condition.iter().flat_map(Formula::notes).for_each(output::note);
        Ok(Some(Rows::new(least..=most, self.values.clone())?.with_shape(shape).with_condition(condition)))
    }

    pub(super) fn wanted(&self) -> Wanted {
        if self.all { Wanted::All } else { Wanted::First }
    }

    /// CSV holds only the list of exceptions.
    pub(super) fn formats(&self) -> &'static [Format] {
        if self.all { &[Format::Text, Format::Json, Format::Csv] } else { &[Format::Text, Format::Json] }
    }
}

/// Writes a line for each exception, as text or CSV.
pub(super) fn write_exceptions(context: &mut Context, format: Format, all: &[Counterexample]) -> Outcome {
    if format == Format::Csv {
        writeln!(context.out, "boxes,margin,row")?;
        for Counterexample { row, margin, .. } in all {
            writeln!(context.out, "{},{margin},{row}", row.values().len())?;
        }
    } else if !all.is_empty() {
        writeln!(context.out)?;
        context.out.say(&say::exceptions())?;
        let width = all.iter().map(|each| each.margin.to_string().len()).max().unwrap_or(0);
        for Counterexample { row, margin, .. } in all {
            writeln!(context.out, "  {margin:>width$}   {row}")?;
        }
    }
    Ok(())
}
