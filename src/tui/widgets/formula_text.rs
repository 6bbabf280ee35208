//! What the lab's page says of a formula.

use crate::lab::Experiment;
use crate::text::Voice;

/// Its `formula`, its `meaning`, or the `reference` that a question on it needs, under the
/// experiment's rules.
pub fn page_text(voice: &Voice, experiment: &Experiment, part: &str) -> String {
    let id = format!("page-{}", experiment.formula.name);
    voice.under(&experiment.rules).explanation(&id, part).unwrap_or_default()
}
