//! The program's own text, help included, in each language. One file an area.

pub(crate) mod atlas;
pub(crate) mod boxes;
pub(crate) mod conjectures;
pub(crate) mod explaining;
pub(crate) mod families;
pub(crate) mod general;
pub(crate) mod ideas;
pub(crate) mod play;
pub(crate) mod reasons;
pub(crate) mod solving;

/// A text in the language of this run.
pub(crate) fn shown(text: gagnant::Text) -> String {
    text.get(crate::language::current()).to_owned()
}
