//! Where a visitor goes after logging in.

use parlour_engine::{Catalog, GameInfo};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Deserialize;

use super::match_path;
use crate::token::is_token;

const STATISTICS: &str = "statistics";
const PLAY: &str = "play-";
const IN_QUERY: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// The name of one of our pages, and never an address: a link cannot send anybody elsewhere.
#[derive(Clone, Default, Deserialize)]
pub(super) struct Back(String);

impl Back {
    pub(super) fn to_match(id: &str) -> Self {
        Self(id.to_owned())
    }

    pub(super) fn to_setup(game: &GameInfo) -> Self {
        Self(format!("{PLAY}{}", game.name))
    }

    pub(super) fn to_statistics() -> Self {
        Self(STATISTICS.to_owned())
    }

    /// The link to a page that leads back here.
    pub(super) fn through(&self, path: &str) -> String {
        let name = utf8_percent_encode(&self.0, IN_QUERY);
        if self.0.is_empty() { path.to_owned() } else { format!("{path}?back={name}") }
    }

    pub(super) fn name(&self) -> &str {
        &self.0
    }

    /// The front page, unless the name is one of ours.
    pub(super) fn path(&self, catalog: &Catalog) -> String {
        match self.0.strip_prefix(PLAY).and_then(|name| catalog.find(name).ok()) {
            Some(game) => format!("/play/{}", game.name),
            None if is_token(&self.0) => match_path(&self.0),
            None if self.0 == STATISTICS => format!("/{STATISTICS}"),
            None => "/".to_owned(),
        }
    }
}
