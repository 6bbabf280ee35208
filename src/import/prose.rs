//! Small readings of a stat block's English. Those that read take what [`plain`] gives.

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

/// The 5 of "+5 to hit".
pub fn attack_bonus(text: &str) -> Option<i32> {
    text.split_once(" to hit")?.0.rsplit([' ', ':']).next()?.parse().ok()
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
        (words.next()? != "check").then_some(SaveInProse { before, dc, ability, after })
    })
}
