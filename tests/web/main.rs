//! `parlour serve`, tested over HTTP on loopback. `tests/browser` covers what needs a browser.

#![cfg(feature = "web")]

mod accounts;
mod api;
mod client;
mod daily;
#[cfg(unix)]
mod file;
mod forms;
mod kills;
mod limits;
#[path = "../support/name_server.rs"]
mod name_server;
mod openapi;
mod pages;
mod quotas;
mod rounds;
mod seats;
mod secrets;
#[cfg(feature = "sheets")]
mod sheets;
mod storage;
mod table;
mod trust;
