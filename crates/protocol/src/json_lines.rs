//! A request a line in, a reply a line out.

use std::io::{self, BufRead, Write};

use parlour_play::lines::read_line;
use serde::Serialize;

use super::Problem;

const LONGEST_LINE_MIB: usize = 16;

#[derive(Serialize)]
struct Envelope<T> {
    ok: bool,
    #[serde(flatten)]
    body: T,
}

/// Answers every line of `input`, whatever it holds, until it ends.
pub(super) fn serve<T: Serialize>(
    mut input: impl BufRead,
    mut output: impl Write,
    mut answer: impl FnMut(&str) -> Result<T, Problem>,
) -> io::Result<()> {
    while let Some(line) = read_line(&mut input, LONGEST_LINE_MIB << 20)? {
        let reply = match line.too_long {
            true => {
                Err(Problem::new("too-large", format!("A line is at most {LONGEST_LINE_MIB} MiB.")))
            }
            false => answer(&line.text),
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
