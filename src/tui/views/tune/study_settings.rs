//! What Enter does on a setting.

use super::state::TuneView;
use super::study_state::{RosterWork, Setting};
use crate::actor::Side;
use crate::form::Path;
use crate::games::{Matchup, Owner};
use crate::report::{Contender, Pages};
use crate::store::Library;
use crate::text::{Voice, printable, tr};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem, Prompt};
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::flows::saving::file_name_prompt;
use crate::tui::flows::sheets::{ask_export_sheet, ask_sheet};
use crate::tune::{Allowance, Span, TunableField, alternatives};

fn ticked<T>(is_in: bool, label: String, value: T) -> PickerItem<T> {
    PickerItem::new(format!("{} {label}", if is_in { "[x]" } else { "[ ]" }), value)
}

/// Parts `a.health=2`.
pub fn field_and_rest(typed: &str) -> (&str, Option<&str>) {
    typed.split_once('=').map_or((typed, None), |(field, rest)| (field, Some(rest)))
}

/// Of `a.health` or `all.health`, as the first side has it.
pub fn field_label(field: &str, matchup: &Matchup, voice: &Voice) -> String {
    let label = |(owner, path): (Owner, Path)| {
        let label = voice.field_in(matchup.form(*owner.forms(matchup).ok()?.first()?), &path);
        Some(if let Owner::Member(actor) = owner {
            format!("{}: {label}", voice.actor(actor))
        } else {
            label
        })
    };
    let is_there = |(owner, path): &(Owner, Path)| {
        owner.forms(matchup).is_ok_and(|it| matchup.form(it[0]).node(path).is_ok())
    };
    Owner::locate(field).filter(is_there).and_then(label).unwrap_or_else(|| printable(field))
}

impl Setting {
    pub fn label(&self, voice: &Voice) -> String {
        voice.word(match self {
            Setting::Subject => "study-subject",
            Setting::Builds => "study-builds",
            Setting::Opponents => "study-opponents",
            Setting::Fighters => "study-fighters",
            Setting::Points => "study-points",
            Setting::Spend => "study-spend",
            Setting::Choose => "study-choose",
            Setting::EvenBy => "study-even-by",
            Setting::Along => "study-along",
            Setting::SaveEvened => "study-save",
            Setting::ImportSheet => "sheet-import",
            Setting::ExportSheet => "sheet-export",
            Setting::Kept(_) => "study-kept",
        })
    }
}

impl TuneView {
    pub fn change_setting(&mut self, setting: Setting, context: &ViewContext) -> Effects {
        let (voice, library) = (&context.voice, context.library.clone());
        match setting {
            Setting::Subject => {
                self.studies.compares_rules ^= true;
                Effects::none()
            }
            Setting::Builds | Setting::Opponents | Setting::Fighters => {
                self.pick_entrants(setting, 0, voice)
            }
            Setting::Points => Prompt::new(
                setting.label(voice),
                tr!(voice, "study-points-about"),
                self.studies.allowance.points.to_string(),
            )
            .then_in(|view: &mut TuneView, text, context| {
                match Allowance::points(&text) {
                    Ok(points) => {
                        view.studies.allowance.points = points;
                        Effects::none()
                    }
                    Err(refusal) => Effects::refuse(context.voice.say(&refusal)),
                }
            }),
            Setting::Spend => self.pick_purchase(context),
            Setting::Choose => self.pick_choice(context),
            Setting::EvenBy | Setting::Along => self.pick_roster_field(setting, context),
            Setting::SaveEvened => self.save_evened(context),
            Setting::ImportSheet => ask_sheet(context),
            Setting::ExportSheet => {
                let (fighters, in_hand) =
                    (self.entrants_of(&Setting::Fighters), context.session.matchup().sides.clone());
                ask_export_sheet(
                    move || fighters.iter().map(|it| it.load(&in_hand, &library)).collect(),
                    context,
                )
            }
            Setting::Kept(name) => {
                SessionWork::new(move |_, _| Ok(Pages::load(&Pages::path(&name, &library)?)))
                    .then_in(|view: &mut TuneView, pages, context| match pages {
                        Ok(pages) => {
                            (view.studies.opened, view.studies.cursor) = (Some(pages), 0);
                            Effects::none()
                        }
                        Err(error) => Effects::error(context.voice.brief(&error)),
                    })
            }
        }
    }

    /// It opens again after each fighter, until Esc closes it.
    fn pick_entrants(&self, setting: Setting, at: usize, voice: &Voice) -> Effects {
        let items = self.roster.all.iter().enumerate().map(|(place, it)| PickerItem {
            detail: printable(&it.whence(voice)),
            ..ticked(
                self.is_among(&setting, place),
                voice.name(&it.name),
                (place, it.clone(), !self.is_among(&setting, place)),
            )
        });
        let picker =
            Picker::new(tr!(voice, "study-pick-many", what = setting.label(voice)), items).at(at);
        picker.then_in(move |view: &mut TuneView, (place, entrant, is_in), context| {
            match setting {
                Setting::Builds => view.studies.builds.set(&entrant, is_in),
                Setting::Opponents => view.studies.opponents.set(&entrant, is_in),
                _ => view.roster.set_taking_part(&entrant, is_in),
            }
            view.pick_entrants(setting.clone(), place, &context.voice)
        })
    }

