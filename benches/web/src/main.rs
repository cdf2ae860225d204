//! `web-bench PARLOUR [MATCHES...]` starts a server of its own on loopback for each number of
//! matches, and has 64 clients ask for an empty route and the front page, and then play Connect Four, as fast as they
//! are answered. Then one client plays, alone and beside eight who ask for the costliest match there
//! is. Any answer but the expected one fails the run.

mod http;

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use http::Connection;

const CLIENTS: usize = 64;
const COSTLY_CLIENTS: usize = 8;
const EMPTY_FOR: Duration = Duration::from_secs(3);
const PLAY_FOR: Duration = Duration::from_secs(10);
/// A game that fills the board.
const DRAW: &str = "643426421252361677317153414534371522655677";

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

struct Server(Child);

impl Server {
    fn start(binary: &str, folder: &tempfile::TempDir) -> Outcome<(Self, u16)> {
        let mut command = Command::new(binary);
        command.args(["serve", "--port", "0", "--no-dns", "--proxy", "127.0.0.1", "--store"]);
        let mut server =
            Self(command.arg(folder.path().join("store")).stdout(Stdio::piped()).spawn()?);
        let mut line = String::new();
        BufReader::new(server.0.stdout.take().ok_or("no stdout")?).read_line(&mut line)?;
        Ok((server, line.trim().rsplit(':').next().ok_or("no URL")?.parse()?))
    }
}

/// These are known on Linux only.
impl Server {
    fn read(&self, file: &str) -> Option<String> {
        std::fs::read_to_string(format!("/proc/{}/{file}", self.0.id())).ok()
    }

    fn peak_megabytes(&self) -> Option<f64> {
        let status = self.read("status")?;
        let kib: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
        Some(kib * 1024.0 / 1e6)
    }

