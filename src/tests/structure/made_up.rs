//! The checks themselves, on made-up sources.

use super::imports::Crate;
use super::{out_of_order, views_that_reach_out};

/// `shop` re-exports the `Till`, which uses the `Shelf`.
fn circles(shelf: &str) -> Vec<String> {
    Crate::parse(&[
        ("lib.rs", "mod shop;"),
        ("shop/mod.rs", "mod shelf; mod till; pub use shelf::Shelf; pub use till::Till;"),
        ("shop/till.rs", "use super::Shelf; pub struct Till(Shelf);"),
        ("shop/shelf.rs", &format!("pub struct Shelf; {shelf}")),
    ])
    .circles()
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    for shelf in [
        "use super::till::Till;",
        "use crate::shop::{Till as Register};",
        "fn pay(till: super::Till) {}",
        "fn pay() { crate::shop::Till::open() }",
        "use crate::shop; fn pay() { shop::Till::open() }",
        "use super::*; fn pay(till: Till) {}",
        "fn pay() { vec![super::Till::open()]; }",
        "macro_rules! pay { () => { $crate::shop::Till::open() } }",
        "mod inner { use super::super::Till; }",
        "pub use super::Till; fn pay(till: Till) {}",
    ] {
        assert_eq!(circles(shelf), ["shop/shelf.rs → shop/till.rs → shop/shelf.rs"], "{shelf}");
    }
}

#[test]
fn tests_words_and_pure_re_exports_make_no_circle() {
    for shelf in [
        "",
        "pub use super::Till;",
        "#[cfg(test)] mod tests { use crate::shop::Till; }",
        "#[cfg(test)] mod tests;",
        "impl Shelf { #[cfg(test)] fn pay(till: super::Till) {} }",
        "/** Not a [`super::Till`]. */ const SIGN: &str = \"super::Till\";",
    ] {
        assert_eq!(circles(shelf), [""; 0], "{shelf}");
    }
}

#[test]
fn a_circle_through_a_parent_is_found() {
    let sources = Crate::parse(&[
        ("lib.rs", "mod a; mod b;"),
        ("a/mod.rs", "mod child; pub fn run() { child::help() }"),
        ("a/child.rs", "pub fn help() { crate::b::call() }"),
        ("b.rs", "pub fn call() { crate::a::run() }"),
    ]);
    assert_eq!(sources.circles(), ["a/child.rs → b.rs → a/mod.rs → a/child.rs"]);
}

#[test]
fn a_module_out_of_order_or_off_the_list_is_found() {
    let sources = Crate::parse(&[
        ("lib.rs", "mod low; mod high;"),
        ("low.rs", "pub struct Brick;"),
        ("high.rs", "pub use crate::low::Brick;"),
    ]);
    assert_eq!(out_of_order(&sources, &["low", "high"]), [""; 0]);
    assert_eq!(out_of_order(&sources, &["high", "low"]), ["high.rs imports low.rs"]);
    assert_eq!(out_of_order(&sources, &["low"]), ["high.rs is in a module that is not listed"]);
    assert_eq!(out_of_order(&sources, &["low", "high", "roof"]), ["roof does not exist"]);
}

#[test]
fn a_view_that_imports_the_app_or_a_neighbor_is_found() {
    let sources = Crate::parse(&[
        ("lib.rs", "mod tui;"),
        ("tui/mod.rs", "mod app; mod views; pub use app::App;"),
        ("tui/app.rs", "pub struct App;"),
        ("tui/views/mod.rs", "mod lab; mod odds; pub trait View {}"),
        ("tui/views/lab/mod.rs", "mod page; use super::View; pub struct Lab(page::Page);"),
        ("tui/views/lab/page.rs", "pub struct Page(crate::tui::App);"),
        ("tui/views/odds.rs", "use super::lab::Lab;"),
    ]);
    let expected = [
        "tui/views/lab/page.rs imports tui/app.rs",
        "tui/views/odds.rs imports tui/views/lab/mod.rs",
    ];
    assert_eq!(views_that_reach_out(&sources), expected);
}
