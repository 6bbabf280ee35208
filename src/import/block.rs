//! Reads stat blocks that were pasted as text or as Markdown, into the fields of a JSON entry.

use serde_json::{Value, json};

use super::entry::{push, take};
use super::prose::{self, ABILITIES, pattern};

/// What a line of the head starts with, and its field.
const LABELS: [(&str, &str); 26] = [
    ("armor class", "armor_class"),
    ("armour class", "armor_class"),
    ("ac", "armor_class"),
    ("hit points", "hit_points"),
    ("hp", "hit_points"),
    ("speed", "speed"),
    ("str", "abilities"),
    ("saving throws", "saving_throws"),
    ("saves", "saving_throws"),
    ("skills", "skills"),
    ("damage vulnerabilities", "damage_vulnerabilities"),
    ("damage resistances", "damage_resistances"),
    ("damage resistance", "damage_resistances"),
    ("damage immunities", "damage_immunities"),
    ("condition immunities", "condition_immunities"),
    ("resistances", "damage_resistances"),
    ("immunities", "damage_immunities"),
    ("vulnerabilities", "damage_vulnerabilities"),
    ("initiative", "initiative_bonus"),
    ("gear", "gear"),
    ("senses", "senses"),
    ("languages", "languages"),
    ("challenge rating", "challenge_rating"),
    ("challenge", "challenge_rating"),
    ("cr", "challenge_rating"),
    ("proficiency bonus", "proficiency_bonus"),
];
const SECTIONS: [(&str, &str); 9] = [
    ("traits", "special_abilities"),
    ("actions", "actions"),
    ("bonus actions", "bonus_actions"),
    ("reactions", "reactions"),
    ("legendary actions", "legendary_actions"),
    ("lair actions", "lair_actions"),
    ("mythic actions", "mythic_actions"),
    ("regional effects", "regional_effects"),
    ("description", "desc"),
];

struct Line {
    /// From 1.
    number: usize,
    /// Without its Markdown.
    text: String,
    is_bold: bool,
    starts_paragraph: bool,
}

fn is_markup(c: char) -> bool {
    c.is_whitespace() || ">#*_-•|:`".contains(c)
}

fn labelled(text: &str) -> Option<(&'static str, &str)> {
    LABELS.into_iter().find_map(|(label, key)| {
        let (start, rest) = text.split_at_checked(label.len())?;
        let ends = !rest.starts_with(char::is_alphanumeric);
        (ends && start.eq_ignore_ascii_case(label))
            .then(|| (key, rest.trim_start_matches(['*', '_', ':', '.', ' ', '\t', '\u{a0}'])))
    })
}

fn gives(text: &str, wanted: &str) -> bool {
    labelled(text.trim_start_matches(is_markup))
        .is_some_and(|(key, rest)| key == wanted && rest.starts_with(|c: char| c.is_ascii_digit()))
}

pub fn is_block(text: &str) -> bool {
    text.lines().any(|line| gives(line, "armor_class"))
}

fn lines_of(text: &str) -> Vec<Line> {
    let (mut lines, mut starts_paragraph) = (Vec::new(), true);
    for (line, number) in text.lines().zip(1..) {
        let is_frame = line.trim_start().starts_with("{{") || line.trim_start().starts_with("```");
        let plain =
            pattern!(r"<[^>]*>|[*_]|::").replace_all(line.trim_start_matches(is_markup), "");
        let text = prose::spaced(&plain.replace('|', " "));
        if is_frame || prose::words(&text).next().is_none() {
            starts_paragraph = true;
            continue;
        }
        let is_bold = pattern!(r"^[>\s]*(\*\*|__|\*_|_\*)").is_match(line);
        starts_paragraph |= pattern!(r"^[>\s]*[-*•] ").is_match(line);
        lines.push(Line {
            number,
            text,
            is_bold,
            starts_paragraph: std::mem::take(&mut starts_paragraph),
        });
    }
    lines
}

/// Each block's first line, and its fields. A block starts with its name, above its armor class.
pub fn read(text: &str) -> Vec<(usize, Value)> {
    let lines = lines_of(text);
    let is_kind = |at: usize| {
        pattern!(r"(?i)^(tiny|small|medium|large|huge|gargantuan) .*(,|humanoid|beast)")
            .is_match(&lines[at].text)
    };
    let start = |at: usize| at.saturating_sub(if at > 0 && is_kind(at - 1) { 2 } else { 1 });
    let is_armor = |at: &usize| gives(&lines[*at].text, "armor_class");
    // A trait may speak of "AC 10" at the start of a line, but no hit points follow on the next.
    let has_life =
        |at: &usize| lines[*at..].iter().take(4).any(|line| gives(&line.text, "hit_points"));
    let mut starts = Vec::from_iter((0..lines.len()).filter(is_armor).filter(has_life).map(start));
    if starts.is_empty() {
        starts.extend((0..lines.len()).find(is_armor).map(start));
    }
    starts.dedup();
    let ends = starts.iter().skip(1).copied().chain([lines.len()]);
    starts
        .iter()
        .zip(ends)
        .map(|(&from, to)| (lines[from].number, fields(&lines[from..to.max(from)])))
        .collect()
}

