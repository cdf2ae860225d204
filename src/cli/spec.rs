//! `parlour spec`

use parlour_engine::Catalog;
use parlour_spec::command::{Command, serving};
use parlour_spec::harness::{Harness, Options};
use parlour_spec::sources::{Origin, USUAL_FOLDER};

use super::Outcome;
use super::built_in::BUILT_IN;

#[derive(clap::Args)]
pub(super) struct SpecArgs {
    /// Feature files, folders or FILE:LINE [default: the built-in specification; with --watch,
    /// or in a program with its own games, ./features]
    #[arg(value_name = "PATH")]
    paths: Vec<String>,
    /// Look the paths up in the built-in specification
    #[arg(long, conflicts_with = "watch")]
    built_in: bool,
    /// Serve the rule book on 127.0.0.1, where each scenario can be changed and tried
    #[arg(long, conflicts_with_all = ["list", "steps", "report", "watch"])]
    serve: bool,
    /// With --serve, the port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 8081, value_name = "N", requires = "serve")]
    port: u16,
    #[command(flatten)]
    options: Options,
}

impl SpecArgs {
    /// A program with games of its own has features of its own, so it looks for those.
    pub(super) fn run(self, program: &str, catalog: &Catalog) -> Outcome {
        let Self { mut paths, built_in, serve: is_served, port, options } = self;
        let flag = built_in.then(|| "--built-in".to_owned());
        let serve = serving(program, &Vec::from_iter(flag.into_iter().chain(paths.clone())));
        let is_implied = paths.is_empty() && !options.watch && catalog.is_standard();
        let (origin, rerun) = match built_in || is_implied {
            true => (Origin::BuiltIn(&BUILT_IN), format!("{program} spec --built-in")),
            false => (Origin::Disk, format!("{program} spec")),
        };
        if paths.is_empty() {
            paths.push(USUAL_FOLDER.to_owned());
        }
        let (standard, harness) = (Catalog::standard(), Harness::with(options));
        let catalog = if built_in { &standard } else { catalog };
        let command = Command { catalog, origin, paths, harness, rerun, serve };
        if is_served { serve_book(&command, port) } else { Ok(command.run()) }
    }
}

#[cfg(feature = "live")]
fn serve_book(command: &Command<'_>, port: u16) -> Outcome {
    parlour_live::serve(command, port).map(|()| std::process::ExitCode::SUCCESS)
}

#[cfg(not(feature = "live"))]
fn serve_book(_: &Command<'_>, _: u16) -> Outcome {
    Err("--serve needs parlour's cargo feature \"live\", which this program was built without."
        .into())
}
