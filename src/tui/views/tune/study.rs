//! What the tools that answer with a page ask in the background.

use super::entrants::Entrant;
use crate::actor::Side;
use crate::engine::{NoAnswer, Watch};
use crate::games::{Rules, Team};
use crate::report::{
    Contender, Pages, along_page, compare_page, damage_page, even_page, optimize_page,
    rules_change_page,
};
use crate::store::Library;
use crate::tui::flows::reports::Spelling;
use crate::tune::{
    Allowance, Contest, Evaluator, FIGHTS_ALONG, FIGHTS_TO_COMPARE, FIGHTS_TO_EXPLAIN,
    FIGHTS_TO_OPTIMIZE, Method, ROSTER_FIGHTS, SEED, compare, damage_table, even_roster, optimize,
    roster_along, rules_change,
};

#[derive(Clone, PartialEq)]
pub enum Study {
    Builds {
        builds: Vec<Entrant>,
        opponents: Vec<Entrant>,
    },
    /// The default rules, and those in hand.
    Rules(Vec<Entrant>),
    Optimize {
        allowance: Allowance,
        opponents: Vec<Entrant>,
    },
    Even {
        fighters: Vec<Entrant>,
        field: String,
    },
    Along {
        fighters: Vec<Entrant>,
        span: String,
    },
    Why,
}

pub struct Finding {
    pub pages: Pages,
    /// For each of the first rows of its tables, what side A would become.
    pub builds: Vec<Team>,
    /// A roster that has been evened out.
    pub evened: Vec<Contender>,
}

impl From<Pages> for Finding {
    fn from(pages: Pages) -> Finding {
        Finding { pages, builds: Vec::new(), evened: Vec::new() }
    }
}

/// All that a study needs, away from the screen.
pub struct Bench<'a> {
    pub spelling: &'a Spelling,
    pub library: &'a Library,
    pub watch: &'a Watch,
}

fn words(all: &[&str]) -> Vec<String> {
    all.iter().map(|it| (*it).into()).collect()
}

fn flagged(flag: &str, values: &[String]) -> Vec<String> {
    values.iter().flat_map(|it| [flag.into(), it.clone()]).collect()
}

impl Bench<'_> {
    /// The fighters, and what a command calls each.
    pub fn load(&self, entrants: &[Entrant]) -> Result<(Vec<Contender>, Vec<String>), NoAnswer> {
        let load = |it: &Entrant| {
            self.watch.go_on()?;
            let team = it.load(&self.spelling.matchup.sides, self.library)?;
            let id = it.origin.as_ref().map_or_else(|| Library::stem_for(&it.name), |it| it.stem());
            let name = it
                .side
                .map(|side| self.spelling.side(side))
                .or_else(|| Spelling::origin(it.origin.as_ref()?));
            Ok((Contender { id, team }, name.unwrap_or_default()))
        };
        let (mut all, names): (Vec<_>, _) =
            entrants.iter().map(load).collect::<Result<_, NoAnswer>>()?;
        Contender::tell_ids_apart(&mut all);
        Ok((all, names))
    }

    pub fn roster_command(&self, names: &[String], more: Vec<String>) -> Vec<String> {
        [words(&["roster"]), flagged("--with", names), more, self.spelling.rules()].concat()
    }

    /// Each takes its command's own number of fights, so the command gives the same figures.
    pub fn answer(&self, study: &Study) -> Result<Finding, NoAnswer> {
        let Bench { spelling, watch, .. } = *self;
        let (matchup, rules) = (&spelling.matchup, &spelling.matchup.rules);
        let with = |fights| Evaluator { method: Method::Best, seed: SEED, fights, watch };
        let teams = |all: &[Contender]| Vec::from_iter(all.iter().map(|it| it.team.clone()));
        Ok(match study {
            Study::Builds { builds, opponents } => {
                let ((builds, own), (foes, others)) = (self.load(builds)?, self.load(opponents)?);
                let found = compare(
                    &teams(&builds),
                    Contest { opponents: &teams(&foes), rules },
                    with(FIGHTS_TO_COMPARE),
                )?;
                let command =
                    [words(&["compare"]), own, words(&["--against"]), others, spelling.rules()]
                        .concat();
                spelling
                    .pages(&command, |voice| compare_page([&builds, &foes], rules, &found, voice))
                    .into()
            }
            Study::Rules(fighters) => {
                let ((fighters, names), both) =
                    (self.load(fighters)?, [&Rules::default_for(&rules.game), rules]);
                let change = rules_change(&Contender::teams(&fighters), both, with(ROSTER_FIGHTS))?;
                let command =
                    [words(&["compare"]), names, words(&["--before", "default"]), spelling.rules()]
                        .concat();
                spelling
                    .pages(&command, |voice| rules_change_page(&fighters, both, &change, voice))
                    .into()
            }
            Study::Optimize { allowance, opponents } => {
                let (fighter, (foes, names)) = (&matchup.sides[Side::A], self.load(opponents)?);
                let found = optimize(
                    fighter,
                    allowance,
                    Contest { opponents: &teams(&foes), rules },
                    with(FIGHTS_TO_OPTIMIZE),
                )?;
                let wishes = [
                    flagged("--points", &[allowance.points.to_string()]),
                    flagged("--spend", &allowance.spend),
                    flagged("--choose", &allowance.choose),
                ];
                let command = [
                    words(&["optimize", &spelling.side(Side::A)]),
                    names,
                    wishes.concat(),
                    spelling.rules(),
                ]
                .concat();
                let pages = spelling
                    .pages(&command, |voice| optimize_page(fighter, &foes, rules, &found, voice));
                Finding {
                    builds: found.best.into_iter().map(|it| it.team).collect(),
                    ..pages.into()
                }
            }
            Study::Even { fighters, field } => {
                let (fighters, names) = self.load(fighters)?;
                let even =
                    even_roster(&Contender::teams(&fighters), rules, field, with(ROSTER_FIGHTS))?;
                let command = self.roster_command(&names, words(&["--balance", field]));
                let pages =
                    spelling.pages(&command, |voice| even_page(&fighters, rules, &even, voice));
                Finding { evened: Contender::changed_to(&fighters, &even.teams), ..pages.into() }
            }
            Study::Along { fighters, span } => {
                let (fighters, names) = self.load(fighters)?;
                let along =
                    roster_along(&Contender::teams(&fighters), rules, span, with(FIGHTS_ALONG))?;
                let command = self.roster_command(&names, words(&["--along", span]));
                spelling.pages(&command, |voice| along_page(&fighters, rules, &along, voice)).into()
            }
            Study::Why => {
                let table = damage_table(matchup, with(FIGHTS_TO_EXPLAIN))?;
                spelling
                    .pages(&spelling.of_pair("why", Vec::new(), None), |voice| {
                        damage_page(matchup, &table, voice)
                    })
                    .into()
            }
        })
    }
}
