//! The shapes that several answers share.

use gagnant::{Error, ErrorKind, Lang, Text};
use serde_json::{Value, json};

/// Text goes to the page in every language, so that switching needs no new call.
pub(crate) fn text(text: &Text) -> Value {
    json!({ "en": text.get(Lang::En), "fr": text.get(Lang::Fr) })
}

pub(crate) fn texts(texts: &[Text]) -> Value {
    texts.iter().map(text).collect()
}

/// `command` is what would do the work outside the page; it is only given past a limit.
pub(crate) fn failure(error: &Error, command: Option<String>) -> Value {
    let is_limit = error.kind() == ErrorKind::Limit;
    let place = error.place().map(|place| {
        let (excerpt, span) = (&place.excerpt, &place.span);
        [&excerpt[..span.start], &excerpt[span.clone()], &excerpt[span.end..]]
    });
    json!({
        "kind": if is_limit { "limit" } else { "input" },
        "message": text(error.message()),
        "hint": error.hint().map(text),
        "line": error.line(),
        "place": place,
        "command": command.filter(|_| is_limit),
    })
}
