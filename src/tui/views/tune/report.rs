//! The report of whichever tool is showing.

use super::state::{STEPS, Tool, TuneView};
use super::study::Bench;
use super::tools::ToolResult;
use crate::form::Range;
use crate::games::Owner;
use crate::report::{Pages, balance_page, roster_page, sweep_page, weights_page};
use crate::tui::context::ViewContext;
use crate::tui::effects::Effects;
use crate::tui::flows::reports::{Spelling, ask_report, no_result_yet};
use crate::tune::{Axis, RosterStage};

fn span(Axis { tunable, values }: &Axis) -> String {
    match values[..] {
        [first, second, ..] => format!(
            "{}={first}..{}:{}",
            tunable.name(),
            values[values.len() - 1],
            Range::tidy(second - first)
        ),
        _ => tunable.name(),
    }
}

/// `owner` and `steps` are those of the weights.
fn pages(result: &ToolResult, (owner, steps): (Owner, u32), spelling: &Spelling) -> Pages {
    let matchup = &spelling.matchup;
    match result {
        ToolResult::Sweep(sweep) => {
            let spans = [&sweep.across].into_iter().chain(&sweep.down).map(span).collect();
            let command = spelling.of_pair("sweep", spans, sweep.points().find_map(|it| it.fights));
            spelling.pages(&command, |voice| sweep_page(matchup, sweep, voice))
        }
        ToolResult::Weights(odds, weights) => {
            let more = vec!["--of".into(), owner.key(), "--steps".into(), steps.to_string()];
            spelling.pages(&spelling.of_pair("weights", more, odds.fights), |voice| {
                weights_page(matchup, owner, odds, weights, voice)
            })
        }
        ToolResult::Balance(balance) => {
            let more = vec![balance.tunable.name(), "--target".into(), balance.target.to_string()];
            spelling.pages(&spelling.of_pair("balance", more, balance.best.odds.fights), |voice| {
                balance_page(matchup, balance, voice)
            })
        }
    }
}

impl TuneView {
    pub fn report(&self, context: &ViewContext) -> Effects {
        let (matchup, library) = (context.session.matchup(), context.library.clone());
        let report = match self.tool {
            tool if tool.has_page() => {
                self.shown_pages().cloned().map(|pages| ask_report(|_, _| Ok(pages)))
            }
            Tool::Roster => {
                let standings = &self.roster.standings;
                let done = standings
                    .question()
                    .zip(standings.answer())
                    .filter(|((of, _), it)| of == matchup && it.stage == RosterStage::Done);
                done.map(|((_, chosen), roster)| (chosen.clone(), roster.clone())).map(
                    |(chosen, roster)| {
                        ask_report(move |spelling, watch| {
                            let bench = Bench { spelling: &spelling, library: &library, watch };
                            let (fighters, names) = bench.load(&chosen)?;
                            let command = bench.roster_command(
                                &names,
                                Spelling::fights((roster.sampled > 0).then_some(roster.fights)),
                            );
                            Ok(spelling.pages(&command, |voice| {
                                roster_page(&fighters, &spelling.matchup.rules, &roster, voice)
                            }))
                        })
                    },
                )
            }
            _ => {
                let done = self
                    .task
                    .question()
                    .zip(self.task.answer())
                    .filter(|((of, _), _)| of == matchup);
                let weighing = (self.owner, STEPS[self.steps]);
                done.map(|(_, result)| result.clone()).map(|result| {
                    ask_report(move |spelling, _| Ok(pages(&result, weighing, &spelling)))
                })
            }
        };
        report.unwrap_or_else(|| no_result_yet(&context.voice))
    }
}
