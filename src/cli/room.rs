//! `parlour `

#[derive(clap::Args)]
pub(super) struct RoomArgs {}

pub(super) fn run(_: RoomArgs) -> super::Outcome {
    Err("this build has no such command".into())
}

#[derive(clap::Args)]
pub(super) struct FaceArgs {
    /// Use plain lines, even on a terminal
    #[arg(long)]
    pub(super) plain: bool,
}

pub(super) fn play_full_screen(mut game: Box<dyn crate::AnyMatch>, _: &FaceArgs) -> super::Outcome {
    crate::terminal::play(&mut *game, std::io::stdin().lock(), std::io::stdout())?;
    Ok(std::process::ExitCode::SUCCESS)
}
