//! `parlour spec`

use std::process::ExitCode;

use parlour_engine::Catalog;
use parlour_spec::command::Command;
use parlour_spec::harness::{Harness, Options};
use parlour_spec::sources::{Origin, USUAL_FOLDER};

use crate::spec::BUILT_IN;

#[derive(clap::Args)]
pub(super) struct SpecArgs {
    /// Feature files, folders or FILE:LINE [default: the built-in specification; with --watch,
    /// or in a program with its own games, ./features]
    #[arg(value_name = "PATH")]
    paths: Vec<String>,
    /// Look the paths up in the built-in specification
    #[arg(long, conflicts_with = "watch")]
    built_in: bool,
    #[command(flatten)]
    options: Options,
}

impl SpecArgs {
    /// A program with games of its own has features of its own, so it looks for those.
    pub(super) fn run(self, program: &str, catalog: &Catalog) -> ExitCode {
        let is_standard = Catalog::standard().games().eq(catalog.games());
        let Self { mut paths, built_in, options } = self;
        let (origin, rerun) = match built_in || paths.is_empty() && !options.watch && is_standard {
            true => (Origin::BuiltIn(&BUILT_IN), format!("{program} spec --built-in")),
            false => (Origin::Disk, format!("{program} spec")),
        };
        if paths.is_empty() {
            paths.push(USUAL_FOLDER.to_owned());
        }
        let (standard, harness) = (Catalog::standard(), Harness::with(options));
        let catalog = if built_in { &standard } else { catalog };
        Command { catalog, origin, paths, harness, rerun }.run()
    }
}
