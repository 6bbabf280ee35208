//! Numbers as people type them: `1 000`, `–1`, `1,5`.

use crate::message::{Message, msg};

/// With a plain minus, and without the spaces between groups of three digits.
pub(super) fn plain_digits(typed: &str) -> String {
    let text = typed.trim().replace(['−', '–', '—', '‐', '‑', '‒'], "-");
    let groups = Vec::from_iter(text.split(char::is_whitespace));
    let digits = |group: &str| group.bytes().take_while(u8::is_ascii_digit).count();
    let first = groups[0].trim_start_matches(['-', '+']);
    let is_grouped = (1..=3).contains(&first.len())
        && digits(first) == first.len()
        && groups[1..].iter().all(|group| digits(group) == 3);
    if is_grouped { groups.concat() } else { text }
}

/// A comma is a decimal comma.
pub fn typed_number(typed: &str) -> Option<f64> {
    plain_digits(typed).replace(',', ".").parse().ok()
}

/// Where a whole number is needed, `1.000` and `1,000` are a thousand to some, and one to others.
pub fn thousands_or_fraction(typed: &str) -> Option<Message> {
    let found = typed.trim();
    let plain = plain_digits(found);
    let (before, after) = plain.split_once(['.', ','])?;
    let lead = before.trim_start_matches(['-', '+']);
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let is_ambiguous = (1..=3).contains(&lead.len())
        && !lead.starts_with('0')
        && after.len() == 3
        && is_digits(lead)
        && is_digits(after);
    is_ambiguous.then(|| {
        let fraction = format!("{before}.{after}");
        let fraction = fraction.trim_end_matches('0').trim_end_matches('.');
        msg!("problem-ambiguous-number", found, whole = format!("{before}{after}"), fraction)
    })
}
