//! What the lab's page says of a formula.

use super::{Voice, capitalized, tr};
use crate::lab::Experiment;

pub fn page_title(voice: &Voice, experiment: &Experiment) -> String {
    match experiment.formula.declared {
        Some(formula) => {
            tr!(voice, "lab-single", game = &experiment.origin.name, title = formula.title())
        }
        None => voice.word(&format!("page-{}", experiment.formula.name)),
    }
}

/// Its `formula`, its `meaning`, the `question` of a drill or the `reference` that one needs, under
/// the experiment's rules.
pub fn page_text(voice: &Voice, experiment: &Experiment, part: &str) -> String {
    match (part, experiment.formula.declared) {
        ("formula", _) => page_formulas(voice, experiment).join(".  "),
        ("meaning", Some(formula)) if formula.words.is_some() => {
            capitalized(&voice.say(&formula.help()))
        }
        ("meaning", Some(formula)) => {
            tr!(voice, "lab-single-meaning", name = formula.name, help = formula.help())
        }
        ("question", Some(formula)) => tr!(voice, "lab-single-question", title = formula.title()),
        _ => listed(voice, experiment, part).unwrap_or_default(),
    }
}

/// Any table that it reads, and then each of its formulas.
pub fn page_formulas(voice: &Voice, experiment: &Experiment) -> Vec<String> {
    let formulas = experiment.formulas();
    let headings =
        experiment.headed_by().into_iter().map(|it| voice.formula_heading(&formulas, it));
    listed(voice, experiment, "table").into_iter().chain(headings).collect()
}

fn listed(voice: &Voice, experiment: &Experiment, part: &str) -> Option<String> {
    voice.under(&experiment.rules).explanation(&format!("page-{}", experiment.formula.name), part)
}
