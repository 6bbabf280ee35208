//! `tiltyard why`: where each side's damage comes from and goes.

use serde_json::{Value, json};

use super::context::{CommandError, Context, Done};
use super::effort::{Effort, odds_json};
use super::html::PageStyle;
use super::members::unplayed_json;
use super::output::joined;
use super::setup::Pair;
use crate::actor::Side;
use crate::analysis::Estimate;
use crate::message::msg;
use crate::report::{cause_label, damage_page};
use crate::tune::{Cause, FIGHTS_TO_EXPLAIN, damage_table};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pair: Pair,
    #[command(flatten)]
    effort: Effort,
    #[command(flatten)]
    output: PageStyle,
}

pub fn run(args: &Args, context: &Context) -> Done {
    if args.effort.exact {
        return Err(CommandError::Usage(msg!("usage-always-sampled")));
    }
    let (matchup, voice) = args.pair.voiced(context)?;
    let table = args.effort.run_tool(FIGHTS_TO_EXPLAIN, |it| damage_table(&matchup, it))?;
    let rows = |side: Side| {
        let row = |(cause, it): &(Cause, Estimate)| {
            let (id, name) = match cause {
                Cause::Stage(id, name) => {
                    (id.trim_start_matches("way-").replace('-', "_"), name.as_deref())
                }
                other => (<&str>::from(other).into(), None),
            };
            let label = cause_label(cause, side, &voice);
            json!({"side": side.key(), "cause": id, "name": name, "label": label, "value": it.value, "margin": it.margin})
        };
        Vec::from_iter(table.rows[side].iter().map(row))
    };
    let sides = Value::from_iter(Side::BOTH.map(|side| (side.key(), rows(side))));
    let json = joined(joined(odds_json(&table.odds), sides), unplayed_json(&matchup, &voice));
    args.output.print(
        damage_page(&matchup, &table, &voice),
        json,
        Side::BOTH.map(rows).concat(),
        context,
    )
}
