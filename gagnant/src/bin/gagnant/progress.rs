//! The progress bar, shown on a terminal once work has lasted long enough to need one.

use std::io::{self, IsTerminal};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use gagnant::{Budget, Progress};
use indicatif::{ProgressBar, ProgressStyle};

use crate::wording::general as say;
use crate::wording::shown;

const PATIENCE: Duration = Duration::from_millis(400);

enum State {
    Idle,
    Waiting(Instant),
    Shown(ProgressBar),
}

fn state() -> MutexGuard<'static, State> {
    static STATE: Mutex<State> = Mutex::new(State::Idle);
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn attach(budget: Budget) -> Budget {
    if io::stderr().is_terminal() { budget.with_progress(show) } else { budget }
}

fn show(Progress { done, total, .. }: Progress) {
    let mut state = state();
    match &*state {
        State::Idle => *state = State::Waiting(Instant::now()),
        State::Waiting(since) if since.elapsed() < PATIENCE => {}
        State::Shown(bar) if bar.length() == total => bar.set_position(done),
        State::Waiting(_) | State::Shown(_) => {
            let template = match total {
                Some(_) => "{msg} {wide_bar} {percent:>3} % {elapsed_precise}",
                None => "{msg} {spinner} {pos} {elapsed_precise}",
            };
            let style = ProgressStyle::with_template(template).expect("the templates are valid");
            let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
            *state =
                State::Shown(bar.with_style(style).with_message(shown(say::working())).with_position(done));
        }
    }
}

/// Wipes the bar, so that something else can be written.
pub(crate) fn clear() {
    if let State::Shown(bar) = std::mem::replace(&mut *state(), State::Idle) {
        bar.finish_and_clear();
    }
}
