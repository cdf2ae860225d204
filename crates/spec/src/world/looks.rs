//! What checks ask of the game. Each question is noted, which is how the report knows what to draw,
//! and `verify` what another program's replies would bear out.

use parlour_engine::screen::{Cell, Layout};
use parlour_engine::{Screen, Status, View};

use super::journal::Seen;
use super::{GameWorld, Who};

impl GameWorld {
    /// The game as "I" see it, if it is clear who I am.
    pub(crate) fn view(&mut self) -> View {
        self.game();
        let viewer = self.setup.me.is_some().then(|| self.seat(&Who::Me)).or(self.viewer());
        self.game().view_as(viewer)
    }

    pub(crate) fn status(&mut self) -> Status {
        self.sees(Seen::Result);
        self.game().status()
    }

    pub(crate) fn history(&mut self) -> Vec<String> {
        self.sees(Seen::InPart);
        self.view().history
    }

    /// What "I" am told of the moves since my own, in a game where that is not plain to all.
    pub(crate) fn moves_told(&mut self) -> Vec<String> {
        let (viewer, mut history) = (self.viewer(), self.view().history);
        let game = self.game();
        let mine = game.movers().into_iter().rposition(|seat| Some(seat) == viewer);
        history.split_off(match game.is_private() {
            true => mine.map_or(0, |place| place + 1),
            false => history.len(),
        })
    }

    pub(crate) fn screen(&mut self) -> Screen {
        self.notes.has_looked = true;
        self.view().screen
    }

    /// The screen of a game that has this layout, and so has `what`.
    pub(crate) fn screen_with(&mut self, layout: Layout, what: &str) -> Screen {
        Some(self.screen()).filter(|own| own.layout == layout).unwrap_or_else(|| self.lacks(what))
    }

    /// What the cells of such a game hold, row by row.
    pub(crate) fn rows_with(&mut self, layout: Layout, what: &str) -> Vec<Vec<Cell>> {
        self.sees(Seen::Board);
        self.screen_with(layout, what).rows
    }

    pub(crate) fn rows(&mut self) -> Vec<Vec<Cell>> {
        self.sees(Seen::Board);
        self.screen().rows
    }

    /// Fails a step that speaks of something, such as a "keyboard", that this game does not have.
    pub(crate) fn lacks(&mut self, what: &str) -> ! {
        panic!("A game of {} has no {what}.", self.game().info().title)
    }
}
