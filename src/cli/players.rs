//! `parlour players`, and the options that choose a store.

use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Subcommand};
use parlour_engine::Catalog;
use parlour_players::{Email, Error, Name, Players};
use parlour_room::Report;
#[cfg(feature = "sheets")]
use parlour_stores::Sheet;
use parlour_stores::{Database, Dns, csv, password};
use unicode_width::UnicodeWidthStr;

use super::{Outcome, import, voice};

/// Where players are kept, and how new emails are checked.
#[derive(Clone, Debug, Default, Args)]
#[command(next_help_heading = "Store", about = None, long_about = None)]
pub(crate) struct StoreArgs {
    /// A SQLite file, or a Google Sheet as its address or sheets:ID [default: in the data folder]
    #[arg(long, env = "PARLOUR_STORE", value_name = "PATH")]
    store: Option<PathBuf>,
    /// Accept a new email without asking whether its domain exists
    #[arg(long)]
    no_dns: bool,
    /// Ask this name server about domains instead of the system's
    #[arg(long, value_name = "IP[:PORT]", value_parser = name_server)]
    name_server: Option<SocketAddr>,
    #[cfg(feature = "sheets")]
    #[command(flatten)]
    sheet: SheetArgs,
}

#[cfg(feature = "sheets")]
#[derive(Clone, Debug, Default, Args)]
#[command(about = None, long_about = None)]
struct SheetArgs {
    /// With a sheet: the service account's key file
    #[arg(long, value_name = "FILE")]
    #[arg(env = "GOOGLE_APPLICATION_CREDENTIALS")]
    key: Option<PathBuf>,
    /// With a sheet: the SQLite file for passwords and unfinished games [default: in the data folder]
    #[arg(long, value_name = "PATH")]
    local_store: Option<PathBuf>,
    /// With a sheet: another address for the Sheets API
    #[arg(long, hide = true, value_name = "URL")]
    sheets_api: Option<String>,
}

fn name_server(text: &str) -> Result<SocketAddr, std::net::AddrParseError> {
    (text.parse()).or_else(|_| Ok(SocketAddr::new(text.parse::<IpAddr>()?, 53)))
}

impl StoreArgs {
    /// Opens the store. This blocks, so call it before entering an async runtime.
    pub(crate) fn open(&self) -> Result<Players<Database>, Error> {
        let players = match self.file()? {
            Some(path) => parlour_stores::open(&path),
            None => self.open_sheet(),
        }?;
        if self.no_dns {
            return Ok(players);
        }
        let name_server = self.name_server;
        Ok(players.checking(Box::new(Dns { name_server })))
    }

    /// The SQLite file that is the store; `None` for a sheet.
    fn file(&self) -> Result<Option<PathBuf>, Error> {
        let is_address = |text: &str| {
            ["sheets:", "http:", "https:"].iter().any(|scheme| text.starts_with(scheme))
        };
        match &self.store {
            None => data_file("players.sqlite").map(Some),
            Some(path) => {
                Ok(Some(path.clone()).filter(|path| !path.to_str().is_some_and(is_address)))
            }
        }
    }

    /// The SQLite file that is the store, or that goes with a sheet.
    fn local_file(&self) -> Result<PathBuf, Error> {
        self.file()?.map_or_else(|| self.sheet().map(|(_, local)| local), Ok)
    }

