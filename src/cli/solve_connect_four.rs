//! `parlour solve connect-four`

#[derive(clap::Args)]
pub(super) struct SolveArgs {}

pub(super) fn run(_: SolveArgs) -> super::Outcome {
    Err("this build has no such command".into())
}
