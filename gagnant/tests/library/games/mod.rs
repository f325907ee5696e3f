//! Games in progress: the computer, reviews, records and Soluna.

mod babylon;
mod boxes;
mod records;
mod soluna;
