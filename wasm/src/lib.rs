//! The calls that the web page makes to the library: a request in JSON, and a reply in JSON.
//!
//! The page's side of them is `web/src/engine/protocol.ts`. This crate adds only what the library
//! has no notion of: where each stack stands on the table, the page's limits, and links.

mod babylon;
mod boxes;
mod limits;
mod link;
mod reply;
mod request;
mod setup;
mod wording;

pub use link::Link;
use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one request with `{"answer": …}` or `{"failure": …}`.
#[wasm_bindgen]
pub fn call(request: &str) -> String {
    let outcome = match serde_json::from_str::<request::Request>(request) {
        Ok(request) => request.answer().map_err(|error| reply::failure(&error, request.command())),
        Err(cause) => {
            Err(reply::failure(&gagnant::Error::input(wording::bad_request(cause.to_string())), None))
        }
    };
    match outcome {
        Ok(answer) => serde_json::json!({ "answer": answer }),
        Err(failure) => serde_json::json!({ "failure": failure }),
    }
    .to_string()
}
