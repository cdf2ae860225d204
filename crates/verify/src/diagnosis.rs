//! A cause's name, the rule that it breaks, and what the program's author may have overlooked.

use parlour_engine::Game;
use parlour_engine::games::{Hangman, Wordle};
use parlour_engine::wording::capitalised;
use parlour_spec::document::{Document, Kind, Section};

use super::cause::Cause;
use super::circumstance::{Circumstance, Shape};
use super::compare::Symptom;
use super::trace::{CHANCES, HARD};

/// The rules about each thing that can go wrong, by words of their names. The first that the game has is the one.
mod rules {
    pub(super) type Names = &'static [&'static str];

    pub(super) const WIN: Names =
        &["or diagonal wins", "in a line win,", "the sixth can still win", "every blank wins"];
    pub(super) const FALSE_WIN: Names =
        &["or diagonal wins", "in a line win,", "does not wrap round", "every blank wins"];
    pub(super) const END: Names =
        &["without a line is a draw", "There are six guesses", "as many chances as"];
    pub(super) const CHANCES: Names = &["A player gets 1 to 50", "change the number of chances"];
    pub(super) const OPENING: Names =
        &["The grid starts empty", "seven columns of six", "shows as blanks"];
    pub(super) const BOARD: Names =
        &["Positions are 1 to 9", "A disc falls", "A letter is green", "A right letter fills"];
    pub(super) const REPEATS: Names = &["Yellows go left to right", "A right letter fills"];
    pub(super) const TURN: Names = &["The players alternate"];
    pub(super) const REFUSAL: Names = &["A refusal changes nothing"];
    pub(super) const OVER: Names = &["A finished game takes no more"];
    pub(super) const USED: Names = &["marked only once", "A full column", "chosen only once"];
    pub(super) const EMPTY: Names = &["Typing nothing is refused"];
    pub(super) const NO_MOVE: Names =
        &["Anything but a whole number", "Anything but one letter", "The checks are: length"];
    pub(super) const GREENS: Names = &["Greens stay in place"];
    pub(super) const COUNTS: Names = &["at least as often"];
    pub(super) const LENIENT: Names = &["A yellow may stay"];
    pub(super) const AGAIN: Names = &["Repeating a guess is allowed"];
    pub(super) const NONE: Names = &[];

    #[cfg(test)]
    pub(super) const ALL: [Names; 17] = [
        CHANCES, WIN, FALSE_WIN, END, OPENING, BOARD, REPEATS, TURN, REFUSAL, OVER, USED, EMPTY,
        NO_MOVE, GREENS, COUNTS, LENIENT, AGAIN,
    ];
}

const UNSUPPORTED: &str = r#"answer `new` with {"ok":false,"code":"unsupported"}"#;

impl<'a> Cause<'a> {
    /// "Connect Four: a win on a diagonal is missed"
    pub(super) fn name(&self) -> String {
        format!("{}: {}", capitalised(self.example.trace.game.title), self.diagnosis().0)
    }

    /// The rule that is broken, and its file: of those that speak of this, one whose scenario shows it,
    /// else the first. For an option, that of the scenario which tried it.
    pub(super) fn rule(&self, documents: &'a [Document]) -> Option<(&'a Document, &'a Section)> {
        let game = self.example.trace.game.name;
        let applies = |document: &&Document| {
            document.path.contains(game) || document.path.contains("every-game")
        };
        let all = documents.iter().filter(applies);
        let all: Vec<_> = all
            .flat_map(|file| file.feature.all(Kind::Rule).map(move |rule| (file, rule)))
            .collect();
        let names = self.diagnosis().1.iter();
        let named: Vec<_> = names
            .filter_map(|words| all.iter().find(|(_, rule)| rule.name.contains(words)))
            .collect();
        let is_shown = |rule: &Section| {
            self.cases.iter().filter_map(|case| case.rule).any(|own| std::ptr::eq(own, rule))
        };
        let origin = self.origin.filter(|_| self.symptom.is_none() && self.is_repeatable);
        let named =
            named.iter().find(|(_, rule)| is_shown(rule)).or(named.first()).map(|found| **found);
        named.or_else(|| Some((origin?.document, origin?.rule?)))
    }

