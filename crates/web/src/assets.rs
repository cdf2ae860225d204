//! The files that are built into the binary.

use std::sync::LazyLock;

use axum::Router;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::routing::get;
use parlour_html::BOARD_CSS;

use super::Shared;
use super::token::hash;

/// The most rows or columns that a board is fitted to the window for.
pub(super) const LONGEST_SIDE: usize = 32;

pub(super) struct Asset {
    /// It changes with the content, so a browser can keep the file for good.
    pub(super) path: String,
    kind: &'static str,
    content: String,
}

impl Asset {
    fn new(extension: &str, kind: &'static str, parts: &[&str]) -> Self {
        let content = parts.concat();
        Self { path: format!("/assets/{:.12}.{extension}", hash(&content)), kind, content }
    }
}

pub(super) static STYLE: LazyLock<Asset> = LazyLock::new(|| {
    // A page may hold no style of its own, so a board tells its size in attributes.
    let size =
        |n| format!("[data-columns=\"{n}\"]{{--columns:{n}}}[data-rows=\"{n}\"]{{--rows:{n}}}\n");
    let sizes: String = (1..=LONGEST_SIDE).map(size).collect();
    let parts =
        [BOARD_CSS, include_str!("assets/site.css"), include_str!("assets/match.css"), &sizes];
    Asset::new("css", "text/css; charset=utf-8", &parts)
});
pub(super) static SCRIPT: LazyLock<Asset> = LazyLock::new(|| {
    let parts = [
        include_str!("assets/page.js"),
        include_str!("assets/forms.js"),
        include_str!("assets/aim.js"),
        include_str!("assets/match.js"),
    ];
    Asset::new("js", "text/javascript; charset=utf-8", &parts)
});
pub(super) static ICON: LazyLock<Asset> =
    LazyLock::new(|| Asset::new("svg", "image/svg+xml", &[include_str!("assets/icon.svg")]));

pub(super) fn routes() -> Router<Shared> {
    [&STYLE, &SCRIPT, &ICON].into_iter().fold(Router::new(), |router, asset| {
        let headers = [(CONTENT_TYPE, asset.kind), (CACHE_CONTROL, "max-age=31536000, immutable")];
        router.route(&asset.path, get((headers, asset.content.as_str())))
    })
}
