//! What the lab's page says of a formula.

use crate::lab::Experiment;
use crate::text::{Voice, tr};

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
    let id = format!("page-{}", experiment.formula.name);
    let listed = |part| voice.under(&experiment.rules).explanation(&id, part);
    match (part, experiment.formula.declared) {
        ("formula", _) => {
            let formulas = experiment.formulas();
            let headings =
                experiment.headed_by().into_iter().map(|it| voice.formula_heading(&formulas, it));
            Vec::from_iter(headings.chain(listed("table"))).join(". ")
        }
        ("meaning", Some(formula)) => {
            tr!(voice, "lab-single-meaning", name = &formula.name, help = formula.help())
        }
        ("question", Some(formula)) => tr!(voice, "lab-single-question", title = formula.title()),
        _ => listed(part).unwrap_or_default(),
    }
}
