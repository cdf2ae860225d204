//! Keys in, and what a terminal of a given size then shows.

use std::sync::atomic::AtomicU64;

use parlour_engine::screen::Tone;
use parlour_engine::{Clock, Settings};
use parlour_room::Environment;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::crossterm::event::KeyCode::{Backspace, Down, Enter, Esc, F, Left, Right, Tab, Up};
use ratatui::style::Color;

use super::*;

/// From the main menu to the game; a newline is Enter.
const TIC_TAC_TOE: &str = "11nAnn\nann@example.org\n23Bob\n";
const CONNECT_FOUR: &str = "21nAnn\nann@example.org\n23Bob\n";
const WORDLE: &str = "31nAnn\nann@example.org\n";
const HANGMAN: &str = "41nAnn\nann@example.org\n";

fn environment() -> Environment {
    Environment::on("2027-01-31".parse().unwrap())
}

struct Visit {
    room: Room,
    controls: Controls,
    now: Instant,
    seconds: Arc<AtomicU64>,
}

impl Visit {
    /// In a word game the secret is "crane"; in a board game the first seat starts.
    fn to(way: &str) -> Self {
        let players = Arc::new(parlour_players::Memory::default().players());
        let seconds = Arc::new(AtomicU64::new(0));
        let time = Arc::clone(&seconds);
        let clock = Clock::new(move || Duration::from_secs(time.load(Ordering::Relaxed)));
        let mut settings = Settings::new();
        if [WORDLE, HANGMAN].contains(&way) {
            settings = settings.secret("crane");
        }
        let room = Room::open(players, Environment { clock, settings, ..environment() });
        let controls = Controls::new(room.page(), Palette::Standard);
        let mut visit = Self { room, controls, now: Instant::now(), seconds };
        visit.types(way);
        visit
    }

    fn presses(&mut self, keys: impl IntoIterator<Item = KeyCode>) -> &mut Self {
        for key in keys {
            if let Some(input) = self.controls.press(key, self.now) {
                input.apply(&mut self.room);
            }
            self.controls.turn_to(self.room.page());
        }
        self.now += Duration::from_secs(1);
        self
    }

    fn types(&mut self, text: &str) -> &mut Self {
        self.presses(text.chars().map(|c| if c == '\n' { Enter } else { KeyCode::Char(c) }))
    }

    fn buffer(&mut self, width: u16, height: u16) -> Buffer {
        self.controls.turn_to(self.room.page());
        let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
        terminal.draw(|frame| draw::page(frame, &mut self.controls)).unwrap().buffer.clone()
    }

    /// The screen's lines, with each run of spaces as one.
    fn text(&mut self, width: u16, height: u16) -> String {
        let line = |cells: &[ratatui::buffer::Cell]| {
            let line: String = cells.iter().map(|cell| cell.symbol()).collect();
            line.split_whitespace().collect::<Vec<_>>().join(" ") + "\n"
        };
        self.buffer(width, height).content.chunks(width.max(1).into()).map(line).collect()
    }

    #[track_caller]
    fn sees(&mut self, wanted: &str) -> &mut Self {
        let text = self.text(80, 24);
        assert!(text.contains(wanted), "no {wanted:?} in\n{text}");
        self
    }

    /// The letters that stand on a tone's colour, in reading order.
    fn letters_on(&mut self, tone: Tone) -> String {
        let colour = self.controls.palette.fill(tone).bg;
        let cells = self.buffer(80, 24).content.into_iter().filter(|cell| Some(cell.bg) == colour);
        cells.map(|cell| cell.symbol().trim().to_owned()).collect()
    }

    fn moves(&self) -> String {
        self.room.page().board().unwrap().view.history.join(" ")
    }
}

#[test]
fn a_menu_takes_arrows_or_numbers() {
    let mut visit = Visit::to("");
    visit.sees("▸ 1 Tic-tac-toe").presses([Up]).sees("▸ 7 Quit");
    visit.presses([Down, Down, Enter]).types("2").sees("Connect Four: the rules");
    visit.presses([Esc, Esc]).types("x").sees("\"x\" is not a choice");
}

