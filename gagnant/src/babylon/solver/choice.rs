//! Which method answers a question, decided from estimates alone.

use super::Method;
use crate::budget::Cost;

/// When a guess looks cheaper than a sure method, it gets this share of that method's time.
const TRIAL_SHARE: f64 = 0.25;
/// A guess this short replaces a faster method that does not fit.
const SHORT_SECONDS: f64 = 5.0;

/// A method that can answer the question. One that cannot makes no offer.
#[derive(Debug, Clone, Copy)]
pub(super) struct Offer {
    pub(super) method: Method,
    pub(super) cost: Cost,
    pub(super) footing: Footing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Footing {
    /// The cost may be far from the truth, either way.
    Guess,
    /// The cost is known in advance.
    Sure,
    /// It is taken if it fits, and later offers are not even estimated.
    Wanted,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Plan {
    /// What is tried first, and for how many seconds.
    pub(super) trial: Option<(Offer, f64)>,
    /// What then runs to the end.
    pub(super) last: Offer,
}

/// The plan within `allowed`, or else the cost to refuse: that of the fastest method, which tells
/// what would make the work possible. There must be an offer.
pub(super) fn choose(offers: impl IntoIterator<Item = Offer>, allowed: Cost) -> Result<Plan, Cost> {
    let mut by_time = Vec::new();
    for offer in offers {
        if offer.footing == Footing::Wanted && offer.cost.fits(allowed) {
            return Ok(Plan { trial: None, last: offer });
        }
        by_time.push(offer);
    }
    by_time.sort_by(|a, b| a.cost.seconds.total_cmp(&b.cost.seconds));
    let fastest = by_time[0];
    let mut fitting = by_time.iter().copied().filter(|offer| offer.cost.fits(allowed));
    if let Some(last) = fitting.clone().find(|offer| offer.footing != Footing::Guess) {
        let is_worth_trying = fastest.footing == Footing::Guess && fastest.cost.seconds < last.cost.seconds;
        return Ok(Plan {
            trial: is_worth_trying.then_some((fastest, TRIAL_SHARE * last.cost.seconds)),
            last,
        });
    }
    let last = fitting.find(|offer| offer.cost.seconds <= SHORT_SECONDS.max(fastest.cost.seconds));
    last.map(|last| Plan { trial: None, last }).ok_or(fastest.cost)
}

#[cfg(test)]
mod tests {
    use super::Footing::{Guess, Sure, Wanted};
    use super::Method::{Search, Sweep};
    use super::*;

    #[test]
    fn the_plan_follows_from_costs_and_budget() {
        let offer =
            |method, footing, seconds, bytes| Offer { method, footing, cost: Cost { seconds, bytes } };
        let sweep = |seconds, bytes| offer(Sweep, Sure, seconds, bytes);
        let search = |seconds, bytes| offer(Search, Guess, seconds, bytes);
        // The seconds of trial and the last method, or the bytes that the refusal names.
        for (offers, expected) in [
            (vec![sweep(8.0, 10.0), search(9.0, 10.0)], Ok((None, Sweep))),
            (vec![sweep(8.0, 10.0), search(8.0, 10.0)], Ok((None, Sweep))),
            (vec![sweep(8.0, 10.0), search(1.0, 10.0)], Ok((Some(2.0), Sweep))),
            (vec![sweep(8.0, 10.0), search(1.0, 500.0)], Ok((Some(2.0), Sweep))),
            (vec![offer(Sweep, Wanted, 0.5, 10.0), search(0.1, 10.0)], Ok((None, Sweep))),
            (vec![offer(Sweep, Wanted, 0.5, 200.0), search(0.1, 10.0)], Ok((None, Search))),
            (vec![sweep(1.0, 200.0), search(4.0, 10.0)], Ok((None, Search))),
            (vec![sweep(1.0, 200.0), search(6.0, 10.0)], Err(200.0)),
            (vec![sweep(90.0, 200.0), search(60.0, 10.0)], Ok((None, Search))),
            (vec![sweep(900.0, 10.0), search(60.0, 10.0)], Ok((None, Search))),
            (vec![sweep(90.0, 200.0), search(60.0, 300.0)], Err(300.0)),
            (vec![search(60.0, 10.0)], Ok((None, Search))),
            (vec![search(900.0, 10.0)], Err(10.0)),
            (vec![sweep(1.0, 200.0), sweep(40.0, 10.0), search(20.0, 10.0)], Ok((None, Sweep))),
        ] {
            let plan = choose(offers.clone(), Cost { seconds: 100.0, bytes: 100.0 });
            let found = plan.map(|plan| (plan.trial.map(|(_, seconds)| seconds), plan.last.method));
            assert_eq!(found.map_err(|cost| cost.bytes), expected, "{offers:?}");
        }
    }
}
