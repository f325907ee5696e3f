//! `gagnant boxes solve`.

use std::io::Write;
use std::path::PathBuf;

use gagnant::boxes::{self, Row, Shape, Solution, State, Winner, Worth};
use gagnant::internal::{Grouped, nouns};
use serde::Serialize;

use super::arguments::RowArguments;
use super::moves;
use crate::batch;
use crate::columns;
use crate::context::Context;
use crate::failure::Outcome;
use crate::options::Format;
use crate::wording::{boxes as say, general, shown};

/// Of a larger circle, the text shows only the best openings.
const MOST_OPENINGS_SHOWN: usize = 60;

#[derive(clap::Args)]
#[command(about = shown(say::about_solve()), after_help = shown(say::examples_solve()))]
pub(crate) struct Arguments {
    #[arg(long, help = shown(say::help_line()))]
    line: bool,
    #[arg(long, value_name = shown(general::value_file()), conflicts_with_all = ["row", "file"], help = shown(say::help_batch()))]
    batch: Option<PathBuf>,
    #[command(flatten)]
    row: RowArguments,
}

#[derive(Serialize)]
struct Answer {
    #[serde(flatten)]
    solution: Solution,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<Vec<usize>>,
    /// The row as it was read, shortened.
    #[serde(skip)]
    row: String,
}

pub(super) fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    let format = context.format(&[Format::Text, Format::Json, Format::Csv])?;
    let write_header = |context: &mut Context| match format {
        Format::Csv => writeln!(
            context.out,
            "boxes,winner,margin,first,second{}",
            if arguments.line { ",line" } else { "" }
        ),
        _ => Ok(()),
    };
    if let Some(path) = &arguments.batch {
        write_header(context)?;
        let reader = arguments.row.reader();
        return batch::run(context, path, format, |context, text| {
            // A value takes at least two bytes of text, and eight in a list that may be half empty.
            context.budget.admit(8.0 * text.len() as f64)?;
            let row = reader.read_values(text)?.with_shape(arguments.row.shape());
            let answer = answer(&row, arguments.line, context)?;
            write(context, format, &answer, write_briefly)
        });
    }
    let streamed = if arguments.line { None } else { arguments.row.solve_file(&context.budget)? };
    if let Some((solution, row)) = streamed {
        write_header(context)?;
        write(context, format, &Answer { solution, line: None, row }, write_fully)?;
        return Ok(());
    }
    let row = arguments.row.row(&context.budget)?;
    let answer = answer(&row, arguments.line, context)?;
    write_header(context)?;
    write(context, format, &answer, write_fully)?;
    if let (Format::Text, Some(line)) = (format, &answer.line) {
        writeln!(context.out)?;
        context.out.say(&say::best_game())?;
        moves::write(context, &row, line)?;
    }
    Ok(())
}

fn answer(row: &Row, with_line: bool, context: &Context) -> gagnant::Result<Answer> {
    let solution = boxes::solve(row, &context.budget)?;
    let line = with_line.then(|| boxes::best_line(&State::new(row.clone()), &context.budget)).transpose()?;
    Ok(Answer { solution, line, row: row.shortened() })
}

fn write(
    context: &mut Context,
    format: Format,
    answer: &Answer,
    as_text: fn(&mut Context, &Answer) -> Outcome,
) -> Outcome {
    let Solution { boxes, score, .. } = answer.solution;
    match format {
        Format::Json => Ok(context.out.json(answer)?),
        Format::Csv => {
            write!(
                context.out,
                "{boxes},{},{},{},{}",
                score.winner().name(),
                score.margin(),
                score.first,
                score.second
            )?;
            end_with_line(context, ",", answer)
        }
        _ => as_text(context, answer),
    }
}

fn write_briefly(context: &mut Context, answer: &Answer) -> Outcome {
    write!(context.out, "{}", shown(answer.solution.score.verdict()))?;
    end_with_line(context, &format!(" {} ", shown(say::order_taken())), answer)
}

fn end_with_line(context: &mut Context, before: &str, answer: &Answer) -> Outcome {
    for (index, place) in answer.line.iter().flatten().enumerate() {
        write!(context.out, "{}{place}", if index == 0 { before } else { " " })?;
    }
    Ok(writeln!(context.out)?)
}

fn write_fully(context: &mut Context, Answer { solution, row, .. }: &Answer) -> Outcome {
    let boxes = nouns::boxes(solution.boxes as u64);
    let heading = if solution.shape == Shape::Circle { say::circle_solved } else { say::line_solved };
    context.out.say(&heading(boxes))?;
    context.out.say(&say::row_as_read(row))?;
    context.out.say(&solution.score.verdict())?;
    writeln!(context.out)?;

    let mut openings = solution.openings.clone();
    if openings.len() > MOST_OPENINGS_SHOWN {
        openings.sort_by_key(|worth| -worth.margin);
        openings.truncate(10);
    }
    let header = [say::column_opening(), say::column_value(), say::column_margin(), say::column_result()];
    let describe = |worth: &Worth| {
        let result = match Winner::of_margin(worth.margin) {
            Winner::First => say::wins(),
            Winner::Second => say::loses(),
            Winner::Draw => say::draws(),
        };
        let result = if worth.margin == solution.score.margin() { say::and_is_best(result) } else { result };
        let margin = if worth.margin == 0 { "0".to_owned() } else { format!("{:+}", worth.margin) };
        vec![shown(say::box_at(worth.place)), worth.value.to_string(), margin, shown(result)]
    };
    let lines: Vec<Vec<String>> =
        [header.map(shown).to_vec()].into_iter().chain(openings.iter().map(describe)).collect();
    columns::write(&mut context.out, &lines)?;
    if openings.len() < solution.openings.len() {
        context.out.say(&say::best_openings_only(Grouped(solution.openings.len())))?;
    }
    writeln!(context.out)?;
    Ok(solution.guarantees().iter().try_for_each(|sentence| context.out.say(sentence))?)
}
