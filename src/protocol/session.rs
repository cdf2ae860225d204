//! `parlour engine`: a request a line in, a reply a line out.

use std::collections::HashMap;
use std::io::{self, BufRead, Write};

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Action, NewMatch, Problem, Reply, act, settle};
use crate::Catalog;
use crate::engine::input::quoted;
use crate::engine::{AnyMatch, Clock, Seat};
use crate::lines::read_line;

const LONGEST_LINE_MIB: usize = 16;
const MOST_MATCHES: usize = 100_000;

#[derive(Serialize)]
struct Envelope<T> {
    ok: bool,
    #[serde(flatten)]
    body: T,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Load {
    save: String,
}

/// Answers every line of `input`, whatever it holds, until it ends.
pub(crate) fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut session = Session::default();
    while let Some(line) = read_line(&mut input, LONGEST_LINE_MIB << 20)? {
        let reply = match line.too_long {
            true => {
                Err(Problem::new("too-large", format!("A line is at most {LONGEST_LINE_MIB} MiB.")))
            }
            false => session.answer(line.text.trim_start_matches('\u{feff}')),
        };
        let mut reply = match reply {
            Ok(body) => serde_json::to_vec(&Envelope { ok: true, body }),
            Err(body) => serde_json::to_vec(&Envelope { ok: false, body }),
        }?;
        reply.push(b'\n');
        output.write_all(&reply)?;
        output.flush()?;
    }
    Ok(())
}

#[derive(Default)]
struct Session {
    catalog: Catalog,
    matches: HashMap<String, Box<dyn AnyMatch>>,
    opened: u64,
}

impl Session {
    fn answer(&mut self, line: &str) -> Result<Reply, Problem> {
        let mut request: Map<String, Value> = serde_json::from_str(line)?;
        match request.get("op").and_then(Value::as_str) {
            Some("new") => {
                request.remove("op");
                self.open(NewMatch::deserialize(request)?.start(&self.catalog)?)
            }
            Some("load") => {
                request.remove("op");
                let mut game = self.catalog.load(&Load::deserialize(request)?.save)?;
                game.set_clock(Clock::system());
                self.open(game)
            }
            Some("close") => {
                let id = take_id(&mut request)?;
                self.matches.remove(&id).map(|_| Reply::default()).ok_or_else(|| unknown(&id))
            }
            _ => {
                let id = take_id(&mut request);
                let seat: Option<Seat> =
                    Option::deserialize(request.remove("seat").unwrap_or_default())?;
                let (action, id) = (Action::deserialize(request).map_err(bad_op)?, id?);
                let game = self.matches.get_mut(&id).ok_or_else(|| unknown(&id))?;
                if seat.is_some_and(|seat| seat.index() >= game.players().len()) {
                    let message = "The match has no such \"seat\". Seats count from 0.";
                    return Err(Problem::new("bad-request", message));
                }
                act(&mut **game, seat, &action)
            }
        }
    }

    fn open(&mut self, mut game: Box<dyn AnyMatch>) -> Result<Reply, Problem> {
        if self.matches.len() >= MOST_MATCHES {
            let message = format!("{MOST_MATCHES} matches are open. Close one first.");
            return Err(Problem::new("too-many-matches", message));
        }
        self.opened += 1;
        let id = self.opened.to_string();
        let reply = Reply { id: Some(id.clone()), ..settle(&mut *game, None) };
        self.matches.insert(id, game);
        Ok(reply)
    }
}

/// Serde lists the operations on a match; the session has three more.
fn bad_op(error: serde_json::Error) -> Problem {
    let mut problem = Problem::from(error);
    problem.message =
        problem.message.replace("`play`, `check`", "`new`, `load`, `close`, `play`, `check`");
    problem
}

fn take_id(request: &mut Map<String, Value>) -> Result<String, Problem> {
    match request.remove("id") {
        Some(Value::String(id)) => Ok(id),
        _ => Err(Problem::new("bad-request", "The request needs the match's \"id\", as a string.")),
    }
}

fn unknown(id: &str) -> Problem {
    Problem::new("no-such-match", format!("No open match has the id {}.", quoted(id)))
}
