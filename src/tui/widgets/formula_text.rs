//! What the lab's page says of a formula.

use crate::text::Voice;

/// Its `formula`, its `meaning`, or the `reference` that a question on it needs.
pub fn page_text(voice: &Voice, formula: &str, part: &str) -> String {
    voice.render(&format!("page-{formula}"), Some(part), &[]).unwrap_or_default()
}
