//! `parlour book`

#[derive(clap::Args)]
pub(super) struct BookArgs {}

pub(super) fn run(_: BookArgs) -> super::Outcome {
    Err("this build has no such command".into())
}
