//! `tiltyard man`.

use std::io;

use clap_mangen::Man;

use super::context::{Context, Done};
use super::output::print;
use crate::message::msg;

pub fn man(command: clap::Command, context: &Context) -> Done {
    let page =
        page(command, context).map_err(|error| msg!("error-output", cause = error.to_string()))?;
    print(String::from_utf8_lossy(&page).trim_end())
}

/// One page, with a section for each command.
fn page(mut command: clap::Command, Context { voice, .. }: &Context) -> io::Result<Vec<u8>> {
    let mut page = Vec::new();
    command.build();
    let whole = Man::new(command.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for own in command.get_subcommands() {
        let (man, mut section) = (Man::new(own.clone()), Vec::new());
        man.render_description_section(&mut section)?;
        let usage = own.clone().render_usage().to_string();
        section.extend(
            format!(".PP\n.B {}\n", usage.trim_start_matches("Usage: ").replace('-', "\\-"))
                .bytes(),
        );
        man.render_options_section(&mut section)?;
        page.extend(format!(".SH \"TILTYARD {}\"\n", own.get_name().to_uppercase()).bytes());
        for line in String::from_utf8_lossy(&section).lines() {
            page.extend(
                format!("{}\n", if line.starts_with(".SH") { ".PP" } else { line }).bytes(),
            );
        }
    }
    page.extend(
        format!(".SH {}\n{}\n", voice.word("man-files"), voice.word("man-files-text")).bytes(),
    );
    Ok(page)
}
