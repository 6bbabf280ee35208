//! `--html FILE`, for every command that has a page.

use std::path::PathBuf;

use serde_json::Value;

use super::context::{Context, Done};
use super::output::{Report, Style};
use crate::report::Page;

#[derive(clap::Args)]
pub struct Html {
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

impl Html {
    /// A page that does not say what made it gets this command.
    pub fn write(&self, page: impl FnOnce() -> Page, context: &Context) -> Done {
        let Some(path) = &self.html else { return Ok(()) };
        let page = page();
        let page = if page.command.is_empty() { page.made_by(&context.command) } else { page };
        Ok(page.write_html(path, &context.voice)?)
    }
}

/// For a command whose text is its page.
#[derive(clap::Args)]
pub struct PageStyle {
    #[command(flatten)]
    pub style: Style,
    #[command(flatten)]
    pub html: Html,
}

impl PageStyle {
    /// The result is printed first, so a file that cannot be written does not lose it.
    pub fn print(&self, page: Page, json: Value, rows: Vec<Value>, context: &Context) -> Done {
        self.style.print(&Report { text: page.text(), json, rows }, context.voice.lang)?;
        self.html.write(|| page, context)
    }
}
