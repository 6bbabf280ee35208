//! The page that says why a side wins.

use super::matchups::{matchup_page, method};
use super::page::Column::{Figures, Words};
use super::page::{Bar, Block, Chart, Figure, Page, Table};
use crate::actor::Side;
use crate::analysis::Estimate;
use crate::games::Matchup;
use crate::text::{Voice, capitalized, tr};
use crate::tune::{Cause, DamageTable};

/// `side` deals the damage.
pub fn cause_label(cause: &Cause, side: Side, voice: &Voice) -> String {
    match cause {
        Cause::Attacks => tr!(voice, "why-attacks"),
        Cause::Force => tr!(voice, "why-force"),
        Cause::Tiredness => tr!(voice, "why-tiredness"),
        Cause::Misses => tr!(voice, "why-misses"),
        Cause::Blocks => tr!(voice, "why-blocks"),
        Cause::Criticals => tr!(voice, "why-criticals"),
        Cause::Stage(_, Some(name)) => tr!(voice, "why-layer", name = &**name),
        // The entry of a stage that has operands says what all of its kind come to.
        Cause::Stage(id, None) => {
            capitalized(&voice.render(id, Some("all"), &[]).unwrap_or_else(|| voice.word(id)))
        }
        Cause::Rounding => tr!(voice, "why-rounding"),
        Cause::Dealt => tr!(voice, "why-dealt"),
        Cause::Overkill => tr!(voice, "why-overkill"),
        Cause::Other => tr!(voice, "why-other"),
        Cause::Lost => tr!(voice, "why-lost", foe = side.other()),
    }
}

/// Each row as a stretch of the running total. The totals are rounded, and not the rows, so that
/// the figures add up as they are shown.
fn stretches(rows: &[(Cause, Estimate)], side: Side, voice: &Voice) -> Vec<Bar> {
    let (mut total, tenths) = (0.0, |total: f64| (total * 10.0 + 1e-6).round() / 10.0);
    let bar = |(cause, it): &(Cause, Estimate)| {
        let from = if cause.is_sum() { 0.0 } else { tenths(total) };
        total = if cause.is_sum() { total } else { total + it.value };
        Bar { label: cause_label(cause, side, voice), from, to: tenths(total), margin: it.margin }
    };
    rows.iter().map(bar).collect()
}

fn of_side(table: &DamageTable, side: Side, voice: &Voice) -> Vec<Block> {
    let (attacks, rows) = table.rows[side]
        .split_at(table.rows[side].partition_point(|(it, _)| *it == Cause::Attacks));
    let bars = stretches(rows, side, voice);
    let force = rows.iter().find(|(it, _)| *it == Cause::Force).map(|(_, it)| it.value);
    let row = |((cause, it), bar): (&(Cause, Estimate), &Bar)| {
        let is_whole = cause.is_sum() || *cause == Cause::Force;
        let shown = |number: f64, decimals| {
            if is_whole { voice.fixed(number, decimals) } else { voice.signed(number, decimals) }
        };
        let margin = format!("±{}", voice.fixed((it.margin * 10.0).ceil() / 10.0, 1));
        let share = force.map(|force| shown(100.0 * it.value / force, 0) + "%");
        vec![bar.label.clone(), shown(bar.to - bar.from, 1), margin, share.unwrap_or_default()]
    };
    let columns = [
        Words(String::new()),
        Figures(tr!(voice, "why-a-fight")),
        Words(String::new()),
        Figures(tr!(voice, "why-share")),
    ];
    let sums = (0..rows.len()).filter(|&place| rows[place].0.is_sum()).collect();
    let attacks = voice.fixed(attacks.first().map_or(0.0, |(_, it)| it.value), 1);
    vec![
        Block::Heading(tr!(voice, "why-side", side, attacks)),
        Table { sums, ..Table::new(columns, rows.iter().zip(&bars).map(row)) }.block(),
        Block::Chart(Chart {
            measure: tr!(voice, "why-a-fight"),
            mark: None,
            figure: Figure::Bars(bars),
        }),
    ]
}

pub fn damage_page(matchup: &Matchup, table: &DamageTable, voice: &Voice) -> Page {
    let summary = |side: Side| {
        let lost = table.rows[side]
            .iter()
            .find(|(it, _)| *it == Cause::Lost)
            .map_or(0.0, |(_, it)| it.value);
        let wins = voice.share(table.odds.wins[side], &table.odds, 1);
        tr!(
            voice,
            "why-summary",
            side,
            foe = side.other(),
            wins,
            lost = voice.fixed(lost, 1),
            life = table.life[side.other()]
        )
    };
    let mut blocks = vec![Block::Verdict(Side::BOTH.map(summary).join(" "))];
    blocks.extend(Side::BOTH.into_iter().flat_map(|side| of_side(table, side, voice)));
    let mut notes = method([&table.odds], "report-by", voice);
    notes.truncate(1);
    notes.push(tr!(voice, "why-method"));
    let tires = table.rows.0.iter().flatten().any(|(it, _)| *it == Cause::Tiredness);
    notes.extend(tires.then(|| tr!(voice, "why-tiredness-note")));
    notes.extend(matchup.game().file.as_ref().map(|_| tr!(voice, "why-game-file-note")));
    matchup_page(matchup, blocks, notes, voice)
}
