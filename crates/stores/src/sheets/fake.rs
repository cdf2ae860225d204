//! Google's token and Sheets endpoints on loopback, as strict as we know how to make them.
//!
//! Keys are made and signatures checked by the `openssl` command.

use std::collections::{BTreeMap, VecDeque};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::time::Instant;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use reqwest::Url;
use serde_json::{Value, json};

/// The id of the only spreadsheet.
pub const ID: &str = "1aB-c_D";
const ROBOT: &str = "robot@project.example";

static KEY: LazyLock<String> = LazyLock::new(|| {
    let made = Command::new("openssl").args(["genpkey", "-algorithm", "RSA"]).output();
    String::from_utf8(made.expect("these tests need the openssl command").stdout).unwrap()
});

/// What happens to a request in place of a plain answer.
#[derive(Debug)]
pub enum Fault {
    /// It is refused with this status.
    Status(u16),
    /// It takes effect, and the connection is closed with no reply.
    LostReply,
    /// Somebody else appends this row to `Players` just before.
    Rival(Value),
}

#[derive(Debug, Default)]
pub struct State {
    pub sheets: BTreeMap<String, Vec<Value>>,
    /// Until then the quota is used up, and every request to the API gets 429.
    pub busy_until: Option<Instant>,
    /// Each strikes the next request whose path ends with its text, or whose body has it as a key.
    pub faults: VecDeque<(&'static str, Fault)>,
    pub tokens_issued: u32,
}

#[derive(Debug)]
pub struct Fake {
    pub url: String,
    pub folder: tempfile::TempDir,
    state: Arc<Mutex<State>>,
}

impl Fake {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let fake = Self { url, folder: tempfile::tempdir().unwrap(), state: Arc::default() };
        let key = json!({
            "type": "service_account",
            "client_email": ROBOT,
            "private_key": *KEY,
            "token_uri": format!("{}/token", fake.url),
        });
        std::fs::write(fake.key_file(), key.to_string()).unwrap();
        std::fs::write(fake.folder.path().join("key.pem"), &*KEY).unwrap();
        let (state, url) = (fake.state.clone(), fake.url.clone());
        let folder = fake.folder.path().to_owned();
        std::thread::spawn(move || {
            for stream in listener.incoming() {
                serve(&stream.unwrap(), &url, &folder, &mut state.lock().unwrap());
            }
        });
        fake
    }

    pub fn key_file(&self) -> PathBuf {
        self.folder.path().join("key.json")
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap()
    }
}

fn serve(mut stream: &TcpStream, base: &str, folder: &Path, state: &mut State) {
    let mut reader = BufReader::new(stream);
    let head: Vec<_> =
        (reader.by_ref().lines().map(Result::unwrap)).take_while(|line| !line.is_empty()).collect();
    let header = |name: &str| head.iter().find_map(|line| line.strip_prefix(name));
    let mut body = vec![0; header("content-length: ").map_or(0, |n| n.parse().unwrap())];
    reader.read_exact(&mut body).unwrap();
    let [method, target, _] = head[0].split(' ').collect::<Vec<_>>()[..] else {
        panic!("not a request: {head:?}");
    };
    let url = Url::parse(&format!("{base}{target}")).unwrap();

    let has_key = |key: &str| String::from_utf8_lossy(&body).contains(&format!("\"{key}\":"));
    let fault = state
        .faults
        .pop_front_if(|(request, _)| url.path().ends_with(*request) || has_key(request));
    let fault = fault.map(|(_, fault)| fault);
    if let Some(Fault::Rival(row)) = &fault {
        state.sheets.get_mut("Players").unwrap().push(row.clone());
    }
    let answer = match fault {
        Some(Fault::Status(status)) => Err(status),
        _ if url.path() == "/token" => state.token(&url, &body, folder),
        _ if header("authorization: ") != Some("Bearer granted") => Err(401),
        _ if state.busy_until.is_some_and(|until| Instant::now() < until) => Err(429),
        _ => state.api(method, &url, &serde_json::from_slice(&body).unwrap_or_default()),
    };
    let (status, body) = match answer {
        _ if matches!(fault, Some(Fault::LostReply)) => return,
        Ok(body) => (200, body.to_string()),
        Err(code) => (code, json!({"error": {"code": code, "message": "No."}}).to_string()),
    };
    let head = format!("connection: close\r\ncontent-length: {}", body.len());
    write!(stream, "HTTP/1.1 {status} -\r\n{head}\r\n\r\n{body}").unwrap();
}

fn values(url: &Url, name: &str) -> Vec<String> {
    let named = url.query_pairs().filter(|(key, _)| key == name);
    named.map(|(_, value)| value.into_owned()).collect()
}

fn id_of(title: &str) -> u32 {
    title.bytes().map(u32::from).sum()
}

fn require(condition: bool) -> Result<(), u16> {
    condition.then_some(()).ok_or(400)
}

fn is_blank(row: &Value) -> bool {
    row.as_array().unwrap().iter().all(|cell| cell == "")
}

