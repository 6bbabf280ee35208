//! The pages of a roster: as it is, evened out, along a field, and under two sets of rules.

use super::contender::Contender;
use super::page::Column::{Figures, Words};
use super::page::{Block, Chart, Column, Curve, Figure, Page, Table, score_cells, score_columns};
use crate::analysis::Estimate;
use crate::games::Rules;
use crate::text::{Voice, capitalized, tr};
use crate::tune::{EvenRoster, Roster, RosterAlong, RulesChange, TacticTrial};

/// A wider table of pairs is left to a spreadsheet.
const MOST_COLUMNS: usize = 24;

fn method(roster: &Roster, voice: &Voice) -> Vec<String> {
    let margins = (roster.sampled > 0)
        .then(|| [tr!(voice, "roster-margins"), tr!(voice, "report-margins")].join(" "));
    [tr!(voice, "score-note", method = voice.roster_method(roster))]
        .into_iter()
        .chain(margins)
        .collect()
}

fn lopsided(roster: &Roster, names: &[String], voice: &Voice) -> Option<Block> {
    let ([winner, loser], score) = roster.most_lopsided()?;
    let score = score_cells(score, voice).join(" ");
    Some(Block::Text(tr!(
        voice,
        "even-lopsided",
        winner = &names[winner],
        loser = &names[loser],
        score = score.trim_end()
    )))
}

fn pairs(roster: &Roster, names: &[String], voice: &Voice) -> Block {
    let shown = if names.len() <= MOST_COLUMNS { names.len() } else { 0 };
    let columns = [Figures(String::new()), Words(tr!(voice, "report-fighter"))]
        .into_iter()
        .chain(score_columns(tr!(voice, "roster-mean")))
        .chain((1..=shown).map(|place| Figures(place.to_string())));
    let row = |(place, &index): (usize, &usize)| {
        let cells = roster.scores[place][..shown]
            .iter()
            .map(|it| it.map_or("·".into(), |it| voice.score(it, 0)));
        [format!("{}.", place + 1), names[index].clone()]
            .into_iter()
            .chain(score_cells(roster.means[place], voice))
            .chain(cells)
            .collect()
    };
    Table::new(columns, roster.ranking.iter().enumerate().map(row)).block()
}

pub fn roster_page(fighters: &[Contender], rules: &Rules, roster: &Roster, voice: &Voice) -> Page {
    let names = Contender::names(fighters, voice);
    let bars = roster
        .ranking
        .iter()
        .zip(&roster.means)
        .map(|(&index, &mean)| (names[index].clone(), mean));
    let blocks = [Chart::of_scores(voice, bars), pairs(roster, &names, voice)]
        .into_iter()
        .chain((names.len() > MOST_COLUMNS).then(|| Block::Text(tr!(voice, "roster-too-wide"))))
        .chain(lopsided(roster, &names, voice));
    Page::new(tr!(voice, "roster-title", game = &rules.game.name), blocks, method(roster, voice))
        .about(rules, Contender::teams(fighters), voice)
}

fn trials(trials: &[TacticTrial], names: &[String], voice: &Voice) -> Vec<Block> {
    let row = |trial: &TacticTrial| {
        let mut ranked = Vec::from_iter(names.iter().zip(&trial.means));
        ranked.sort_by(|a, b| a.1.value.total_cmp(&b.1.value));
        let end = |(name, score): (&String, &Estimate)| {
            [name.clone()].into_iter().chain(score_cells(*score, voice))
        };
        [capitalized(&voice.say(&trial.label))]
            .into_iter()
            .chain(end(ranked[0]))
            .chain(end(ranked[ranked.len() - 1]))
            .collect()
    };
    let end =
        |id: &'static str| [Words(tr!(voice, id))].into_iter().chain(score_columns(String::new()));
    let columns = [Words(tr!(voice, "even-tactic"))]
        .into_iter()
        .chain(end("even-weakest"))
        .chain(end("even-strongest"));
    match trials {
        [] => vec![Block::Text(tr!(voice, "even-no-tactics"))],
        _ => vec![
            Block::Heading(tr!(voice, "even-tactics")),
            Table::new(columns, trials.iter().map(row)).block(),
        ],
    }
}

pub fn even_page(fighters: &[Contender], rules: &Rules, even: &EvenRoster, voice: &Voice) -> Page {
    let (names, before, after) =
        (Contender::names(fighters, voice), even.before.given_means(), even.after.given_means());
    let field = voice.tunable(even.fields[0].matchup(), &even.fields[0].tunable);
    let verdict = match Vec::from_iter(
        even.missed()
            .into_iter()
            .map(|own| format!("{} ({})", names[own], voice.score(after[own], 1))),
    ) {
        missed if missed.is_empty() => tr!(voice, "even-reached"),
        missed => tr!(voice, "even-missed", field = &field, names = missed.join(", ")),
    };
    let row = |own: usize| {
        let tunable = &even.fields[own].tunable;
        let [from, to] =
            [tunable.start(), even.values[own]].map(|it| voice.tunable_value(tunable, it));
        [names[own].clone(), format!("{from} → {to}")]
            .into_iter()
            .chain([before[own], after[own]].into_iter().flat_map(|it| score_cells(it, voice)))
            .collect()
    };
    let columns = [Words(tr!(voice, "report-fighter")), Figures(field.clone())]
        .into_iter()
        .chain(before_and_after(voice));
    let mut blocks = vec![
        Block::Verdict(verdict),
        Table::new(columns, (0..names.len()).map(row)).block(),
        paired_bars(&names, [&before, &after], voice),
    ];
    blocks.extend(lopsided(&even.after, &names, voice));
    blocks.extend(trials(&even.trials, &names, voice));
    blocks.extend([Block::Heading(tr!(voice, "even-pairs")), pairs(&even.after, &names, voice)]);
    let mut notes = method(&even.after, voice);
    notes.extend((even.after.sampled > 0).then(|| tr!(voice, "even-fresh-dice")));
    Page::new(tr!(voice, "even-title", field, game = &rules.game.name), blocks, notes).about(
        rules,
        &even.teams,
        voice,
    )
}

