//! `parlour engine`: many open matches, and all that can be asked of them.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, Write};

use parlour_engine::wording::quoted;
use parlour_engine::{AnyMatch, Catalog, Clock, Seat};

use super::request::unreadable;
use super::{Action, NewMatch, Problem, Reply, Request, act, json_lines, settle};

const MOST_MATCHES: usize = 100_000;
/// The word lists of all open matches together. In memory they take about twenty times this.
const LISTS_MIB: usize = 32;
/// A save of this many bytes holds no list to speak of.
const SMALL_SAVE: usize = 2_048;

/// Answers every line of `input`, whatever it holds, until it ends.
pub fn serve(catalog: Catalog, input: impl BufRead, output: impl Write) -> io::Result<()> {
    let mut session = Session { catalog, ..Session::default() };
    json_lines::serve(input, output, |line| session.answer(line))
}

#[derive(Default)]
struct Session {
    catalog: Catalog,
    matches: HashMap<String, (Box<dyn AnyMatch>, Lists)>,
    opened: u64,
    /// How many open matches share each set of lists, and the size of all the sets.
    shares: HashMap<u64, usize>,
    list_bytes: usize,
    hasher: RandomState,
}

/// What a match holds of word lists. Matches with one key share theirs.
#[derive(Clone, Copy)]
struct Lists {
    key: u64,
    bytes: usize,
}

impl Session {
    fn answer(&mut self, line: &str) -> Result<Reply, Problem> {
        let mut request = Request::parse(line.as_bytes())?;
        let op: String = request.required("op", OPERATIONS)?;
        let mut input = || request.required("input", "a string, such as \"5\"");
        let action = match op.as_str() {
            "new" => return self.start(&NewMatch::read(request, &self.catalog)?),
            "games" => return request.finish().map(|()| self.games()),
            "load" => return self.load(request),
            "close" => return self.close(&request.required::<String>("id", ID)?),
            "play" => Action::Play { input: input()? },
            "check" => Action::Check { input: input()? },
            "computer" => Action::Computer { level: request.optional("level", LEVELS)? },
            "view" => Action::View,
            "moves" => Action::Moves,
            "hint" => Action::Hint,
            "undo" => Action::Undo,
            "resign" => Action::Resign,
            "restart" => Action::Restart,
            "save" => Action::Save,
            _ => {
                return Err(unreadable(format_args!(
                    "`op` must be {OPERATIONS}, but is {}",
                    quoted(&op)
                )));
            }
        };
        let id: String = request.required("id", ID)?;
        let seat: Option<Seat> = request.optional("seat", "a seat's number, counted from 0")?;
        request.finish()?;
        let (game, _) = self.matches.get_mut(&id).ok_or_else(|| unknown(&id))?;
        if seat.is_some_and(|seat| seat.index() >= game.players().len()) {
            let message = "The match has no such \"seat\". Seats count from 0.";
            return Err(Problem::new("bad-request", message));
        }
        if !matches!(action, Action::Restart) {
            return act(&mut **game, seat, &action);
        }
        // The computer may find the next game too long, and a refusal changes nothing.
        let mut next = game.clone();
        act(&mut *next, seat, &action).inspect(|_| *game = next)
    }

    fn games(&self) -> Reply {
        Reply { games: Some(super::games::list(&self.catalog)), ..Reply::default() }
    }

    fn start(&mut self, new: &NewMatch) -> Result<Reply, Problem> {
        let key = self.hasher.hash_one(new.lists(&self.catalog));
        let lists = Lists { key, bytes: new.list_bytes(&self.catalog) };
        self.open(lists, |catalog| new.start(catalog))
    }

    /// A loaded match keeps its own copy of the save's options.
    fn load(&mut self, mut request: Request<'_>) -> Result<Reply, Problem> {
        let save: String = request.required("save", "a string")?;
        request.finish()?;
        let lists = Lists { key: self.opened, bytes: save.len().saturating_sub(SMALL_SAVE) };
        self.open(lists, |catalog| {
            let mut game = catalog.load(&save)?;
            game.set_clock(Clock::system());
            Ok(game)
        })
    }

    fn open(
        &mut self,
        lists: Lists,
        start: impl FnOnce(&Catalog) -> Result<Box<dyn AnyMatch>, Problem>,
    ) -> Result<Reply, Problem> {
        let more = if self.shares.contains_key(&lists.key) { 0 } else { lists.bytes };
        let full = |what: String| {
            Err(Problem::new("too-many-matches", format!("{what} Close one first.")))
        };
        if self.matches.len() >= MOST_MATCHES {
            return full(format!("{MOST_MATCHES} matches are open."));
        } else if self.list_bytes + more > LISTS_MIB << 20 {
            return full(format!(
                "The word lists of open matches are at most {LISTS_MIB} MiB in all."
            ));
        }
        let mut game = start(&self.catalog)?;
        let reply = settle(&mut *game, None)?;
        (self.opened, self.list_bytes) = (self.opened + 1, self.list_bytes + more);
        *self.shares.entry(lists.key).or_default() += 1;
        self.matches.insert(self.opened.to_string(), (game, lists));
        Ok(Reply { id: Some(self.opened.to_string()), ..reply })
    }

    fn close(&mut self, id: &str) -> Result<Reply, Problem> {
        let (_, lists) = self.matches.remove(id).ok_or_else(|| unknown(id))?;
        match self.shares.remove(&lists.key) {
            Some(sharers @ 2..) => drop(self.shares.insert(lists.key, sharers - 1)),
            _ => self.list_bytes -= lists.bytes,
        }
        Ok(Reply::default())
    }
}

const OPERATIONS: &str = "games, new, load, close, play, check, view, moves, hint, computer, undo, resign, restart or save";
const ID: &str = "the match's id, as a string";
const LEVELS: &str = "random, easy, medium, hard or perfect";

fn unknown(id: &str) -> Problem {
    Problem::new("no-such-match", format!("No open match has the id {}.", quoted(id)))
}
