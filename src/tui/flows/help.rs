//! The help: what is under the cursor, what the words on the screen mean, and the keys.

use std::cmp::Reverse;

use ratatui::text::{Line, Span};

use crate::actor::Side;
use crate::games::FormKey;
use crate::text::{GlossaryEntry, SearchedText, tr};
use crate::tui::canvas::{fit, wrap};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{PAGE_WIDTH, Pager};
use crate::tui::effects::Effects;
use crate::tui::theme;

/// `hint` is what the view says of the thing under its cursor.
pub fn help(hint: &str, context: &ViewContext) -> Effects {
    let (voice, glossary) = (&context.voice, context.voice.glossary());
    let pointed = under_mouse(&glossary, context);
    let screen = Vec::from_iter(context.painted.text.iter().map(String::as_str).chain([hint]));
    // Runs of spaces are most of a large screen.
    let screen = Vec::from_iter(screen.iter().flat_map(|row| row.split_whitespace())).join(" ");
    let screen = SearchedText::new(&screen);
    let shown = glossary.into_iter().filter(|entry| !screen.places_of(entry).is_empty());
    let shown = shown.map(|entry| entry.text).filter(|text| Some(text) != pointed.as_ref());
    let sections = [
        ("help-under-mouse", Vec::from_iter(pointed.clone())),
        ("help-under-cursor", Vec::from_iter((!hint.is_empty()).then(|| hint.to_owned()))),
        ("help-on-screen", shown.collect()),
    ];
    let mut lines = Vec::new();
    for (heading, texts) in sections.iter().filter(|(_, texts)| !texts.is_empty()) {
        lines.push(Line::styled(format!(" {}", voice.word(heading)), theme::BOLD));
        lines.extend(texts.iter().flat_map(|text| explanation(text)));
        lines.push(Line::default());
    }
    let keys_at = lines.len();
    lines.extend(keys(context));
    Effects::page(Pager::new(tr!(voice, "help-title"), lines).with_jump(keys_at, "offer-keys"))
}

/// The longest term there, which may also be the label of a field.
fn under_mouse(glossary: &[GlossaryEntry], context: &ViewContext) -> Option<String> {
    let (mouse, matchup) = (context.mouse?, context.session.matchup());
    let row = SearchedText::new(context.painted.text.get(usize::from(mouse.y))?);
    let [a, b] = Side::BOTH.map(|side| context.session.member(side));
    let fields = [FormKey::Fighter(a), FormKey::Fighter(b), FormKey::Rules]
        .map(|key| context.voice.glossary_of(matchup.form(key)));
    let found = glossary.iter().chain(fields.iter().flatten()).filter_map(|entry| {
        let place = row.places_of(entry).into_iter().find(|it| it.contains(&mouse.x.into()))?;
        Some((place.len(), &entry.text))
    });
    found.min_by_key(|&(length, _)| Reverse(length)).map(|(_, text)| text.clone())
}

/// What comes before its first colon is in bold.
fn explanation(text: &str) -> Vec<Line<'static>> {
    let line = |(index, line): (usize, String)| match line.split_once(": ") {
        Some((term, rest)) if index == 0 => Line::from(vec![
            Span::styled(format!("   {term}: "), theme::BOLD),
            rest.to_owned().into(),
        ]),
        _ => Line::from(format!("{}{line}", if index == 0 { "   " } else { "     " })),
    };
    wrap(text, PAGE_WIDTH - 5).into_iter().enumerate().map(line).collect()
}

fn keys(ViewContext { voice, keymap, .. }: &ViewContext) -> Vec<Line<'static>> {
    const KEYS_WIDTH: usize = 17;
    let mut lines = Vec::new();
    for (section, bindings) in &keymap.sections {
        lines.push(Line::styled(format!(" {}", voice.word(section.into())), theme::BOLD));
        for (action, keys) in bindings {
            let mut keys = format!("   {}", keys.join("  "));
            for words in wrap(&voice.word(&action.id()), PAGE_WIDTH - KEYS_WIDTH) {
                let keys = Span::styled(fit(&std::mem::take(&mut keys), KEYS_WIDTH), theme::BOLD);
                lines.push(Line::from(vec![keys, words.into()]));
            }
        }
        lines.push(Line::default());
    }
    let more = format!("{}\n{}", tr!(voice, "help-right-click"), tr!(voice, "help-more"));
    lines
        .extend(wrap(&more, PAGE_WIDTH - 2).into_iter().map(|line| Line::from(format!(" {line}"))));
    lines
}
