//! `parlour players`

#[derive(clap::Args)]
pub(super) struct PlayersArgs {}

pub(super) fn run(_: PlayersArgs) -> super::Outcome {
    Err("this build has no such command".into())
}
