//! A game, named on the command line.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use parlour_engine::{Catalog, GameInfo};

/// Takes any name that the catalog does, and offers the usual ones in help and completions.
#[derive(Clone, Default)]
pub(super) struct GameNames(pub(super) Catalog);

impl TypedValueParser for GameNames {
    type Value = GameInfo;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        name: &OsStr,
    ) -> Result<GameInfo, clap::Error> {
        let catalog = self.0.clone();
        let find = move |name: String| catalog.find(&name);
        // For an unknown name, clap says what there is, and what may have been meant.
        let known =
            PossibleValuesParser::new(self.possible_values().into_iter().flatten()).try_map(find);
        self.0.find(&name.to_string_lossy()).or_else(|_| known.parse_ref(command, argument, name))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        let names: Vec<_> = self.0.games().map(|game| game.name.into()).collect();
        Some(Box::new(names.into_iter()))
    }
}