    /// User and system time, which are given in hundredths.
    fn cpu_seconds(&self) -> Option<f64> {
        let stat = self.read("stat")?;
        let ticks = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
        ticks.map(|field| Some(field.parse::<f64>().ok()? / 100.0)).sum()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

struct Match {
    path: String,
    tokens: [String; 2],
    played: usize,
}

/// One connection, and the matches that it plays in turn.
struct Client {
    connection: Connection,
    share: usize,
    matches: Vec<Match>,
    turn: usize,
}

impl Client {
    fn new(port: u16, share: usize) -> Outcome<Self> {
        Ok(Self {
            connection: Connection::to(port, "127.0.0.1")?,
            share,
            matches: Vec::new(),
            turn: 0,
        })
    }

    fn open_match(&mut self) -> Outcome<()> {
        let request = r#"{"game":"connect-four"}"#;
        let body = self.connection.send("POST /api/matches", "", request, 201)?;
        let strings_after = |key| body.split_once(key).map_or("", |(_, rest)| rest).split('"');
        let id = strings_after("\"id\":").nth(1).ok_or("no id")?;
        let token = |at| strings_after("\"tokens\":").nth(at).map(str::to_owned).ok_or("no token");
        let (path, tokens) = (format!("/api/matches/{id}"), [token(1)?, token(3)?]);
        self.matches.push(Match { path, tokens, played: 0 });
        Ok(())
    }

    /// Plays a move in the next match. A finished one is restarted first, in that move's time.
    fn play(&mut self) -> Outcome<()> {
        self.turn = (self.turn + 1) % self.matches.len();
        let Match { path, tokens, played } = &mut self.matches[self.turn];
        if *played == DRAW.len() {
            self.connection.send(&format!("POST {path}/restart"), &tokens[0], "", 200)?;
            *played = 0;
        }
        let body = format!(r#"{{"input":"{}"}}"#, &DRAW[*played..=*played]);
        self.connection.send(&format!("POST {path}/moves"), &tokens[*played % 2], &body, 200)?;
        *played += 1;
        Ok(())
    }
}

/// Has every client repeat `step`, and gives the rate, latencies and cost as table cells.
fn measure(
    server: &Server,
    clients: &mut [Client],
    length: Duration,
    step: impl Fn(&mut Client) -> Outcome<()> + Sync,
) -> Outcome<String> {
    let (started, cpu_before) = (Instant::now(), server.cpu_seconds());
    let repeat = |client: &mut Client| -> Outcome<Vec<Duration>> {
        let mut times = Vec::new();
        while started.elapsed() < length {
            let sent = Instant::now();
            step(client)?;
            times.push(sent.elapsed());
        }
        Ok(times)
    };
    let mut times = together(clients, repeat)?.concat();
    let seconds = started.elapsed().as_secs_f64();
    let cpu =
        server.cpu_seconds().zip(cpu_before).map_or(f64::NAN, |(after, before)| after - before);
    times.sort_unstable();
    let [median, slow] = [50, 99].map(|at| times[times.len() * at / 100].as_secs_f64() * 1e3);
    let (rate, cost) = (times.len() as f64 / seconds, cpu * 1e6 / times.len() as f64);
    Ok(format!("{rate:.0} | {median:.1} ms | {slow:.1} ms | {cost:.0} µs"))
}

fn together<T: Send>(
    clients: &mut [Client],
    job: impl Fn(&mut Client) -> Outcome<T> + Sync,
) -> Outcome<Vec<T>> {
    std::thread::scope(|scope| {
        let threads: Vec<_> =
            clients.iter_mut().map(|client| scope.spawn(|| job(client))).collect();
        threads.into_iter().map(|thread| thread.join().expect("a client panicked")).collect()
    })
}

fn run(binary: &str, matches: usize) -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let (server, port) = Server::start(binary, &folder)?;
    let client = |number| Client::new(port, (number..matches).step_by(CLIENTS).len());
    let mut clients = (0..CLIENTS).map(client).collect::<Outcome<Vec<_>>>()?;
    together(&mut clients, |client| (0..client.share).try_for_each(|_| client.open_match()))?;
    let ask =
        |client: &mut Client| client.connection.send("GET /api/health", "", "", 204).map(drop);
    let empty = measure(&server, &mut clients, EMPTY_FOR, ask)?;
    println!("| {matches} | empty route | {empty} | |");
    let visit = |client: &mut Client| client.connection.send("GET /", "", "", 200).map(drop);
    let front = measure(&server, &mut clients, EMPTY_FOR, visit)?;
    println!("| {matches} | front page | {front} | |");
    let moves = measure(&server, &mut clients, PLAY_FOR, Client::play)?;
    let peak = server.peak_megabytes().unwrap_or(f64::NAN);
    println!("| {matches} | move | {moves} | {peak:.0} MB |");
    Ok(())
}

/// Hangman with 3,000 letters and as many chances, and the computer guessing.
fn run_beside_costly_requests(binary: &str) -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let (server, port) = Server::start(binary, &folder)?;
    let letters: Vec<String> = ('一'..).take(3_000).map(|letter| format!("\"{letter}\"")).collect();
    let (words, last) = (letters.join(","), &letters[2_999]);
    let costly = format!(
        r#"{{"game":"hangman","words":[{words}],"secret":{last},"chances":3000,"players":[{{"computer":"perfect"}}]}}"#
    );
    let mut player = [Client::new(port, 1)?];
    player[0].open_match()?;
    println!("| 1 | move, alone | {} | |", measure(&server, &mut player, PLAY_FOR, Client::play)?);
    let (done, costly) = (&AtomicBool::new(false), &costly);
    let pester = |number: usize| -> Outcome<()> {
        let mut connection = Connection::to(port, &format!("192.0.2.{number}"))?;
        while !done.load(Relaxed) {
            // Each is refused as too much work or, after waiting its turn too long, as busy.
            match connection.send("POST /api/matches", "", costly, 422) {
                Err(other) if !other.to_string().contains(r#""code":"busy""#) => return Err(other),
                _ => {}
            }
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let others: Vec<_> =
            (1..=COSTLY_CLIENTS).map(|number| scope.spawn(move || pester(number))).collect();
        let moves = measure(&server, &mut player, PLAY_FOR, Client::play);
        done.store(true, Relaxed);
        others.into_iter().try_for_each(|thread| thread.join().expect("a client panicked"))?;
        let peak = server.peak_megabytes().unwrap_or(f64::NAN);
        println!("| 1 | move, beside the costly ones | {} | {peak:.0} MB |", moves?);
        Ok(())
    })
}

fn main() -> Outcome<()> {
    let mut arguments = std::env::args().skip(1);
    let binary = arguments.next().ok_or("usage: web-bench PARLOUR [MATCHES...]")?;
    let sizes: Vec<usize> = arguments.map(|size| size.parse()).collect::<Result<_, _>>()?;
    if !sizes.iter().all(|size| (CLIENTS..=20_000).contains(size)) {
        return Err("MATCHES is 64 to 20000".into());
    }
    println!("| matches | request | a second | median | p99 | server CPU each | peak memory |");
    println!("{}|", "| --- ".repeat(7));
    let sizes = if sizes.is_empty() { vec![1_000, 10_000] } else { sizes };
    sizes.into_iter().try_for_each(|matches| run(&binary, matches))?;
    run_beside_costly_requests(&binary)
}
