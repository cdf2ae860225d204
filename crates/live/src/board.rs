//! The last board of a scenario, on which a click makes a move.

use maud::{Markup, html};
use parlour_engine::screen::{Cell, Layout, Screen};
use parlour_html::{board, board_of, cell_class, direction, key_rows, language};
use parlour_spec::report::tally;

pub(crate) fn playable(screen: &Screen) -> Markup {
    let cell = |y: usize, x: usize, cell: &Cell| match screen.layout {
        // The whole of a column takes a click, and its top cell takes the keyboard.
        Layout::Discs => button(cell, screen.rows[0][x].input.as_ref(), y == 0),
        _ => button(cell, cell.input.as_ref(), true),
    };
    let has_letters = matches!(screen.layout, Layout::Tiles | Layout::Blanks);
    html! {
        (board_of(screen, "group", cell))
        (tally(screen))
        @if has_letters {
            div.board.tiles.keys dir=[direction(screen)] lang=[language(screen)] role="group" aria-label="Keyboard"
                data-length=[screen.move_length] {
                @for row in key_rows(&screen.keys) {
                    p { @for key in row { (button(key, key.input.as_ref(), true)) } }
                }
            }
        } @else {
            @for key in screen.keys.iter().filter(|key| key.input.is_some()) {
                button.action type="button" value=[&key.input] { (key.text) }
            }
        }
        form.typed {
            input name="move" aria-label=(screen.prompt) placeholder="Click, or type a move" autocomplete="off"
                autocapitalize="none" spellcheck="false";
            button.action { "Play" }
        }
    }
}

/// The board on the computer's turn.
pub(crate) fn waiting(screen: &Screen) -> Markup {
    html! { (board(screen)) (tally(screen)) button.action type="button" value="go" { "Let the computer move" } }
}

fn button(cell: &Cell, input: Option<&String>, takes_focus: bool) -> Markup {
    html! {
        @if let Some(input) = input {
            button type="button" class=[cell_class(cell)] value=(input) aria-label={ "Play " (input) }
                tabindex=[(!takes_focus).then_some(-1)] { (cell.text) }
        } @else {
            i class=[cell_class(cell)] { (cell.text) }
        }
    }
}