    fn has(&self, circumstance: Circumstance) -> bool {
        self.needs.contains(&circumstance)
    }

    fn has_chances(&self) -> bool {
        self.example.trace.options.contains_key(CHANCES)
    }

    /// Whether the program's board has other rows or other signs than a board can have.
    fn is_misshapen(&self) -> bool {
        let (ours, game) = (&self.example.disputed().standing.board, self.example.trace.game);
        let is_sign = |sign: char| sign == '.' || game.seat(&sign.to_string()).is_some();
        let fits = |(ours, theirs): (&String, &String)| {
            ours.len() == theirs.len() && theirs.chars().all(is_sign)
        };
        self.example.theirs.board.as_ref().is_some_and(|theirs| {
            theirs.len() != ours.len()
                || !game.marks.is_empty() && !ours.iter().zip(theirs).all(fits)
        })
    }

    fn is_hard(&self) -> bool {
        self.example.trace.options.contains_key(HARD)
    }

    fn diagnosis(&self) -> (String, rules::Names) {
        use Circumstance as With;
        let game = self.example.trace.game;
        let last = if game == Wordle::INFO {
            "guess"
        } else if game == Hangman::INFO {
            "chance"
        } else {
            "cell"
        };
        let end = if self.has_chances() { rules::CHANCES } else { rules::END };
        let (name, rules) = match (self.symptom, self.needs.first()) {
            _ if !self.is_repeatable => {
                ("a game depends on an earlier one, or on chance", rules::NONE)
            }
            (None, Some(With::Option(key))) => {
                return (format!("a game with `{key}` goes differently"), rules::NONE);
            }
            (None, Some(With::Size)) => ("a board of another size goes differently", rules::NONE),
            (None, Some(With::Spelling)) => {
                ("a word with more than the letters a to z goes differently", rules::NONE)
            }
            (None, _) => ("a refusal changes the game", rules::REFUSAL),
            (Some(Symptom::WillNotStart), _) => ("the game does not start", rules::NONE),
            (Some(Symptom::Opening), _) => ("the game starts differently", rules::OPENING),
            (Some(Symptom::Accepts(code)), _) => self.acceptance(code),
            (Some(Symptom::Refuses), _) if self.has(With::SameGuess) => {
                ("the same guess again is refused", rules::AGAIN)
            }
            (Some(Symptom::Refuses), _) if self.is_hard() => {
                ("hard mode refuses too much", rules::LENIENT)
            }
            (Some(Symptom::Refuses), _) => ("a legal move is refused", rules::NONE),
            (Some(Symptom::Code), _) => ("a refusal has another code", rules::NONE),
            (Some(Symptom::Board), _) if self.has(With::RepeatedLetter) => {
                ("a repeated letter is shown wrongly", rules::REPEATS)
            }
            (Some(Symptom::Board), _) => ("a move leaves another board", rules::BOARD),
            (Some(Symptom::MissedWin), _) if self.has(With::LastChance) => {
                return (format!("a win with the last {last} is missed"), rules::WIN);
            }
            (Some(Symptom::MissedWin), need) => match need {
                Some(With::LongRun) => ("a run longer than needed does not win", rules::WIN),
                Some(With::Middle) => {
                    ("a line that is finished in its middle is missed", rules::WIN)
                }
                Some(With::RepeatedLetter) => {
                    ("a word with a repeated letter is not won", rules::WIN)
                }
                Some(With::Line(Shape::Row)) => ("a win in a row is missed", rules::WIN),
                Some(With::Line(Shape::Column)) => ("a win in a column is missed", rules::WIN),
                Some(With::Line(Shape::Diagonal)) => ("a win on a diagonal is missed", rules::WIN),
                _ => ("a win is missed", rules::WIN),
            },
            (Some(Symptom::FalseWin), _) => ("a win is seen where there is none", rules::FALSE_WIN),
            (Some(Symptom::Ending), _) => {
                match (self.example.disputed().standing.status, self.example.theirs.status) {
                    ("playing", _) => ("the game ends too soon", end),
                    (_, Some("playing")) => ("the game does not end when it should", end),
                    _ => ("the game has another result", end),
                }
            }
            (Some(Symptom::Winner), _) => ("the winner is wrong", rules::WIN),
            (Some(Symptom::Turn), _) => ("the wrong player is to move", rules::TURN),
        };
        (name.to_owned(), rules)
    }

