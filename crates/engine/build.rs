//! Rewrites the bundled data in forms that compress well, since a WebAssembly build is downloaded
//! with every page that uses it.

#[path = "src/bots/connect_four/scores/discs.rs"]
mod discs;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// WebAssembly does without the scores of later positions, and searches them.
const MOST_DISCS_IN_WASM: usize = 8;

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=data");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo names the folder"));
    for entry in fs::read_dir("data/words")? {
        let entry = entry?;
        if entry.path().extension().is_some_and(|extension| extension == "txt") {
            fs::write(
                out.join(entry.file_name()),
                front_coded(&fs::read_to_string(entry.path())?),
            )?;
        }
    }
    split_scores(&out)
}

/// Each word as one digit, for how many bytes it shares with the word before, and then the rest of it.
fn front_coded(list: &str) -> String {
    let (mut coded, mut before) = (String::new(), "");
    for word in list.lines() {
        let shared = before
            .bytes()
            .zip(word.bytes())
            .take_while(|(a, b)| a == b && a.is_ascii())
            .take(9)
            .count();
        coded += &format!("{shared}{}", &word[shared..]);
        before = word;
    }
    coded
}

/// The Connect Four scores as two files: the step from each key to the next, in groups of seven
/// bits from the lowest, and a byte for each score.
fn split_scores(out: &Path) -> io::Result<()> {
    let file = fs::read("data/connect-four-scores.bin")?;
    let entries = file.splitn(2, |byte| *byte == b'\n').last().unwrap_or_default();
    let (mut steps, mut scores, mut before) = (Vec::new(), Vec::new(), 0);
    let is_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm"));
    let is_kept = |entry: &u32| !is_wasm || discs::discs_in(entry >> 6) <= MOST_DISCS_IN_WASM;
    for entry in entries.as_chunks().0.iter().copied().map(u32::from_le_bytes).filter(is_kept) {
        let mut step = (entry >> 6) - std::mem::replace(&mut before, entry >> 6);
        while step >= 0x80 {
            steps.push(step as u8 | 0x80);
            step >>= 7;
        }
        steps.push(step as u8);
        scores.push(entry as u8 % (1 << 6));
    }
    fs::write(out.join("score-keys"), steps)?;
    fs::write(out.join("scores"), scores)
}
