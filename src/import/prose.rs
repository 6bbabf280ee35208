//! Small readings of a stat block's English. Those that read take what [`plain`] gives.

/// A regular expression that is compiled once.
macro_rules! pattern {
    ($text:expr) => {{
        static COMPILED: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new($text).expect("the pattern is valid")
        });
        &*COMPILED
    }};
}
pub(super) use pattern;

pub const ABILITIES: [&str; 6] =
    ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

/// Lower case, single spaces and no Markdown emphasis.
pub fn plain(text: &str) -> String {
    let text = text.to_lowercase().replace(['*', '_'], "").replace('’', "'");
    spaced(&text.replace(['−', '–'], "-"))
}

/// One plain space between words, as a person would type them.
pub fn spaced(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

/// Each with its full stop. That of "5 ft." ends none.
pub fn sentences(text: &str) -> Vec<&str> {
    let ends = text.match_indices(". ").filter(|(at, _)| !text[..*at].ends_with("ft"));
    let (ends, mut from) = (ends.map(|(at, _)| at + 1).chain([text.len()]), 0);
    let all = ends.map(|end| text[std::mem::replace(&mut from, end)..end].trim());
    all.filter(|sentence| words(sentence).next().is_some()).collect()
}

/// A name as another action's text has it, which may say "claws" for "Claw (Oni Form Only)".
pub fn bare(name: &str) -> String {
    let name = plain(name.split('(').next().unwrap_or_default());
    Vec::from_iter(words(&name).map(|word| word.trim_end_matches('s'))).join(" ")
}

/// A name without "(Recharge 5-6)" or "(Costs 2 Actions)", which a loadout has fields for.
pub fn without_cost(name: &str) -> String {
    spaced(&pattern!(r"(?i)\((costs|recharge|\d+/day)[^)]*\)").replace_all(name, ""))
}

/// Whether the text speaks of the action that has this name.
pub fn names(text: &str, name: &str) -> bool {
    format!(" {} ", bare(&text.replace('(', " "))).contains(&format!(" {} ", bare(name)))
}

/// As a loadout spells an ability or a condition.
pub fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn mentions(text: &str, phrases: &[&str]) -> bool {
    phrases.iter().any(|phrase| text.contains(phrase))
}

pub fn number(word: &str) -> Option<i32> {
    const NUMBERS: [&str; 10] =
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let word = if matches!(word, "a" | "an") { "one" } else { word };
    let spelt = NUMBERS.iter().zip(1..).find(|(name, _)| **name == word);
    spelt.map(|(_, number)| number).or_else(|| word.parse().ok())
}

/// The number before each use of `phrase` that has one.
pub fn numbers_before(text: &str, phrase: &str) -> Vec<i32> {
    let before = |(at, _)| number(words(&text[..at]).next_back()?);
    text.match_indices(phrase).filter_map(before).collect()
}

pub fn number_after(text: &str, phrase: &str) -> Option<i32> {
    words(text.split_once(phrase)?.1).next()?.parse().ok()
}

/// The 5 of "+5 to hit", or of "attack roll: +5".
pub fn attack_bonus(text: &str) -> Option<i32> {
    let found = pattern!(r"([+-]? ?\d+) to hit|attack roll: ([+-]?\d+)").captures(text)?;
    found.get(1).or(found.get(2))?.as_str().replace(' ', "").parse().ok()
}

/// Takes `dex` as well as `dexterity`.
pub fn ability(word: &str) -> Option<&'static str> {
    let word = word.to_lowercase();
    ABILITIES.into_iter().find(|ability| word.len() >= 3 && ability.starts_with(&word))
}

/// The first "DC 13 Dexterity saving throw", and the text on either side of its "DC".
pub struct SaveInProse<'a> {
    pub before: &'a str,
    pub dc: i32,
    pub ability: &'static str,
    pub after: &'a str,
}

pub fn save(text: &str) -> Option<SaveInProse<'_>> {
    text.match_indices("dc ").find_map(|(at, mark)| {
        let (before, after) = (&text[..at], &text[at + mark.len()..]);
        let mut words = words(after);
        let (dc, ability) = (words.next()?.parse().ok()?, ability(words.next()?)?);
        (words.next()? != "check" && !before.ends_with("escape ")).then_some(SaveInProse {
            before,
            dc,
            ability,
            after,
        })
    })
}
