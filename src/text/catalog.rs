//! The saying of one message.

use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentValue};

use super::Lang;
use super::settings::quotable;
use crate::actor::{Actor, ByActor, BySide, Side};
use crate::form::Variant;
use crate::games::{Game, Rules};
use crate::message::{Arg, Id, Message};

/// A language, and the fighters' names to speak of.
#[derive(Clone, Debug)]
pub struct Voice {
    pub lang: Lang,
    /// Of the sides. In a duel they are the fighters'.
    pub names: BySide<String>,
    pub members: Arc<ByActor<String>>,
    /// Whose own labels to use.
    pub game: Option<Arc<Game>>,
    /// The rules in force, for text that quotes a setting.
    pub settings: Arc<[(Id, Arg)]>,
}

/// Text from files must not carry escape sequences to the terminal, or turn a line around.
pub fn printable(text: &str) -> String {
    let plain = |c: char| match c {
        '\n' | '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        c if c.is_control() => '\u{fffd}',
        c => c,
    };
    text.chars().map(plain).collect()
}

pub fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

impl Default for Voice {
    fn default() -> Voice {
        Voice::new(Lang::default())
    }
}

impl Voice {
    pub fn new(lang: Lang) -> Voice {
        let names = BySide::from_fn(|side: Side| side.key().to_uppercase());
        Voice { lang, names, members: Arc::default(), game: None, settings: Arc::default() }
    }

    pub fn under(&self, rules: &Rules) -> Voice {
        Voice { settings: quotable(rules).into(), ..self.clone() }
    }

    /// An attribute that explains a field or a formula. It may quote any of the settings.
    pub fn explanation(&self, id: &str, attribute: &str) -> Option<String> {
        self.render(id, Some(attribute), &self.settings)
    }

    pub fn say(&self, message: &Message) -> String {
        if message.id == Message::FIRST_OF {
            let is_listed = |entry: &&Arg| matches!(entry, Arg::Message(it) if self.has(&it.id));
            let listed = message.args.iter().map(|(_, entry)| entry).find(is_listed);
            return listed.map_or_else(|| missing(&format!("{message:?}")), |it| self.show(it));
        }
        self.render(&message.id, None, &message.args).unwrap_or_else(|| missing(&message.id))
    }

    /// A message without operands, by an id that was put together.
    pub fn word(&self, id: &str) -> String {
        self.render(id, None, &[]).unwrap_or_else(|| missing(id))
    }

    pub fn has(&self, id: &str) -> bool {
        self.lang.place_of(id).is_some()
    }

    /// The form of a message for narrow places.
    pub fn say_short(&self, message: &Message) -> String {
        self.render(&message.id, Some("short"), &message.args).unwrap_or_else(|| self.say(message))
    }

    /// A message's text, or one of its attributes.
    pub fn render(&self, id: &str, attribute: Option<&str>, args: &[(Id, Arg)]) -> Option<String> {
        let bundle = self.lang.bundle(id)?;
        let message = bundle.get_message(id)?;
        let pattern = match attribute {
            Some(attribute) => message.get_attribute(attribute)?.value(),
            None => message.value()?,
        };
        let short = attribute == Some("short");
        // These speak of what is typed, or stands in a file.
        let is_literal = ["problem-", "error-", "usage-", "syntax-", "allowed-"]
            .iter()
            .any(|it| id.starts_with(it));
        let operand = |name: &str, arg: &Arg| match arg {
            // As a number, for the catalog to choose a plural by.
            Arg::Whole(number) if *number >= 0 => FluentValue::from(*number),
            Arg::Real(number) => {
                let shown =
                    if is_literal { Voice::default().show(arg) } else { self.number(*number) };
                shown.parse::<u32>().map_or_else(|_| shown.into(), FluentValue::from)
            }
            Arg::Text(_) | Arg::List(_) if is_literal => Voice::default().show(arg).into(),
            _ => self.operand(arg, name == "terms", short).into(),
        };
        let objects = args
            .iter()
            .filter_map(|(name, arg)| Some((format!("{name}-object"), self.object(arg)?)));
        let mut args: FluentArgs<'_> =
            args.iter().map(|(name, arg)| (name.as_str(), operand(name, arg))).collect();
        objects.for_each(|(name, words)| args.set(name, words));
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(text)
    }

    pub fn show(&self, arg: &Arg) -> String {
        self.operand(arg, false, false)
    }

    /// The name of a fighter or of its gear, or its notes.
    pub fn name(&self, text: &str) -> String {
        printable(self.lang.built_in(text).unwrap_or(text))
    }

    pub fn term(&self, variant: &str) -> String {
        self.word(&format!("term-{variant}"))
    }

    pub fn actor(&self, actor: Actor) -> String {
        self.members.get(actor).cloned().unwrap_or_else(|| actor.key().to_uppercase())
    }

    pub fn variant(&self, variant: &Variant) -> String {
        variant.label.as_ref().map_or_else(|| self.term(&variant.name), |label| self.say(label))
    }

    pub fn variant_help(&self, variant: &Variant) -> Option<String> {
        let own = variant.about.as_ref().map(|about| self.say(about.get()));
        own.or_else(|| self.explanation(&format!("term-{}", variant.name), "help"))
    }

    pub fn short_term(&self, variant: &str) -> String {
        let short = self.render(&format!("term-{variant}"), Some("short"), &[]);
        short.unwrap_or_else(|| self.term(variant))
    }

    /// Terms as the object of a verb, which in Russian is another case. An operand `zone` that holds
    /// terms is also given to the catalog in this form, as `zone-object`.
    fn object(&self, arg: &Arg) -> Option<String> {
        match arg {
            Arg::Term(term) => Some(
                self.render(&format!("term-{term}"), Some("object"), &[])
                    .unwrap_or_else(|| self.term(term)),
            ),
            Arg::List(items) => {
                let mut words =
                    items.iter().map(|item| self.object(item)).collect::<Option<Vec<_>>>()?;
                let last = words.pop()?;
                Some(if words.is_empty() {
                    last
                } else {
                    format!("{} {} {last}", words.join(", "), self.word("and"))
                })
            }
            _ => None,
        }
    }

    /// A list named `terms` is a sum.
    fn operand(&self, arg: &Arg, sum: bool, short: bool) -> String {
        match arg {
            Arg::Whole(number) => self.number(*number as f64),
            Arg::Real(number) => self.number(*number),
            Arg::Chance(fraction) => self.percent(*fraction),
            Arg::Flag(flag) => flag.to_string(),
            Arg::Text(text) => self.name(text),
            Arg::Term(variant) if short => self.short_term(variant),
            Arg::Term(variant) => self.term(variant),
            Arg::Side(side) => self.names[*side].clone(),
            Arg::Actor(actor) => self.actor(*actor),
            Arg::List(items) if items.is_empty() => self.word("nothing"),
            Arg::List(items) => {
                let are_numbers = items.iter().all(|item| item.number().is_some());
                let items =
                    Vec::from_iter(items.iter().map(|item| self.operand(item, false, short)));
                items.join(if sum { " + " } else { self.separator(are_numbers) })
            }
            Arg::Phrase(pieces) => self.phrase(pieces),
            Arg::Message(message) if short => self.say_short(message),
            Arg::Message(message) => self.say(message),
        }
    }
}

fn missing(id: &str) -> String {
    debug_assert!(false, "no message {id}");
    id.into()
}
