//! Reads the text of a Multiattack.

use serde_json::{Value, json};

use super::attack::ParsedAttack;
use super::prose::{self, mentions};
use super::usage::Timing;
use crate::form::DiceSum;

const MOST_OPTIONS: usize = 50;

fn offers_swap(sentence: &str) -> bool {
    mentions(sentence, &["in place of", "replace", "instead of"])
}

pub fn follows_a_hit(text: &str) -> bool {
    mentions(text, &["if that attack hits", "if the attack hits", "if this attack hits"])
        && !text.contains("grappled")
}

pub fn needs_two_targets(text: &str) -> bool {
    text.contains("can't make both attacks against the same target")
}

/// The sentences that say which attacks are made, without those that offer a swap or set a condition.
pub fn plain_sentences(text: &str) -> Vec<&str> {
    let mut sentences = prose::sentences(text);
    for sentence in &mut sentences {
        *sentence = sentence.split(", each of which").next().unwrap_or_default();
    }
    let is_conditional =
        |it: &str| ["if ", "while ", "when "].iter().any(|word| it.starts_with(word));
    sentences.retain(|it| {
        !offers_swap(it) && (!is_conditional(it) || follows_a_hit(it) || it.contains("drawn"))
    });
    sentences
}

/// Whether the text says something that is not played.
pub fn is_partial(text: &str, powers: &[&str]) -> bool {
    prose::sentences(text).into_iter().any(|it| {
        let is_played = follows_a_hit(it)
            || needs_two_targets(it)
            || powers.iter().any(|name| prose::names(it, name));
        !is_played && (offers_swap(it) || mentions(it, &["if ", "while ", "can't", "casts"]))
    })
}

/// How the Multiattack lets a power be used.
pub fn timing_of(power: &str, text: &str) -> Timing {
    match prose::sentences(text).into_iter().find(|it| prose::names(it, power)) {
        Some(sentence) if offers_swap(sentence) => Timing::InPlaceOfAttack,
        Some(sentence) if !mentions(sentence, &[" or ", "alternatively", "grappl"]) => Timing::Free,
        _ => Timing::Action,
    }
}

/// One way to spend the action.
#[derive(Clone, Default)]
struct Way<'a> {
    named: Vec<(&'a str, String)>,
    /// "Three melee attacks", where it names none.
    unnamed: Option<(String, Reach)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Any,
    Melee,
    Ranged,
}

/// The ways that the text allows, in the shape of 5e-database's `action_options`.
pub fn options(text: &str, attacks: &[&ParsedAttack<'_>]) -> Value {
    let only_one = text.split_once("only one of which");
    let plain = plain_sentences(only_one.map_or(text, |(before, _)| before)).join(" ");
    let limited = |attack: &ParsedAttack<'_>| {
        only_one.is_some_and(|(_, after)| prose::names(after, attack.name))
    };
    let item = |name: &str, count: &str| json!({"action_name": name, "count": count});
    let mut all = Vec::new();
    for Way { named, unnamed } in ways(&plain, attacks) {
        let Some((count, reach)) = unnamed.filter(|_| named.is_empty()) else {
            all.push(json!({"items": Value::from_iter(named.iter().map(|(name, count)| item(name, count)))}));
            continue;
        };
        let open = attacks.iter().filter(|it| match reach {
            Reach::Any => true,
            Reach::Melee => it.is_melee,
            Reach::Ranged => it.is_ranged,
        });
        let any_of = |count: &str| {
            Value::from_iter(open.clone().filter(|it| !limited(it)).map(|it| item(it.name, count)))
        };
        if text.contains("different weapon") {
            all.push(json!({"choose": count, "from": any_of("1")}));
            continue;
        }
        all.push(json!({"from": any_of(&count)}));
        for once in attacks.iter().filter(|it| limited(it)) {
            let rest = (count.parse().unwrap_or(1) - 1).to_string();
            all.push(json!({"items": [item(once.name, "1"), {"from": any_of(&rest)}]}));
        }
    }
    all.truncate(MOST_OPTIONS);
    json!({"from": all})
}

