//! `parlour serve`

#[derive(clap::Args)]
pub(super) struct ServeArgs {}

pub(super) fn run(_: ServeArgs) -> super::Outcome {
    Err("this build has no such command".into())
}