    fn address(&self) -> String {
        self.store.clone().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// A sheet's id, and the file that goes with it.
    #[cfg(feature = "sheets")]
    fn sheet(&self) -> Result<(String, PathBuf), Error> {
        let address = self.address();
        let id = Sheet::id_in(&address).ok_or_else(|| {
            Error::Store(format!(
                "{address} is not a Google Sheet. Give its address from the browser, or sheets:ID."
            ))
        })?;
        let local = self.sheet.local_store.clone();
        Ok((id.to_owned(), local.map_or_else(|| data_file(&format!("sheet-{id}.sqlite")), Ok)?))
    }

    #[cfg(feature = "sheets")]
    fn open_sheet(&self) -> Result<Players<Database>, Error> {
        let (id, local) = self.sheet()?;
        let key = self.sheet.key.as_ref().ok_or_else(|| {
            Error::Store("A sheet needs a service account's key file: add --key FILE.".into())
        })?;
        let api = self.sheet.sheets_api.as_deref().unwrap_or(Sheet::API);
        parlour_stores::open_remote(Box::new(Sheet::open(api, &id, key)?), &local)
    }

    #[cfg(not(feature = "sheets"))]
    fn sheet(&self) -> Result<(String, PathBuf), Error> {
        let address = self.address();
        Err(Error::Store(format!("{address} needs a parlour built with the `sheets` feature.")))
    }

    #[cfg(not(feature = "sheets"))]
    fn open_sheet(&self) -> Result<Players<Database>, Error> {
        self.sheet().and_then(|(_, local)| parlour_stores::open(&local))
    }
}

fn data_file(name: &str) -> Result<PathBuf, Error> {
    let folders = directories::ProjectDirs::from("", "", "parlour").ok_or_else(|| {
        Error::Store("There is no home folder to keep players in: add --store PATH.".into())
    })?;
    Ok(folders.data_dir().join(name))
}

/// The arguments of `parlour players`.
#[derive(Debug, Args)]
#[command(mut_args(|store_option| store_option.global(true)))]
pub(super) struct PlayersArgs {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    store: StoreArgs,
}

#[derive(Debug, Subcommand)]
enum Action {
    /// Register a player
    Add {
        /// 2 to 12 letters
        name: String,
        /// Tells this player from every other
        email: String,
    },
    /// List every player, oldest first
    List,
    /// Show a player's statistics
    Stats {
        /// The player's email
        email: String,
    },
    /// Remove a player, with their results and unfinished games
    Remove {
        /// The player's email
        email: String,
    },
    /// Register the players in a CSV file: name, email and, if any, earlier Connect Four wins
    Import {
        /// The file, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        columns: csv::Choices,
    },
    /// Copy the whole store to a new file; safe while others use it
    Backup {
        /// The copy, which --store can open
        file: PathBuf,
    },
    /// Print every player as CSV
    Export,
    /// Set a player's password for the web app: asks on a terminal, else reads one line
    Password {
        /// The player's email
        email: String,
    },
}

/// Runs `parlour players`.
pub(super) fn run(args: PlayersArgs, catalog: &Catalog) -> Outcome {
    // A mistyped path must not pass for a store without players. The default one cannot be mistyped.
    let needed = match args.action {
        Action::Add { .. } | Action::Import { .. } => None,
        Action::Backup { .. } => Some(args.store.local_file()?),
        _ => args.store.file()?.filter(|_| args.store.store.is_some()),
    };
    if let Some(path) = needed.filter(|path| !path.metadata().is_ok_and(|found| found.len() > 0)) {
        let advice = "Check the path, or add a player to make one.";
        return Err(format!("There is no store at {}. {advice}", path.display()).into());
    }
    // Each action reads its own input first, so that a mistake there makes no store.
    let open = || {
        let players = args.store.open()?;
        players.retry().err().into_iter().for_each(voice::say);
        Ok::<_, Error>(players)
    };
    let out = &mut BufWriter::new(io::stdout().lock());
    let mut code = ExitCode::SUCCESS;
    match args.action {
        Action::Add { name, email } => {
            let (name, email) = (Name::parse(&name)?, Email::parse(&email)?);
            let added = open()?.sign_up(name, email)?;
            writeln!(out, "Added {} <{}>.", added.name, added.email)?;
        }
        Action::List => list(&open()?, out)?,
        Action::Stats { email } => {
            let players = open()?;
            let account = players.account(&Email::parse(&email)?)?;
            writeln!(out, "{}", Report::of(catalog, &players, &account)?)?;
        }
        Action::Remove { email } => {
            let removed = open()?.remove(&Email::parse(&email)?)?;
            writeln!(out, "Removed {} <{}>.", removed.name, removed.email)?;
        }
        Action::Import { file, columns } => {
            let roster = import::roster(&file, &columns)?;
            code = import::run(&open()?, &file, &roster, out)?;
        }
        Action::Backup { file } => {
            let players = open()?;
            players.local().back_up(&file)?;
            writeln!(out, "Backed up to {}.", file.display())?;
            if !players.is_local() {
                voice::say(
                    "That has the passwords and unfinished games. Accounts and results are in the sheet.",
                );
            }
        }
        Action::Export => csv::write(&open()?.accounts()?, &mut *out)?,
        Action::Password { email } => {
            let players = open()?;
            let account = players.account(&Email::parse(&email)?)?;
            password::set(&players, &account.email, &ask_password()?)?;
            writeln!(out, "Set the password of {} <{}>.", account.name, account.email)?;
        }
    }
    out.flush()?;
    Ok(code)
}

fn list(
    players: &Players,
    out: &mut impl Write,
) -> Result<(), Box<dyn std::error::Error + Send + Sync>> {
    let accounts = players.accounts()?;
    let widths = accounts.iter().map(|account| account.name.as_str().width());
    let Some(widest) = widths.clone().max() else {
        voice::say("There are no players yet.");
        return Ok(());
    };
    for (account, width) in accounts.iter().zip(widths) {
        let gap = widest - width + 2;
        writeln!(out, "{}{:gap$}{}", account.name, "", account.email)?;
    }
    Ok(())
}

fn ask_password() -> io::Result<String> {
    if !io::stdin().is_terminal() {
        let mut line = String::new();
        io::stdin().lock().take(4096).read_line(&mut line)?;
        return Ok(line.trim_end_matches(['\r', '\n']).to_owned());
    }
    let password = rpassword::prompt_password("New password: ")?;
    if password != rpassword::prompt_password("The same again: ")? {
        return Err(io::Error::other("The two passwords differ. Nothing was changed."));
    }
    Ok(password)
}