    fn acceptance(&self, code: &str) -> (&'static str, rules::Names) {
        let is_green = self
            .example
            .disputed()
            .refusal
            .as_ref()
            .is_some_and(|refusal| refusal.field("place").is_some());
        match code {
            "game-over" => ("play goes on after the end", rules::OVER),
            "taken" => ("a position that is taken is accepted", rules::USED),
            "column-full" => ("a full column takes another disc", rules::USED),
            "already-guessed" => ("the same guess again is accepted", rules::USED),
            "empty" => ("empty text is accepted", rules::EMPTY),
            "not-a-number" => ("text that is no whole number is accepted", rules::NO_MOVE),
            "out-of-range" => ("a move off the board is accepted", rules::NO_MOVE),
            "wrong-length" => ("a guess of the wrong length is accepted", rules::NO_MOVE),
            "not-a-letter" => {
                ("something that is not a letter of the game is accepted", rules::NO_MOVE)
            }
            "not-a-word" => ("a guess that is not in the word list is accepted", rules::NO_MOVE),
            "hard-mode" if is_green => ("hard mode lets a green move", rules::GREENS),
            "hard-mode" => ("hard mode lets a letter be dropped", rules::COUNTS),
            _ => ("an illegal move is accepted", rules::NONE),
        }
    }

    /// Where the difference may be no fault of the game, but of its adapter or of the command.
    pub(super) fn advice(&self) -> Option<String> {
        let game = self.example.trace.game;
        Some(match self.symptom {
            _ if !self.is_repeatable => {
                "Asked again, or started afresh, the program answered otherwise. Each `new` must \
                 forget the game before it, and leave nothing to chance."
                    .to_owned()
            }
            None if !self.needs.iter().eq([&Circumstance::Refusal]) => {
                format!("If the program does not offer this, {UNSUPPORTED}.")
            }
            Some(Symptom::Accepts("hard-mode")) if self.has(Circumstance::HardMode) => {
                format!("If the program has no hard mode, {UNSUPPORTED} when it has `hard`.")
            }
            Some(Symptom::Opening | Symptom::Board) if self.is_misshapen() => format!(
                "`board` is a string for each row, as parlour has it here. If the program plays \
                 another game or size, name its games before `--`, give the size with --set, or \
                 {UNSUPPORTED}."
            ),
            Some(Symptom::WillNotStart | Symptom::Opening) => format!(
                "If the program does not play {}, name its games before `--`, or {UNSUPPORTED}. \
                 If it has house rules, give them with --set.",
                game.title
            ),
            Some(Symptom::Refuses)
                if game == Wordle::INFO && self.needs.is_empty() && !self.is_hard() =>
            {
                "The program is to accept the request's `words`. If it keeps its own list, give \
                 that with --set words=FILE."
                    .to_owned()
            }
            Some(Symptom::Ending) if game.marks.is_empty() && !self.has_chances() => {
                "If the program always allows the same number of chances, give it with --set \
                 chances=N."
                    .to_owned()
            }
            Some(Symptom::Code) => format!(
                "parlour's reason: {} If the program has codes of its own, leave `code` out.",
                self.example.disputed().refusal.as_ref()?
            ),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_spec::sources::{Origin, Sources};

    #[test]
    fn every_rule_that_is_named_is_in_the_specification() {
        let documents =
            Sources::gather(Origin::Disk, &["../../features".to_owned()]).unwrap().documents;
        let names: Vec<&str> = documents
            .iter()
            .flat_map(|document| document.feature.all(Kind::Rule))
            .map(|rule| &*rule.name)
            .collect();
        let unknown = rules::ALL
            .concat()
            .into_iter()
            .filter(|words| !names.iter().any(|name| name.contains(words)));
        assert_eq!(unknown.collect::<Vec<_>>(), [] as [&str; 0]);
    }
}
