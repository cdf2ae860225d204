//! A server that is killed at any moment has lost nothing that it acknowledged.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::sync::mpsc::{Sender, channel};
use std::time::Duration;

use serde_json::{Value, json};

use crate::client::Server;

const KILLS: usize = 100;
const PLAYERS: usize = 4;
/// A game that fills the board.
const DRAW: &str = "643426421252361677317153414534371522655677";

enum Acknowledged {
    /// A match's id, and how many moves it has.
    Moves(String, usize),
    SignUp(String),
}

/// The body of an answer with this status; `None` once the server has gone.
fn post(address: &str, path: &str, header: &str, body: &str, status: u16) -> Option<String> {
    let (mut stream, mut answer) = (TcpStream::connect(address).ok()?, String::new());
    let head = format!(
        "Host: {address}\r\nConnection: close\r\nContent-Length: {}\r\n{header}",
        body.len()
    );
    stream.write_all(format!("POST {path} HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes()).ok()?;
    let _ = stream.read_to_string(&mut answer);
    let (head, body) = answer.split_once("\r\n\r\n")?;
    assert!(head.starts_with(&format!("HTTP/1.1 {status}")), "{answer}");
    Some(body.to_owned())
}

fn play(address: &str, told: &Sender<Acknowledged>) -> Option<()> {
    loop {
        let opened =
            post(address, "/api/matches", "Accept: */*", r#"{"game":"connect-four"}"#, 201)?;
        let opened: Value = serde_json::from_str(&opened).ok()?;
        let id = opened["id"].as_str()?;
        for (played, column) in DRAW.chars().enumerate() {
            let bearer =
                format!("Authorization: Bearer {}", opened["tokens"][played % 2].as_str()?);
            let body = json!({ "input": column }).to_string();
            post(address, &format!("/api/matches/{id}/moves"), &bearer, &body, 200)?;
            told.send(Acknowledged::Moves(id.to_owned(), played + 1)).ok()?;
        }
    }
}

fn sign_up(address: &str, round: usize, told: &Sender<Acknowledged>) -> Option<()> {
    (0..50).try_for_each(|number| {
        let email = format!("r{round}n{number}@example.org");
        let form = format!("name=Ann&password=open+sesame&email={email}");
        post(address, "/sign-up", "Content-Type: application/x-www-form-urlencoded", &form, 303)?;
        told.send(Acknowledged::SignUp(email)).ok()
    })
}

#[test]
fn no_acknowledged_move_or_sign_up_is_lost_in_a_hundred_kills() {
    let (mut server, mut emails, mut moves) = (Server::start(&[]), Vec::new(), 0);
    for round in 0..KILLS {
        let (address, (told, heard)) = (server.address.clone(), channel());
        let mut acknowledged = Vec::new();
        std::thread::scope(|scope| {
            (0..PLAYERS).for_each(|_| drop(scope.spawn(|| play(&address, &told))));
            scope.spawn(|| sign_up(&address, round, &told));
            // Every other kill follows a sign-up at once, and the rest a varying number of moves.
            loop {
                acknowledged.push(heard.recv_timeout(Duration::from_secs(60)).unwrap());
                let is_sign_up = matches!(acknowledged.last(), Some(Acknowledged::SignUp(_)));
                if if round % 2 == 0 { is_sign_up } else { acknowledged.len() > round % 23 } {
                    break server.process.kill().unwrap();
                }
            }
        });
        server.kill_and_restart();
        let mut longest = std::collections::HashMap::new();
        for answer in acknowledged.into_iter().chain(heard.try_iter()) {
            match answer {
                Acknowledged::SignUp(email) => emails.push(email),
                Acknowledged::Moves(id, count) => drop(longest.insert(id, count)),
            }
        }
        for (id, count) in longest {
            let kept = server.get(&format!("/api/matches/{id}")).expect(200).json();
            let kept = kept["view"]["history"].as_array().unwrap().len();
            assert!(kept == count || kept == count + 1, "{kept} moves kept, {count} acknowledged");
            moves += count;
        }
        // So that a hundred starts do not each replay all that came before.
        server.store().execute("DELETE FROM web_matches", []).unwrap();
    }
    let whole = "SELECT count(*) FROM players JOIN passwords USING (email) WHERE email = ?";
    let store = server.store();
    assert!(emails.iter().all(|email| store.query_one(whole, [email], |row| row.get(0)) == Ok(1)));
    assert!(emails.len() >= KILLS / 2 && moves >= KILLS);
    println!("{moves} moves and {} sign-ups acknowledged", emails.len());
}
