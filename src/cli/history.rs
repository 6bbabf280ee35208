//! `tiltyard history`: the results that the sandbox has kept.

use serde_json::json;

use super::context::{Context, Done};
use super::html::Html;
use super::output::{print, print_json};
use crate::form::Problem;
use crate::report::Pages;
use crate::text::{printable, tr};

#[derive(clap::Args)]
#[command(mut_arg("html", |html| html.requires("name")))]
pub struct Args {
    name: Option<String>,
    #[command(flatten)]
    html: Html,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let (voice, names) = (&context.voice, Pages::kept(&context.library));
    let Some(wanted) = &args.name else {
        return match &names[..] {
            _ if args.json => print_json(&json!({"results": names})),
            [] => print(&tr!(voice, "study-no-history")),
            _ => print(&Vec::from_iter(names.iter().map(|it| printable(it))).join("\n")),
        };
    };
    let name = names
        .iter()
        .find(|it| *it == wanted)
        .or(names.iter().find(|it| it.to_lowercase() == wanted.to_lowercase()));
    let pages = Pages::load(&Pages::path(
        name.ok_or_else(|| Problem::unknown_name(wanted, &names))?,
        &context.library,
    )?)?;
    let page = pages.in_language_of(voice);
    match args.json {
        true => print_json(&json!(page)),
        false => print(&[page.text().join("\n"), printable(&page.command)].join("\n")),
    }?;
    args.html.write(|| page.clone(), context)
}
