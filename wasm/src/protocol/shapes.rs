/// Declares types that have one shape in Rust, in JSON and in TypeScript, and that the crate may use.
macro_rules! shapes {
    ($($(#[$meta:meta])* $sort:ident $name:ident $(<$generic:ident>)? { $($body:tt)* })*) => {
        $(shapes!(@$sort $(#[$meta])* $name $(<$generic>)? { $($body)* });)*
    };
    (@struct $(#[$meta:meta])* $name:ident { $($(#[$about:meta])* $field:ident: $kind:ty),* $(,)? }) => {
        shapes!(@item #[serde(rename_all = "camelCase")] $(#[$meta])*
            pub(crate) struct $name { $($(#[$about])* pub(crate) $field: $kind),* });
    };
    (@enum $(#[$meta:meta])* $name:ident $($rest:tt)*) => {
        shapes!(@item #[serde(rename_all = "camelCase")] $(#[$meta])* pub(crate) enum $name $($rest)*);
    };
    (@item $($item:tt)*) => {
        #[derive(Debug, Clone, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(export_to = "protocol.ts"))]
        $($item)*
    };
}

pub(crate) use shapes;