fn before_and_after(voice: &Voice) -> impl Iterator<Item = Column> {
    [tr!(voice, "report-before"), tr!(voice, "report-after")].into_iter().flat_map(score_columns)
}

fn paired_bars(names: &[String], [before, after]: [&[Estimate]; 2], voice: &Voice) -> Block {
    let both = |(own, name): (usize, &String)| {
        [
            (tr!(voice, "report-bar-before", name), before[own]),
            (tr!(voice, "report-bar-after", name), after[own]),
        ]
    };
    Chart::of_scores(voice, names.iter().enumerate().flat_map(both))
}

pub fn along_page(
    fighters: &[Contender],
    rules: &Rules,
    RosterAlong { field, rosters }: &RosterAlong,
    voice: &Voice,
) -> Page {
    let (names, along) =
        (Contender::names(fighters, voice), voice.tunable(field.matchup(), &field.tunable));
    let means =
        Vec::from_iter(rosters.iter().map(|(value, roster)| (*value, roster.given_means())));
    let scores = |own: usize| means.iter().map(move |(value, all)| (*value, all[own]));
    let curves = names
        .iter()
        .enumerate()
        .map(|(own, name)| Curve::of_shares(name.clone(), scores(own)))
        .collect();
    let figure = Figure::Lines { along: along.clone(), curves };
    let columns = [Words(along.clone())]
        .into_iter()
        .chain(means.iter().map(|(value, _)| Figures(voice.tunable_value(&field.tunable, *value))));
    let row = |(own, name): (usize, &String)| {
        [name.clone()].into_iter().chain(scores(own).map(|(_, it)| voice.score(it, 1))).collect()
    };
    let blocks = [
        Block::Chart(Chart { measure: tr!(voice, "report-score-axis"), mark: Some(50.0), figure }),
        Table::new(columns, names.iter().enumerate().map(row)).block(),
    ];
    let widest = means.iter().flat_map(|(_, all)| all).map(|it| it.margin).fold(0.0, f64::max);
    let notes = match rosters.iter().find(|(_, it)| it.sampled > 0) {
        Some((_, it)) => vec![
            tr!(
                voice,
                "even-along-sampled",
                fights = voice.count(it.fights),
                margin = voice.margin(widest)
            ),
            tr!(voice, "report-margins"),
        ],
        None => vec![tr!(voice, "score-note", method = tr!(voice, "method-exact"))],
    };
    Page::new(tr!(voice, "even-along-title", field = along, game = &rules.game.name), blocks, notes)
        .about(rules, Contender::teams(fighters), voice)
}

/// `rules` are those before, and those after.
pub fn rules_change_page(
    fighters: &[Contender],
    [old, new]: [&Rules; 2],
    change: &RulesChange,
    voice: &Voice,
) -> Page {
    let (names, before, after) = (
        Contender::names(fighters, voice),
        change.before.given_means(),
        change.after.given_means(),
    );
    let ranked = change.by_gain();
    let spread = |means: &[Estimate]| {
        let ends = [f64::min, f64::max]
            .map(|pick| means.iter().map(|it| it.value).reduce(pick).unwrap_or(0.5));
        ends.map(|it| voice.score(Estimate::exact(it), 1)).join("–")
    };
    let row = |&own: &usize| {
        let gain = change.gains[own];
        [names[own].clone()]
            .into_iter()
            .chain([before[own], after[own]].into_iter().flat_map(|it| score_cells(it, voice)))
            .chain([voice.gain(gain, 1), voice.doubt(gain).unwrap_or_default()])
            .collect()
    };
    let columns = [Words(tr!(voice, "report-fighter"))]
        .into_iter()
        .chain(before_and_after(voice))
        .chain(score_columns(tr!(voice, "report-gain-axis")));
    let settings = old.form.nodes().into_iter().filter_map(|node| {
        let now = new
            .form
            .node(&node.path)
            .ok()
            .filter(|it| it.value != node.value && !it.is_shorthand)?;
        let is_leaf = node.children().is_empty() || node.children().len() != now.children().len();
        let [from, to] = [&node, &now].map(|it| voice.value(it.shape, it.value));
        is_leaf
            .then(|| tr!(voice, "change", field = voice.field_in(&old.form, &node.path), from, to))
    });
    let blocks = [
        Block::Verdict(tr!(
            voice,
            "compare-rules-spread",
            before = spread(&before),
            after = spread(&after)
        )),
        Block::Text(Vec::from_iter(settings).join("; ")),
        Chart::of_shares(
            tr!(voice, "report-gain-axis"),
            Some(0.0),
            ranked.iter().map(|&own| (names[own].clone(), change.gains[own])),
        ),
        Table::new(columns, ranked.iter().map(row)).block(),
    ];
    let sampled = if change.after.sampled > 0 { &change.after } else { &change.before };
    Page::new(
        tr!(voice, "compare-rules-title", game = &new.game.name),
        blocks,
        method(sampled, voice),
    )
    .about(&Rules::default_for(&new.game), Contender::teams(fighters), voice)
}
