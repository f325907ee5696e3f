//! What joins phrases into longer ones.

use super::fragments::Fragment;
use crate::{Text, phrases};

phrases! {
    nothing() { en: "", fr: "" }
    verbatim(words: impl Fragment) { en: "{words}", fr: "{words}" }
    comma(one: Text, other: Text) { en: "{one}, {other}", fr: "{one}, {other}" }
    sentences(one: Text, other: Text) { en: "{one} {other}", fr: "{one} {other}" }
    lines(one: Text, other: Text) { en: "{one}\n{other}", fr: "{one}\n{other}" }
    with_remark(words: Text, remark: Text) { en: "{words} ({remark})", fr: "{words} ({remark})" }
}