#[test]
fn enter_straight_after_a_number_chooses_nothing_more() {
    Visit::to("").types("2\n").sees("▸ 1 Play").types("\n").sees("Have you played before?");
    assert_eq!(Visit::to(CONNECT_FOUR).types("1\n").types("\n").moves(), "1");
}

#[test]
fn enter_twice_on_the_last_move_leaves_the_result_on_show() {
    let mut visit = Visit::to(WORDLE);
    visit.types("crane\n\n\n").sees("Wordle 1/6").types("\n").sees("Chances left: 6");
    Visit::to(TIC_TAC_TOE).types("1425?").types("  ").sees("Ann (X) won!");
}

#[test]
fn a_phrase_wraps_between_its_words() {
    let mut visit = Visit::to("");
    visit.room.environment.settings = Settings::new().secret("abracadabra abracadabra");
    let text = visit.types(HANGMAN).types("abrc").text(80, 24);
    assert_eq!(text.matches("A B R A C A A B R A").count(), 2, "{text}");
}

#[test]
fn a_refused_email_stays_to_be_corrected() {
    let mut visit = Visit::to("11nAnn\nann@example\n");
    visit.sees("is not an email address").types(".org\n").sees("Welcome, Ann!");
}

#[test]
fn arrows_pass_over_taken_squares() {
    let mut visit = Visit::to(TIC_TAC_TOE);
    visit.sees(">5<").presses([Enter, Left, Enter, Up, Enter, Right, Right, Enter]);
    assert_eq!(visit.moves(), "5 4 3 8");
    assert_eq!(visit.types("u").sees("Bob (O) to move.").moves(), "5 4 3");
}

#[test]
fn a_hint_moves_the_cursor() {
    Visit::to(TIC_TAC_TOE).types("1425?").sees("Try 3.").types("\n").sees("Ann (X) won!");
}

#[test]
fn the_winning_line_is_picked_out_in_every_palette() {
    let mut visit = Visit::to(CONNECT_FOUR);
    visit.types("661122334").sees("Ann (R) won!");
    for _ in 0..3 {
        assert_eq!(visit.presses([F(2)]).text(80, 24).matches("[R]").count(), 4);
    }
}

#[test]
fn wordle_tiles_fill_as_letters_are_typed_and_colour_the_keyboard() {
    let mut visit = Visit::to(WORDLE);
    visit.types("rea1cx").presses([Backspace]).sees("│ R │ │ E │ │ A │ │ C │ │ │");
    visit.types("\n").sees("five").types("ts\n");
    assert_eq!(visit.moves(), "react");
    // The tiles, then the keys, then the legend's sample.
    assert_eq!(visit.letters_on(Tone::Yellow), "RECERCA");
    assert_eq!(visit.letters_on(Tone::Green), "AAA");
    visit.types("crane\n").sees("Ann won!").sees("Wordle 2/6").types("3").sees("2 ▇▇▇");
}

#[test]
fn a_word_that_spells_a_command_is_only_a_guess() {
    assert_eq!(Visit::to(WORDLE).types("quit\ne\n").moves(), "quite");
}

#[test]
fn hangman_ticks_drops_used_keys_and_clears() {
    let mut visit = Visit::to(HANGMAN);
    visit.types("az").sees("Misses: Z").sees("· B C D").sees("X Y ·").sees("Time 0:00");
    visit.seconds.store(65, Ordering::Relaxed);
    assert_eq!(visit.sees("Time 1:05").presses([Right, Enter]).moves(), "a z c");
    assert_eq!(visit.presses([Tab]).sees("Time 0:00").moves(), "");
}

#[test]
fn without_colour_a_cue_takes_its_place() {
    let mut visit = Visit::to(WORDLE);
    visit.types("react\n").presses([F(2)]).sees("(R) (E) [A] (C) -T-");
    visit.presses([F(2)]).sees("│(R)│ │(E)│ ║[A]║ │(C)│ │-T-│");
}

