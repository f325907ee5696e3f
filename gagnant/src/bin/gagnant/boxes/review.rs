//! `gagnant boxes review`.

use std::path::PathBuf;

use gagnant::boxes::{Game, Review, Shape, Winner};
use gagnant::internal::Grouped;
use gagnant::play::Record;

use crate::context::Context;
use crate::failure::Outcome;
use crate::options::Format;
use crate::playing::{self, screen::Screen};
use crate::wording::{general, play as say, shown};

const MOST_VALUES_WRITTEN: usize = 100;

#[derive(clap::Args)]
#[command(about = shown(say::about_boxes_review()), after_help = shown(say::examples_boxes_review()))]
pub(crate) struct Arguments {
    #[arg(value_name = shown(general::value_file()), help = shown(say::help_record()))]
    file: PathBuf,
}

pub(super) fn run(arguments: Arguments, context: &mut Context) -> Outcome {
    let format = context.format(&[Format::Text, Format::Json])?;
    let Record { game, players, .. } = playing::read_record::<Game>(&arguments.file)?;
    let review = game.review(&context.budget)?;
    playing::write_review(&review, lines, &players, format, &mut context.out)
}

pub(super) fn lines(review: &Review, screen: Screen) -> Vec<String> {
    let mut values: Vec<String> = review.row.iter().take(MOST_VALUES_WRITTEN).map(i64::to_string).collect();
    values.extend((review.row.len() > MOST_VALUES_WRITTEN).then(|| "…".to_owned()));
    let row = say::verbatim(values.join(" "));
    let start = if review.shape == Shape::Circle { say::in_a_circle(row) } else { row };
    let outlook = match review.winning.player() {
        Some(winner) => say::best_play_wins_by(say::side(winner), Grouped(review.margin.abs())),
        None => say::best_play_draws(),
    };
    let mut lines = screen.paragraph(0, &say::review_start(start, outlook));
    let headings = [
        say::column_number(),
        say::column_player(),
        say::column_place(),
        say::column_value(),
        say::verbatim(""),
        say::column_winning(),
    ];
    let mut rows = vec![(headings.map(shown).to_vec(), None)];
    for (reviewed, number) in review.moves.iter().zip(1_u64..) {
        let mistake = reviewed.mistake.as_ref();
        let lead = |winner| say::side_by(say::side(winner), Grouped(reviewed.margin.abs()));
        let cells = vec![
            number.to_string(),
            shown(say::side(reviewed.player)),
            reviewed.place.to_string(),
            reviewed.value.to_string(),
            mistake.map_or("", |mistake| if mistake.thrown_away.is_some() { "??" } else { "?" }).to_owned(),
            shown(reviewed.winning.player().map_or_else(say::nobody, lead)),
        ];
        rows.push((cells, mistake.map(|mistake| mistake.explain())));
    }
    lines.push(String::new());
    lines.extend(screen.table(&rows, &[0, 2, 3]));
    lines.push(String::new());
    let [first, second] = review.totals;
    let result = match review.winner.map(Winner::player) {
        None => say::not_finished(),
        Some(None) => say::drawn_at(Grouped(first)),
        Some(Some(winner)) => {
            say::won_by(say::side(winner), Grouped(first.max(second)), Grouped(first.min(second)))
        }
    };
    lines.extend(screen.paragraph(0, &say::sentences(result, review.summary())));
    lines
}
