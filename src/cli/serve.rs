//! `parlour serve`

use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use std::process::ExitCode;
use std::time::Duration;

use clap::{Args, value_parser};
use parlour_engine::Catalog;
use parlour_web::{Config, Expiry, PublicUrl};

use super::Outcome;
use super::players::StoreArgs;

/// The arguments of `parlour serve`.
#[derive(Debug, Args)]
pub(super) struct ServeArgs {
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 8080, value_name = "N")]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other machines in
    #[arg(long, alias = "host", default_value = "127.0.0.1", value_name = "IP")]
    bind: IpAddr,
    /// The address that players type, if it is not an IP address or localhost
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Believe X-Forwarded-For in requests from this proxy
    #[arg(long, value_name = "IP")]
    proxy: Option<IpAddr>,
    /// The most matches open at once
    #[arg(long, default_value_t = 20_000, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(1..=10_000_000))]
    max_matches: u32,
    /// The most streams of live updates at once
    #[arg(long, default_value_t = 800, value_name = "N")]
    #[arg(value_parser = value_parser!(u32).range(..=9_000))]
    max_streams: u32,
    /// Delete a match of guests after this long without a move, such as 30m or 48h
    #[arg(long, default_value = "168h", value_name = "TIME", value_parser = duration)]
    expire: Duration,
    /// The same for a match in which an account plays [default: never]
    #[arg(long, value_name = "TIME", value_parser = duration)]
    expire_accounts: Option<Duration>,
    #[command(flatten)]
    store: StoreArgs,
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let duration =
        text.parse::<jiff::SignedDuration>().ok().and_then(|duration| duration.try_into().ok());
    let advice = "give a second or more, in h, m or s, such as 48h";
    duration.filter(|&duration| duration >= Duration::from_secs(1)).ok_or(advice)
}

pub(super) fn run(args: ServeArgs, catalog: Catalog) -> Outcome {
    let wanted = SocketAddr::new(args.bind, args.port);
    let listener = TcpListener::bind(wanted).map_err(|cause| {
        format!("Cannot listen on {wanted}: {cause}. Choose another --port or --bind.")
    })?;
    let mut address = listener.local_addr()?;
    if !args.bind.is_loopback() && args.public_url.is_none() {
        super::voice::say(
            "note: other machines can connect, over plain HTTP. Passwords need a TLS proxy.",
        );
    }
    // "Every address" is not one that a browser can open.
    match args.bind {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let config = Config {
        public_url: args.public_url,
        proxy: args.proxy.map(|proxy| proxy.to_canonical()),
        max_matches: args.max_matches as usize,
        max_streams: args.max_streams as usize,
        today: super::calendar::today,
        expiry: Expiry { guests: args.expire, accounts: args.expire_accounts },
    };
    let announce = || writeln!(io::stdout(), "Serving on http://{address}");
    parlour_web::serve(listener, catalog, args.store.open()?, config, announce)?;
    Ok(ExitCode::SUCCESS)
}