fn section(line: &Line) -> Option<&'static str> {
    let title = line.text.trim_end_matches(':');
    SECTIONS.into_iter().find(|(name, _)| title.eq_ignore_ascii_case(name)).map(|(_, key)| key)
}

/// The name and the rest, if the line starts a trait or an action.
fn heading(line: &Line, after_sentence: bool) -> Option<(&str, &str)> {
    let found =
        pattern!(r"^([A-Z][^.:(),]{1,50}?( ?\([^)]*\))?)[.:](?: (.*))?$").captures(&line.text)?;
    let (name, rest) = (found.get(1)?.as_str(), found.get(3).map_or("", |it| it.as_str()));
    let is_title = prose::words(name.split('(').next()?)
        .all(|word| word.len() <= 4 && word != "is" || word.starts_with(char::is_uppercase));
    let is_list = pattern!(r"(?i)^(hit|miss|at will|cantrips|cantrip \(at will\)|failure|success|(melee|ranged) .*attack.*|legendary action uses|.*saving throw)( \(.*)?$").is_match(name);
    let is_attack = rest.starts_with("Melee") || rest.starts_with("Ranged");
    let is_short = name.split('(').next()?.split_whitespace().count() <= 5
        && !name.starts_with("The ")
        && !name.starts_with("It ");
    (!is_list
        && (line.is_bold
            || is_attack
            || is_short && after_sentence && (is_title || found.get(2).is_some())))
    .then_some((name, rest))
}

fn append(field: &mut Value, separator: &str, more: &str) {
    match field {
        // A printed page breaks "pierc-ing" and "15-foot" alike.
        Value::String(text) if text.ends_with('-') && more.starts_with(char::is_lowercase) => {
            let is_in_word = text.trim_end_matches('-').ends_with(char::is_alphabetic);
            text.truncate(text.len() - usize::from(is_in_word));
            text.push_str(more);
        }
        Value::String(text) if !text.is_empty() => text.extend([separator, more]),
        _ => *field = json!(more),
    }
}

fn fields(lines: &[Line]) -> Value {
    let mut monster = json!({});
    let mut lines = lines.iter().peekable();
    for key in ["name", "type"] {
        if let Some(line) = lines.next_if(|line| !gives(&line.text, "armor_class")) {
            monster[key] = json!(line.text);
        }
    }
    let mut last = "type";
    while let Some(line) = lines.next_if(|line| {
        section(line).is_none()
            && (labelled(&line.text).is_some()
                || last == "abilities" && !line.text.contains(". ")
                || heading(line, true).is_none())
    }) {
        let (key, text) = labelled(&line.text).unwrap_or((last, &line.text));
        append(&mut monster[key], " ", text);
        last = key;
    }
    scores(&mut monster);
    // A list of spells has no full stop at its end.
    let (mut list, mut after_sentence, mut in_spell_list) = ("special_abilities", true, false);
    for line in lines {
        if let Some(key) = section(line) {
            (list, after_sentence) = (key, true);
            continue;
        }
        let is_spell_list =
            pattern!(r"(?i)^(cantrips|at will|\d\w\w[- ]level \(|\d+/day)").is_match(&line.text);
        let open = monster[list].as_array_mut().and_then(|all| all.last_mut());
        match (heading(line, after_sentence || line.starts_paragraph || in_spell_list), open) {
            (Some((name, rest)), _) => {
                push(&mut monster, list, json!({"name": name, "desc": rest}))
            }
            (None, Some(open)) => append(
                &mut open["desc"],
                if is_spell_list || line.starts_paragraph { "\n" } else { " " },
                &line.text,
            ),
            (None, None) if list == "legendary_actions" => {
                append(&mut monster["legendary_desc"], " ", &line.text)
            }
            (None, None) => push(
                &mut monster,
                list,
                json!({"name": String::from_iter(line.text.chars().take(40)), "desc": line.text}),
            ),
        }
        after_sentence = line.text.ends_with('.');
        in_spell_list = is_spell_list || in_spell_list && !line.text.contains('.');
    }
    monster
}

/// The six numbers after "STR" that are not in brackets, in a row or one under another.
fn scores(monster: &mut Value) {
    let text = take(monster, "abilities").as_str().unwrap_or_default().replace(['−', '–'], "-");
    // Newer books follow each score with its modifier and its save.
    let signed = Vec::from_iter(pattern!(r"[+-]\d+").find_iter(&text).map(|it| it.as_str()));
    if signed.len() == 2 * ABILITIES.len() {
        for (ability, pair) in
            ABILITIES.into_iter().zip(signed.chunks(2)).filter(|(_, pair)| pair[0] != pair[1])
        {
            monster[format!("{ability}_save")] = json!(pair[1]);
        }
    }
    let text = pattern!(r"\([^)]*\)|[+-]\d+").replace_all(&text, " ");
    let numbers = Vec::from_iter(prose::words(&text).filter_map(|word| word.parse::<i32>().ok()));
    if numbers.len() == ABILITIES.len() {
        ABILITIES
            .into_iter()
            .zip(numbers)
            .for_each(|(ability, score)| monster[ability] = json!(score));
    }
}
