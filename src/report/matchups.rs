//! The pages of one matchup's odds, and of the tools that turn its fields. Their voice faces it.

use super::page::Column::{Figures, Words};
use super::page::{Block, Chart, Curve, Figure, Page, Table};
use crate::actor::Side;
use crate::analysis::{Estimate, Odds, Prospects};
use crate::games::{Matchup, Owner};
use crate::text::{Voice, capitalized, tr};
use crate::tune::{Axis, Balance, StatWeight, Sweep};

pub(super) fn matchup_page(
    matchup: &Matchup,
    blocks: Vec<Block>,
    method: Vec<String>,
    voice: &Voice,
) -> Page {
    let title = tr!(voice, "report-matchup", a = Side::A, b = Side::B, game = &matchup.game().name);
    Page::new(title, blocks, method).about(&matchup.rules, &matchup.sides.0, voice)
}

/// The method, and what a margin means if there is any.
pub(super) fn method<'a>(
    all: impl IntoIterator<Item = &'a Odds> + Clone,
    id: &'static str,
    voice: &Voice,
) -> Vec<String> {
    let margins =
        all.clone().into_iter().any(|it| it.fights.is_some()).then(|| tr!(voice, "report-margins"));
    [tr!(voice, id, method = voice.method(all, false))].into_iter().chain(margins).collect()
}

fn with_margin(chance: f64, odds: &Odds) -> Estimate {
    let [low, high] = odds.interval(chance);
    Estimate { value: chance, margin: (chance - low).max(high - chance) }
}

pub fn odds_page(matchup: &Matchup, prospects: &Prospects, voice: &Voice) -> Page {
    let odds = &prospects.odds;
    let wins = Side::BOTH.map(|side| (tr!(voice, "odds-wins", side), odds.wins[side]));
    let chances = wins.into_iter().chain([(capitalized(&tr!(voice, "odds-draws")), odds.draws())]);
    let chances = Vec::from_iter(chances.map(|(label, chance)| (label, with_margin(chance, odds))));
    let row = |(label, it): &(String, Estimate)| {
        vec![label.clone(), voice.share(it.value, odds, 2), voice.margin_of(*it)]
    };
    let columns = [
        Words(tr!(voice, "report-outcome")),
        Figures(tr!(voice, "report-chance")),
        Words(String::new()),
    ];
    let mut blocks = vec![
        Chart::of_shares(tr!(voice, "report-chance-axis"), None, chances.clone()),
        Table::new(columns, chances.iter().map(row)).block(),
        Block::Text(tr!(voice, "report-rounds", rounds = voice.fixed(odds.mean_rounds, 2))),
    ];
    if !matchup.is_duel() {
        for side in Side::BOTH {
            let mut rows = voice.risk_rows(side, matchup, prospects).into_iter();
            let [name, risks @ ..] = rows.next().unwrap_or_default();
            blocks.push(
                Table::new(
                    [Words(name)].into_iter().chain(risks.map(Figures)),
                    rows.map(Vec::from),
                )
                .block(),
            );
        }
        blocks.push(Block::Text(tr!(voice, "risk-legend")));
    }
    matchup_page(matchup, blocks, method([odds], "report-by", voice), voice)
}

pub fn sweep_page(matchup: &Matchup, sweep: &Sweep, voice: &Voice) -> Page {
    let field = |Axis { tunable, .. }: &Axis| {
        tr!(
            voice,
            "knob-of",
            owner = voice.owner(tunable.owner),
            field = voice.tunable(matchup, tunable)
        )
    };
    let shown = |axis: &Axis| {
        Vec::from_iter(axis.values.iter().map(|&it| voice.tunable_value(&axis.tunable, it)))
    };
    let (across, measure) = (&sweep.across, tr!(voice, "report-wins-axis", side = Side::A));
    let labels = sweep.down.as_ref().map_or_else(|| vec![voice.owner(Owner::Team(Side::A))], shown);
    let curve = |(label, row): (&String, &Vec<Option<Odds>>)| {
        let point = |(&x, odds): (&f64, &Option<Odds>)| {
            odds.map(|odds| (x, with_margin(odds.wins[Side::A], &odds)))
        };
        Curve::of_shares(label.clone(), across.values.iter().zip(row).filter_map(point))
    };
    let figure = Figure::Lines {
        along: field(across),
        curves: labels.iter().zip(&sweep.rows).map(curve).collect(),
    };
    let mut blocks =
        vec![Block::Chart(Chart { measure: measure.clone(), mark: Some(50.0), figure })];
    blocks.extend(
        sweep
            .down
            .iter()
            .map(|down| Block::Text(tr!(voice, "report-sweep-lines", field = field(down)))),
    );
    let cell = |odds: &Option<Odds>| match odds {
        Some(odds) => format!(
            "{} {}",
            voice.share(odds.wins[Side::A], odds, 1),
            voice.margin_of(with_margin(odds.wins[Side::A], odds))
        )
        .trim_end()
        .into(),
        None => voice.word("value-unset"),
    };
    let row = |(place, value): (usize, String)| {
        [value].into_iter().chain(sweep.rows.iter().map(|row| cell(&row[place]))).collect()
    };
    let headings = if sweep.down.is_some() { labels } else { vec![measure] };
    let columns = [field(across)].into_iter().chain(headings).map(Figures);
    blocks.push(Table::new(columns, shown(across).into_iter().enumerate().map(row)).block());
    if sweep.down.is_none() {
        blocks.extend(
            sweep.jumps[0]
                .iter()
                .map(|it| Block::Text(capitalized(&voice.jump(&across.tunable, it)))),
        );
    }
    matchup_page(matchup, blocks, method(Vec::from_iter(sweep.points()), "report-by", voice), voice)
}

pub fn weights_page(
    matchup: &Matchup,
    owner: Owner,
    base: &Odds,
    weights: &[StatWeight],
    voice: &Voice,
) -> Page {
    let (side, name) = (owner.scorer(), |it: &StatWeight| voice.tunable(matchup, &it.tunable));
    let bar = |it: &StatWeight| (format!("{} {}", name(it), voice.weight(it)[0]), it.gain);
    let columns = [
        Words(tr!(voice, "report-field")),
        Figures(tr!(voice, "report-change")),
        Figures(tr!(voice, "report-gain-axis")),
        Words(String::new()),
    ];
    let blocks = vec![
        Block::Verdict(tr!(voice, "weights-title", side, score = voice.score(base.score(side), 1))),
        Chart::of_shares(
            tr!(voice, "report-gain-axis"),
            Some(0.0),
            weights.iter().filter(|it| it.gain.is_clear()).map(bar),
        ),
        Table::new(
            columns,
            weights.iter().map(|it| [name(it)].into_iter().chain(voice.weight(it)).collect()),
        )
        .block(),
    ];
    matchup_page(matchup, blocks, method([base], "score-note", voice), voice)
}

pub fn balance_page(matchup: &Matchup, balance: &Balance, voice: &Voice) -> Page {
    let mut sentences = voice.balance(matchup, balance);
    let method = Vec::from_iter(sentences.pop());
    let bars = [balance.start, balance.best]
        .map(|it| (voice.tunable_value(&balance.tunable, it.value), it.odds.score(Side::A)));
    matchup_page(
        matchup,
        sentences.into_iter().map(Block::Text).chain([Chart::of_scores(voice, bars)]).collect(),
        method,
        voice,
    )
}
