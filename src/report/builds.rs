//! The pages of builds that were compared, or searched for.

use super::contender::Contender;
use super::page::Column::{Figures, Words};
use super::page::{Block, Chart, Page, Table, score_cells, score_columns};
use crate::games::{Owner, Rules, Team};
use crate::text::{Voice, capitalized, tr};
use crate::tune::{Change, ComparedBuild, Comparison, FoundBuild, Optimum};

fn against(opponents: &[Contender], voice: &Voice) -> String {
    Contender::names(opponents, voice).join(", ")
}

pub fn compare_page(
    [builds, opponents]: [&[Contender]; 2],
    rules: &Rules,
    comparison: &Comparison,
    voice: &Voice,
) -> Page {
    let (names, foes, ranked) =
        (Contender::names(builds, voice), Contender::names(opponents, voice), &comparison.0);
    let running =
        Vec::from_iter(ranked.iter().filter(|it| it.is_in_the_running).map(|it| &*names[it.index]))
            .join(", ");
    let verdict = match (comparison.leader(), ranked.get(1)) {
        (_, None) => tr!(voice, "compare-alone"),
        (Some(_), Some(next)) => tr!(
            voice,
            "compare-leader",
            name = running,
            next = &names[next.index],
            lead = voice.gain(next.behind, 2).trim_start_matches('+')
        ),
        (None, _) => tr!(
            voice,
            "compare-no-leader",
            names = running,
            is_exact = comparison.fights().is_none()
        ),
    };
    let each = if foes.len() > 1 { &foes[..] } else { &[] };
    let columns = [Words(tr!(voice, "compare-build"))]
        .into_iter()
        .chain(score_columns(tr!(voice, "report-score")))
        .chain(score_columns(tr!(voice, "compare-behind")))
        .chain([Figures(tr!(voice, "compare-fights"))])
        .chain(each.iter().flat_map(|name| score_columns(tr!(voice, "compare-versus", name))));
    let row = |(place, build): (usize, &ComparedBuild)| {
        let behind = [voice.fixed(100.0 * build.behind.value, 2), voice.margin_of(build.behind)];
        [names[build.index].clone()]
            .into_iter()
            .chain(score_cells(build.score, voice))
            .chain(if place == 0 { Default::default() } else { behind })
            .chain([build.fights.map(|it| voice.count(it)).unwrap_or_default()])
            .chain(build.by_opponent[..each.len()].iter().flat_map(|it| score_cells(*it, voice)))
            .collect()
    };
    let blocks = [
        Block::Verdict(verdict),
        Chart::of_scores(voice, ranked.iter().map(|it| (names[it.index].clone(), it.score))),
        Table::new(columns, ranked.iter().enumerate().map(row)).block(),
    ];
    let method = match comparison.fights() {
        Some(fights) => vec![
            tr!(voice, "compare-method", fights = voice.count(fights)),
            tr!(voice, "report-margins"),
        ],
        None => vec![tr!(voice, "score-note", method = tr!(voice, "method-exact"))],
    };
    let title =
        tr!(voice, "compare-title", against = against(opponents, voice), game = &rules.game.name);
    Page::new(title, blocks, method).about(
        rules,
        builds.iter().chain(opponents).map(|it| &it.team),
        voice,
    )
}

fn change(
    Change { owner, path, .. }: &Change,
    [before, after]: [&Team; 2],
    voice: &Voice,
) -> Option<String> {
    let member = if let Owner::Member(actor) = owner { actor.member } else { 0 };
    let [old, new] = [before, after].map(|team| &team.member(member).sheet);
    let node = new.node(path).ok()?;
    let words = match node.name() {
        Some(_) => tr!(
            voice,
            "optimize-swap",
            taken = voice.title(&node),
            stowed = voice.title(&old.node(path).ok()?)
        ),
        None => format!("{} {}", voice.field_in(new, path), voice.value(node.shape, node.value)),
    };
    Some(match owner {
        Owner::Member(_) => format!("{}: {words}", voice.name(after.member(member).name())),
        _ => words,
    })
}

pub fn optimize_page(
    fighter: &Team,
    opponents: &[Contender],
    rules: &Rules,
    optimum: &Optimum,
    voice: &Voice,
) -> Page {
    let Optimum { best, start, tried, is_exhaustive, fights } = optimum;
    let changes = |build: &FoundBuild| match &build.changes[..] {
        [] => tr!(voice, "optimize-unchanged"),
        all => {
            Vec::from_iter(all.iter().filter_map(|it| change(it, [fighter, &build.team], voice)))
                .join("; ")
        }
    };
    let (spends, has_close) =
        (best.iter().any(|it| it.spent > 0.0), best.iter().skip(1).any(|it| it.is_close));
    let row = |(place, build): (usize, &FoundBuild)| {
        let rank = format!("{}{}.", if place > 0 && build.is_close { "≈" } else { "" }, place + 1);
        let spent = if spends { voice.number(build.spent) } else { String::new() };
        [rank]
            .into_iter()
            .chain(score_cells(build.score, voice))
            .chain([spent, changes(build)])
            .collect()
    };
    let columns = [Figures(String::new())]
        .into_iter()
        .chain(score_columns(tr!(voice, "report-score")))
        .chain([Figures(tr!(voice, "optimize-spent")), Words(tr!(voice, "compare-build"))]);
    let shown = |score| score_cells(score, voice).join(" ").trim_end().to_owned();
    let verdict = best.first().map(|it| {
        tr!(
            voice,
            "optimize-best",
            changes = changes(it),
            score = shown(it.score),
            start = shown(*start)
        )
    });
    let bars =
        best.iter().zip(1..).map(|(it, rank)| (format!("{rank}. {}", changes(it)), it.score));
    let bars = bars.chain([(capitalized(&tr!(voice, "optimize-unchanged")), *start)]);
    let blocks = verdict
        .map(Block::Verdict)
        .into_iter()
        .chain([
            Chart::of_scores(voice, bars),
            Table::new(columns, best.iter().enumerate().map(row)).block(),
        ])
        .chain(has_close.then(|| Block::Text(tr!(voice, "optimize-close"))));
    let tried = voice.count(*tried as u64);
    let mut method = vec![tr!(
        voice,
        if *is_exhaustive { "optimize-all-tried" } else { "optimize-searched" },
        tried
    )];
    method.extend(match fights {
        Some(fights) => vec![
            tr!(voice, "optimize-sampled", fights = voice.count(*fights)),
            tr!(voice, "report-margins"),
        ],
        None => vec![tr!(voice, "score-note", method = tr!(voice, "method-exact"))],
    });
    let title = tr!(
        voice,
        "optimize-title",
        name = fighter.name(),
        against = against(opponents, voice),
        game = &rules.game.name
    );
    Page::new(title, blocks, method).about(
        rules,
        opponents.iter().map(|it| &it.team).chain([fighter]),
        voice,
    )
}
