//! Asks DNS whether an email's domain can receive mail.

use std::collections::HashMap;
use std::net::SocketAddr;
use std::time::Duration;

use hickory_resolver::TokioResolver;
use hickory_resolver::config::{NameServerConfig, ResolveHosts, ResolverConfig};
use hickory_resolver::net::runtime::TokioRuntimeProvider;
use hickory_resolver::proto::rr::{RData, RecordType};
use parlour_players::Domains;
use tokio::task::JoinSet;

/// With no answer by then the domain is accepted, so that people can sign up offline.
const PATIENCE: Duration = Duration::from_secs(3);
/// How many domains of an import are asked about at once.
const AT_ONCE: usize = 64;

/// The domain check, through the system's name servers or a given one.
#[derive(Debug)]
pub struct Dns {
    pub name_server: Option<SocketAddr>,
}

impl Dns {
    fn resolver(&self) -> Option<TokioResolver> {
        let mut builder = match self.name_server {
            None => TokioResolver::builder_tokio().ok()?,
            Some(address) => {
                let mut server = NameServerConfig::udp_and_tcp(address.ip());
                for connection in &mut server.connections {
                    connection.port = address.port();
                }
                let config = ResolverConfig::from_name_servers(vec![server]);
                TokioResolver::builder_with_config(config, TokioRuntimeProvider::default())
            }
        };
        builder.options_mut().use_hosts_file = ResolveHosts::Never;
        builder.build().ok()
    }

    async fn ask(&self, domains: &[&str]) -> Option<HashMap<String, String>> {
        let resolver = self.resolver()?;
        let mut refused = HashMap::new();
        for batch in domains.chunks(AT_ONCE) {
            let mut lookups = JoinSet::new();
            for domain in batch {
                let (resolver, domain) = (resolver.clone(), (*domain).to_owned());
                lookups.spawn(tokio::time::timeout(PATIENCE, async move {
                    let problem = problem(&resolver, &domain).await?;
                    let why = format!("The domain {domain} {problem}. Check the part after the @.");
                    Some((domain, why))
                }));
            }
            let answers = lookups.join_all().await;
            // Offline, a long import would otherwise wait in vain for every batch.
            if answers.iter().all(Result::is_err) {
                break;
            }
            refused.extend(answers.into_iter().flatten().flatten());
        }
        Some(refused)
    }
}

impl Domains for Dns {
    fn refused(&self, domains: &[&str]) -> HashMap<String, String> {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        (runtime.ok()).and_then(|runtime| runtime.block_on(self.ask(domains))).unwrap_or_default()
    }
}

/// What is certainly wrong with a domain. A name server that fails proves nothing.
async fn problem(resolver: &TokioResolver, domain: &str) -> Option<&'static str> {
    const NO_MAIL: &str = "does not receive email";
    // The last dot keeps the system's search domains from being tried.
    let name = format!("{domain}.");
    for kind in [RecordType::MX, RecordType::A, RecordType::AAAA] {
        let found = match resolver.lookup(name.as_str(), kind).await {
            Ok(found) => found,
            Err(error) if error.is_nx_domain() => return Some("does not exist"),
            Err(error) if error.is_no_records_found() => continue,
            Err(_) => return None,
        };
        let mut records =
            (found.answers().iter()).filter(|record| record.record_type() == kind).peekable();
        if records.peek().is_some() {
            // A "null MX", which names no host, is how a domain says that it takes no mail.
            let is_null = |data: &RData| matches!(data, RData::MX(mx) if mx.exchange.is_root());
            return records.all(|record| is_null(&record.data)).then_some(NO_MAIL);
        }
    }
    Some(NO_MAIL)
}
