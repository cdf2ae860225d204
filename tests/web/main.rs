//! `parlour serve`, tested over HTTP on loopback. `tests/browser` covers what needs a browser.

#![cfg(feature = "web")]

mod accounts;
mod api;
mod client;
mod limits;
mod openapi;
mod pages;
mod storage;
mod trust;