    fn own_numbers(&self) -> impl Iterator<Item = &TunableField> {
        self.tunables.iter().filter(|it| it.owner.side() == Some(Side::A))
    }

    /// Those that were picked come first, and stay though the fighter no longer has them.
    fn pick_field(
        &self,
        setting: &Setting,
        picked: &[String],
        others: impl Iterator<Item = String>,
        ViewContext { session, voice, .. }: &ViewContext,
    ) -> Picker<String> {
        let picked = Vec::from_iter(picked.iter().map(|it| field_and_rest(it).0.to_owned()));
        let item = |field: String| {
            ticked(picked.contains(&field), field_label(&field, session.matchup(), voice), field)
        };
        Picker::new(
            setting.label(voice),
            picked.iter().cloned().chain(others.filter(|it| !picked.contains(it))).map(item),
        )
    }

    fn pick_purchase(&self, context: &ViewContext) -> Effects {
        let picker = self.pick_field(
            &Setting::Spend,
            &self.studies.allowance.spend,
            self.own_numbers().map(TunableField::name),
            context,
        );
        picker.then_in(|view: &mut TuneView, field, ViewContext { session, voice, .. }| {
            let known = view
                .studies
                .allowance
                .spend
                .iter()
                .map(|it| field_and_rest(it))
                .find(|(it, _)| *it == field);
            let price = known.and_then(|(_, price)| price).unwrap_or("1").into();
            Prompt::new(
                field_label(&field, session.matchup(), voice),
                tr!(voice, "study-price-about"),
                price,
            )
            .then_in(move |view: &mut TuneView, price, context| {
                let is_dropped = price.trim().is_empty();
                if let Some(refusal) =
                    Allowance::price(&field, &price).err().filter(|_| !is_dropped)
                {
                    return Effects::refuse(context.voice.say(&refusal));
                }
                let spend = &mut view.studies.allowance.spend;
                spend.retain(|it| field_and_rest(it).0 != field);
                spend.extend((!is_dropped).then(|| format!("{field}={}", price.trim())));
                Effects::none()
            })
        })
    }

    fn pick_choice(&self, context: &ViewContext) -> Effects {
        let matchup = context.session.matchup();
        let mut owners = Vec::from_iter(self.own_numbers().map(|it| it.owner));
        owners.dedup();
        let fields = owners.into_iter().flat_map(|owner| {
            let form = matchup.form(owner.forms(matchup).ok()?[0]);
            let mut paths = Vec::from_iter(form.nodes().into_iter().map(|it| it.path));
            paths.retain(|it| !it.is_in_bag() && !alternatives(form, it).is_empty());
            // Gear is what a player most often asks about.
            paths.sort_by_key(|it| !form.in_use(it).contains(it));
            Some(paths.into_iter().map(move |path| format!("{}.{path}", owner.key())))
        });
        self.pick_field(&Setting::Choose, &self.studies.allowance.choose, fields.flatten(), context)
            .then_in(|view: &mut TuneView, field, _| {
                let choose = &mut view.studies.allowance.choose;
                match choose.iter().position(|it| *it == field) {
                    Some(place) => drop(choose.remove(place)),
                    None => choose.push(field),
                }
                Effects::none()
            })
    }

    fn pick_roster_field(
        &self,
        setting: Setting,
        ViewContext { session, voice, .. }: &ViewContext,
    ) -> Effects {
        let items = self
            .own_numbers()
            .map(|it| PickerItem::new(voice.tunable(session.matchup(), it), it.clone()));
        Picker::new(setting.label(voice), items).then_in(
            move |view: &mut TuneView, tunable, ViewContext { voice, .. }| {
                let field = format!("all.{}", tunable.path);
                if setting == Setting::EvenBy {
                    view.studies.roster_work = Some(RosterWork::EvenBy(field));
                    return Effects::none();
                }
                let span = format!("{}..{}", tunable.start(), tunable.moved(tunable.start(), 10.0));
                Prompt::new(setting.label(voice), tr!(voice, "study-span-about"), span).then_in(
                    move |view: &mut TuneView, span, context| {
                        if let Err(refusal) = Span::parse(&span, &tunable) {
                            return Effects::refuse(context.voice.say(&refusal));
                        }
                        view.studies.roster_work =
                            Some(RosterWork::Along(format!("{field}={}", span.trim())));
                        Effects::none()
                    },
                )
            },
        )
    }

    fn save_evened(&self, context: &ViewContext) -> Effects {
        let evened = self.studies.task.answer().map(|it| it.evened.clone()).unwrap_or_default();
        file_name_prompt(tr!(context.voice, "study-save-folder"), "balanced".into(), context).then(
            move |name, ViewContext { library, voice, .. }| {
                let (evened, folder) = match library.path_for(&name, "ron") {
                    Ok(path) => (evened.clone(), library.in_folder(&path.with_extension(""))),
                    Err(refusal) => return Effects::refuse(voice.say(&refusal)),
                };
                let save = SessionWork::new(move |_, _| {
                    Ok(Contender::save_all(&evened, &folder).map(|()| folder))
                });
                save.then(|saved: Result<Library, _>, ViewContext { voice, .. }| match saved {
                    Ok(folder) => Effects::info(tr!(
                        voice,
                        "even-saved",
                        folder = folder.saves.display().to_string()
                    )),
                    Err(error) => Effects::error(voice.brief(&error)),
                })
            },
        )
    }
}