fn count_in(word: &str) -> Option<String> {
    let rolled = || DiceSum::parse(word).map(|_| word.to_owned());
    prose::number(word).map(|number| number.to_string()).or_else(rolled)
}

fn ways<'a>(text: &str, attacks: &[&ParsedAttack<'a>]) -> Vec<Way<'a>> {
    let words = Vec::from_iter(prose::words(text));
    let mut names = Vec::from_iter(attacks.iter().map(|it| (it.name, prose::bare(it.name))));
    // The text may say "stinger" for "Tail Stinger".
    let last_word =
        |(name, bare): &(&'a str, String)| Some((*name, bare.rsplit_once(' ')?.1.to_owned()));
    names.extend(Vec::from_iter(
        names.iter().filter_map(last_word).filter(|(_, word)| word != "attack"),
    ));
    names.retain(|(_, bare)| !bare.is_empty());
    let name_at = |at: usize| {
        let fits = |(_, bare): &&(&'a str, String)| {
            let mut onward = words[at..].iter().map(|word| word.trim_end_matches('s'));
            bare.split(' ').all(|word| onward.next() == Some(word))
        };
        names.iter().filter(fits).min_by_key(|(_, bare)| std::cmp::Reverse(bare.len()))
    };
    let (mut done, mut way) = (Vec::new(), Way::default());
    let (mut count, mut after_or, mut at) = (None::<String>, false, 0);
    while let Some(&word) = words.get(at).filter(|_| done.len() < MOST_OPTIONS) {
        let next = words.get(at + 1).copied();
        if let Some((name, bare)) = name_at(at) {
            at += bare.split(' ').count();
            if words.get(at) == Some(&"drawn") {
                continue;
            }
            let twice = (words.get(at) == Some(&"twice")).then(|| "2".to_owned());
            at += usize::from(twice.is_some());
            if std::mem::take(&mut after_or) {
                // "With its claws or harpoon" swaps the last weapon, and keeps the rest.
                done.push(way.clone());
                count = way.named.pop().map(|(_, count)| count);
                way.named.retain(|_| twice.is_none());
            }
            way.named.extend(twice.or(count.take()).map(|count| (*name, count)));
            continue;
        }
        let said = count_in(word);
        if said.is_some() && std::mem::take(&mut after_or)
            || word == "alternatively"
            || word == "in" && words.get(at + 2) == Some(&"form")
        {
            done.push(std::mem::take(&mut way));
        }
        match (word, next) {
            ("or", _) => after_or = true,
            ("twice" | "times", _) => {
                count = if word == "twice" { Some("2".into()) } else { count };
                way.unnamed = count.clone().map(|it| (it, Reach::Any));
            }
            ("as", Some("many")) => count = Some("number of heads".into()),
            ("attacks" | "attack", _)
                if way.unnamed.is_none()
                    && at > 0
                    && (words[at - 1] == "weapon" || count_in(words[at - 1]).is_some()) =>
            {
                way.unnamed = count.clone().map(|it| (it, Reach::Any));
            }
            // A weapon that the monster's loadout cannot have, which leaves the routine partial.
            ("with", Some("its" | "his" | "her"))
                if at + 2 < words.len()
                    && (2..4).all(|ahead| {
                        at + ahead >= words.len() || name_at(at + ahead).is_none()
                    }) =>
            {
                way.named.extend(count.take().map(|count| ("?", count)));
            }
            ("melee", _) => way.unnamed = count.clone().map(|it| (it, Reach::Melee)),
            ("ranged", _) => way.unnamed = count.clone().map(|it| (it, Reach::Ranged)),
            _ => count = said.or(count),
        }
        at += 1;
    }
    done.push(way);
    done
}
