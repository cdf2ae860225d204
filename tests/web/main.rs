//! `parlour serve`, tested over HTTP on loopback. `tests/browser` covers what needs a browser.

#![cfg(feature = "web")]

mod accounts;
mod api;
mod client;
#[cfg(unix)]
mod file;
mod kills;
mod limits;
mod openapi;
mod pages;
mod quotas;
mod storage;
mod trust;