#[test]
fn every_page_is_drawn_at_every_size_and_whole_from_40_by_14() {
    let games = [
        (TIC_TAC_TOE, "14253"),
        (CONNECT_FOUR, "1212121"),
        (WORDLE, "react\ncrane\n"),
        (HANGMAN, "zcrane"),
    ];
    for (way, moves) in games {
        let mut visit = Visit::to(way);
        visit.controls.palette = Palette::None;
        // On to the statistics, the main menu, the rules, and a question that takes text.
        for keys in ["", moves, "3", "1", "2", "32", "11y"] {
            visit.types(keys);
            for (width, height) in [(0, 0), (1, 1), (3, 40), (90, 2), (12, 6), (24, 9)] {
                visit.buffer(width, height);
            }
            for (width, height) in [(40, 14), (60, 16), (80, 24), (130, 40)] {
                let text = visit.text(width, height);
                assert!(text.contains("Esc"), "{width} by {height}:\n{text}");
            }
            let cells = visit.buffer(80, 24).content;
            assert!(cells.iter().all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)));
        }
    }
    assert!(Visit::to(WORDLE).text(40, 4).contains("Please make the window bigger."));
}

/// Tic-tac-toe's house rules, set to 15, 15 and 5.
const GOMOKU: &str = "1h215\n315\n45\n71nAnn\nann@example.org\n23Bob\n";

#[test]
fn a_move_of_several_keys_waits_for_enter() {
    let mut visit = Visit::to(GOMOKU);
    visit.sees("a b c d e f g h i j k l m n o").sees("5 in a row win.");
    visit.types("22").sees("> 22_").types("5\nb2\n").presses([Right, Enter]);
    assert_eq!(visit.moves(), "225 17 19");
    assert_eq!(visit.types("u").moves(), "225 17");
}

#[test]
fn a_whole_word_is_typed_and_then_guessed() {
    let mut visit = Visit::to("");
    visit.room.environment.settings = Settings::new().secret("queue");
    visit
        .types("4h241nAnn\nann@example.org\n")
        .types("u\nqueue")
        .sees("> queue_")
        .types("\n")
        .sees("Ann won!");
}

#[test]
fn resigning_and_clearing_a_board_take_a_second_press() {
    let mut visit = Visit::to(CONNECT_FOUR);
    visit.types("4").presses([Tab]).sees("Press Tab again to clear").presses([Esc]);
    assert_eq!(visit.presses([F(3)]).sees("Press F3 again to resign").types("4").moves(), "4 4");
    assert_eq!(visit.presses([Tab, Tab]).moves(), "");
    visit.presses([F(3), F(3)]).sees("Ann resigned. Bob won!");
}

#[test]
fn the_largest_games_fit_80_by_24() {
    let frame = "2h215\n315\n71nAnn\nann@example.org\n23Bob\n";
    Visit::to(frame).types("15\n").sees("12 13 14 >15").sees("Bob (Y) to move.");
    Visit::to("3h17\n250\n41nAnn\nann@example.org\n").types("balloon\n").sees("Chances left: 49");
}

#[test]
fn letters_are_drawn_as_their_language_writes_them() {
    for (name, language, word, typed, shown) in [
        ("wordle", "he", "ילדים", "ילד", "│ │ │ │ │ ד │ │ ל │ │ י │"),
        ("wordle", "he", "ילדים", "ילדים\n", "\"םידלי\""),
        ("hangman", "he", "שלום", "של", "ל ש\n"),
        ("wordle", "tr", "ılgın", "iı", "│ İ │ │ I │"),
    ] {
        let settings = Settings::new().set("language", language).set("words", word);
        let mut visit = Visit::to("");
        visit.room = Room::for_one_game(
            parlour_engine::Catalog::standard().start(name, &settings).unwrap(),
            environment(),
        );
        visit.presses([F(9)]).types(typed).sees(shown);
    }
}

#[test]
fn a_finished_game_can_be_reviewed() {
    let mut visit = Visit::to(TIC_TAC_TOE);
    visit
        .types("14253")
        .types("5")
        .sees("2! Bob 4 drawn lost 5")
        .presses([Esc])
        .sees("Ann (X) won!");
}