impl State {
    fn token(&mut self, url: &Url, form: &[u8], folder: &Path) -> Result<Value, u16> {
        let form = url.join(&format!("?{}", str::from_utf8(form).unwrap())).unwrap();
        require(values(&form, "grant_type") == ["urn:ietf:params:oauth:grant-type:jwt-bearer"])?;
        let assertion = values(&form, "assertion").concat();
        let (signed, signature) = assertion.rsplit_once('.').unwrap();
        std::fs::write(folder.join("signed"), signed).unwrap();
        std::fs::write(folder.join("signature"), URL_SAFE_NO_PAD.decode(signature).unwrap())
            .unwrap();
        let verify = "dgst -sha256 -prverify key.pem -signature signature signed".split(' ');
        let verdict = Command::new("openssl").args(verify).current_dir(folder).output();
        require(verdict.unwrap().status.success())?;
        let claims = URL_SAFE_NO_PAD.decode(signed.split_once('.').unwrap().1).unwrap();
        let claims: Value = serde_json::from_slice(&claims).unwrap();
        require(claims["iss"] == ROBOT && claims["aud"] == url.as_str())?;
        require(claims["scope"] == "https://www.googleapis.com/auth/spreadsheets")?;
        self.tokens_issued += 1;
        Ok(json!({"access_token": "granted", "expires_in": 3600, "token_type": "Bearer"}))
    }

    fn api(&mut self, method: &str, url: &Url, body: &Value) -> Result<Value, u16> {
        let path = url.path().strip_prefix(&format!("/v4/spreadsheets/{ID}"));
        match (method, path.ok_or(404_u16)?) {
            ("GET", "") => {
                let about = |title: &String| json!({"properties": {"title": title, "sheetId": id_of(title)}});
                return Ok(json!({"sheets": self.sheets.keys().map(about).collect::<Value>()}));
            }
            ("GET", "/values:batchGet") => {
                require(values(url, "valueRenderOption") == ["UNFORMATTED_VALUE"])?;
                let ranges = values(url, "ranges");
                let ranges: Result<Value, _> = ranges.iter().map(|range| self.get(range)).collect();
                return Ok(json!({"valueRanges": ranges?}));
            }
            ("POST", ":batchUpdate") => {
                for request in body["requests"].as_array().unwrap() {
                    match request["addSheet"]["properties"]["title"].as_str() {
                        Some(title) => require(self.sheets.insert(title.into(), vec![]).is_none())?,
                        None => self.append_cells(&request["appendCells"])?,
                    }
                }
            }
            ("POST", "/values:batchClear") => {
                for range in body["ranges"].as_array().unwrap() {
                    let (rows, first, width) = self.range(range.as_str().unwrap())?;
                    let cells = rows[first].as_array_mut().unwrap();
                    cells.iter_mut().take(width).for_each(|cell| *cell = json!(""));
                }
            }
            ("POST", path) => {
                require(values(url, "valueInputOption") == ["RAW"])?;
                require(values(url, "insertDataOption") == ["INSERT_ROWS"])?;
                let range = path.strip_prefix("/values/").and_then(|p| p.strip_suffix(":append"));
                let (rows, first, _) = self.range(range.ok_or(404_u16)?)?;
                let end = first + rows[first..].iter().take_while(|row| !is_blank(row)).count();
                // It writes from the first column of the table that it finds, which need not be A.
                let blanks = |row: &Value| {
                    row.as_array().unwrap().iter().take_while(|cell| *cell == "").count()
                };
                let margin =
                    vec![json!(""); rows[first..end].iter().map(blanks).min().unwrap_or_default()];
                let shifted = |row: &Value| json!([&margin[..], row.as_array().unwrap()].concat());
                rows.splice(end..end, body["values"].as_array().unwrap().iter().map(shifted));
            }
            _ => return Err(404),
        }
        Ok(json!({"spreadsheetId": ID}))
    }

    /// Writes from column A, below the last row that has anything in it.
    fn append_cells(&mut self, request: &Value) -> Result<(), u16> {
        require(request["fields"] == "userEnteredValue")?;
        let sheet = self.sheets.iter_mut().find(|(title, _)| request["sheetId"] == id_of(title));
        let rows = sheet.ok_or(400_u16)?.1;
        while rows.pop_if(|row| is_blank(row)).is_some() {}
        let cell = |cell: &Value| match (
            &cell["userEnteredValue"]["stringValue"],
            &cell["userEnteredValue"]["numberValue"],
        ) {
            (value @ Value::String(_), Value::Null) | (Value::Null, value @ Value::Number(_)) => {
                Ok(value.clone())
            }
            _ => require(*cell == json!({})).map(|()| json!("")),
        };
        for row in request["rows"].as_array().unwrap() {
            rows.push(
                row["values"].as_array().unwrap().iter().map(cell).collect::<Result<_, _>>()?,
            );
        }
        Ok(())
    }

    /// The worksheet, first row and width of a range such as `'Players'!A2:C`.
    fn range(&mut self, range: &str) -> Result<(&mut Vec<Value>, usize, usize), u16> {
        let (title, cells) = range.strip_prefix('\'').unwrap().split_once("'!A").unwrap();
        let (first, last) = cells.split_once(':').unwrap();
        let width = usize::from(last.as_bytes()[0] - b'A') + 1;
        let rows = self.sheets.get_mut(title).ok_or(400_u16)?;
        Ok((rows, first.parse().unwrap_or(1) - 1, width))
    }

    /// Leaves out empty cells and rows at the end, and `values` itself if nothing is left.
    fn get(&mut self, range: &str) -> Result<Value, u16> {
        let (rows, _, width) = self.range(range)?;
        let mut rows = rows.clone();
        for cells in rows.iter_mut().filter_map(Value::as_array_mut) {
            cells.truncate(width);
            while cells.pop_if(|cell| cell == "").is_some() {}
        }
        while rows.pop_if(|row| is_blank(row)).is_some() {}
        if rows.is_empty() {
            return Ok(json!({ "range": range }));
        }
        Ok(json!({"range": range, "values": rows}))
    }
}
