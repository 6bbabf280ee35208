//! How hard a command works at its odds, and the progress bar that it shows meanwhile.

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::{Value, json};

use super::context::CommandError;
use crate::actor::Side;
use crate::analysis::Odds;
use crate::engine::{NoAnswer, Watch};
use crate::message::msg;
use crate::tune::{Evaluator, Method, SEED};

const TICKS: f64 = 1000.0;

/// It is drawn on stderr, and only if that is a terminal.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%");
    ProgressBar::new(length).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
}

#[derive(clap::Args)]
pub struct Effort {
    #[arg(long, conflicts_with = "fights")]
    pub exact: bool,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=1_000_000_000_000))]
    pub fights: Option<u64>,
    #[arg(long = "seed", id = "effort-seed", value_name = "N", default_value_t = SEED)]
    pub seed: u64,
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Effort {
    /// `fights` is what the judge samples unless it was told otherwise.
    pub fn run<T>(
        &self,
        fights: u64,
        work: impl FnOnce(Evaluator<'_>) -> Result<T, NoAnswer> + Send,
    ) -> Result<T, CommandError>
    where
        T: Send,
    {
        let bar = progress_bar(TICKS as u64);
        let shown = bar.clone();
        let watch = Watch::new(move |share| shown.set_position((share * TICKS) as u64));
        let method = match (self.exact, self.fights) {
            (true, _) => Method::Exact,
            (_, Some(_)) => Method::Sampled,
            _ => Method::Best,
        };
        let evaluator = Evaluator {
            method,
            seed: self.seed,
            fights: self.fights.unwrap_or(fights),
            watch: &watch,
        };
        let done = match self.threads {
            None => work(evaluator),
            Some(threads) => {
                let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build();
                pool.map_err(|error| msg!("error-threads", cause = error.to_string()))?
                    .install(|| work(evaluator))
            }
        };
        bar.finish_and_clear();
        Ok(done?)
    }

    /// For the tools, which keep every fight's ending in order to compare them.
    pub fn run_tool<T: Send>(
        &self,
        fights: u64,
        work: impl FnOnce(Evaluator<'_>) -> Result<T, NoAnswer> + Send,
    ) -> Result<T, CommandError> {
        match self.fights {
            Some(asked) if asked > Evaluator::MOST_FIGHTS => {
                Err(CommandError::Usage(msg!("usage-fights", most = Evaluator::MOST_FIGHTS as i64)))
            }
            _ => self.run(fights, work),
        }
    }
}

pub fn method_name(odds: &Odds) -> &'static str {
    method_of(odds.fights.is_some())
}

pub fn method_of(is_sampled: bool) -> &'static str {
    if is_sampled { "sampled" } else { "exact" }
}

/// The same keys whatever the method, so that rows of them make a table.
pub fn odds_json(odds: &Odds) -> Value {
    json!({
        "method": method_name(odds),
        "a_wins": odds.wins[Side::A],
        "b_wins": odds.wins[Side::B],
        "draws": odds.draws(),
        "out_of_rounds": odds.out_of_rounds,
        "mean_rounds": odds.mean_rounds,
        "fights": odds.fights,
        "margin": odds.margin(),
    })
}
