//! A sandbox outlives a quit, a crash or a closed terminal, and a later one goes on with it.

use std::path::PathBuf;

use super::files::part_name;
use super::games::{game_path, reload_game};
use crate::actor::Side;
use crate::engine::Watch;
use crate::games::Part;
use crate::session::{ParkedSessions, SandboxKeeper, Session, fresh_seed};
use crate::store::{Ending, Error, KeptFile, KeptSandbox, Leftover, sweep_stale_files};
use crate::text::{Voice, tr};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{OfferedAnswer, Picker, PickerItem, Question};
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::keys::KeyAction;
use crate::tui::requests::ViewRequest;

/// How a new sandbox stands to the last one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Succession {
    /// It goes on with it.
    Resumes,
    /// It was asked not to, and says where the last one is.
    StartsAfresh,
    /// It has a matchup of its own, and is the last one from now on.
    Replaces,
    /// It is for a lesson, and becomes the last one only if its fight is touched.
    Visits,
}

#[derive(Clone, Copy)]
enum LeftoverEdits {
    Restore,
    Forget,
}

pub fn begin_keeping(succession: Succession, context: &mut ViewContext) -> Effects {
    sweep_stale_files(&context.library);
    let mut leftovers = Leftover::all(&context.library);
    let (voice, key) = (&context.voice, KeyAction::EarlierSandbox.key());
    let mut keeper = SandboxKeeper::new(KeptFile::new(&context.library), context.kept_sessions());
    let mut is_resuming = false;
    let effects = match (leftovers.first(), succession) {
        (Some(Leftover { sandbox: Err(error), .. }), _) => tell_of_failure(error, voice),
        (Some(last), Succession::Resumes) if !last.has_only_edits() => {
            is_resuming = true;
            let last = leftovers.remove(0);
            let mut others = leftovers.iter().filter_map(|it| it.sandbox.as_ref().ok());
            resume(last.path, others.any(KeptSandbox::has_unsaved))
        }
        (Some(Leftover { sandbox: Ok(last), .. }), Succession::StartsAfresh) => {
            Effects::info(match last.has_unsaved() {
                true => {
                    tr!(voice, "notice-afresh-unsaved", names = unsaved_names(last, voice), key)
                }
                false => tr!(voice, "notice-afresh", is_set_aside = true, key),
            })
        }
        _ => Effects::none(),
    };
    if !is_resuming && succession != Succession::Visits {
        // Nobody need be asked about what the command line can make again.
        keeper.write(Ending::Quit);
    }
    let question = leftovers.into_iter().find_map(|it| ask_about_edits(it, voice));
    context.keeper = Some(keeper);
    effects.and(question.unwrap_or_default())
}

fn tell_of_failure(error: &Error, voice: &Voice) -> Effects {
    Effects::error(tr!(voice, "notice-not-resumed", problem = voice.brief(error)))
}

fn unsaved_names(sandbox: &KeptSandbox, voice: &Voice) -> String {
    let names = sandbox.unsaved_parts().map(|(matchup, part)| part_name(voice, matchup, part));
    Vec::from_iter(names).join(", ")
}

/// Nothing, unless it was cut off with unsaved edits.
fn ask_about_edits(Leftover { path, sandbox }: Leftover, voice: &Voice) -> Option<Effects> {
    let sandbox = sandbox.ok().filter(|it| it.ending == Ending::CutOff && it.has_unsaved())?;
    let text = tr!(voice, "ask-restore", names = unsaved_names(&sandbox, voice));
    let answers = [
        OfferedAnswer::safe("r", "answer-restore", LeftoverEdits::Restore),
        OfferedAnswer::risky("d", "answer-forget", LeftoverEdits::Forget),
    ];
    let question = Question::new(text, answers).or_else("answer-later");
    Some(question.then(move |answer, _| match answer {
        LeftoverEdits::Restore => resume(path.clone(), false),
        LeftoverEdits::Forget => forget(path.clone()),
    }))
}

fn forget(path: PathBuf) -> Effects {
    let remove = SessionWork::new(move |_, _| Ok(KeptFile::claim(&path).map(KeptFile::remove)));
    remove.then(|removed, context| match removed {
        Ok(()) => Effects::none(),
        Err(error) => Effects::error(context.voice.brief(&error)),
    })
}

/// A kept sandbox, with its fights played again.
struct Resumed {
    file: KeptFile,
    sessions: Vec<Session>,
    /// Of the first session.
    changed_on_disk: Vec<Part>,
}

impl Resumed {
    fn load(path: PathBuf, watch: &Watch) -> Result<Resumed, Error> {
        let file = KeptFile::claim(&path)?;
        let kept = file.read(fresh_seed())?.sessions.into_iter();
        let sessions = kept.map(|it| Session::resumed(it, watch)).collect::<Result<Vec<_>, _>>()?;
        let has_changed =
            |&part: &Part| sessions.first().is_some_and(|it| it.has_changed_on_disk(part));
        let changed_on_disk = Part::ALL.into_iter().filter(has_changed).collect();
        Ok(Resumed { file, sessions, changed_on_disk })
    }
}

/// The present sandbox is set aside for it.
fn resume(path: PathBuf, others_have_edits: bool) -> Effects {
    let load = SessionWork::new(move |_, watch| Ok(Resumed::load(path, watch)));
    load.then(move |resumed, context| {
        let Resumed { file, sessions, changed_on_disk } = match resumed {
            Ok(resumed) => resumed,
            Err(error) => return tell_of_failure(&error, &context.voice),
        };
        let mut sessions = sessions.into_iter();
        let Some(in_hand) = sessions.next() else { return Effects::none() };
        (context.session, context.parked) = (in_hand, ParkedSessions::from_iter(sessions));
        let kept = context.kept_sessions();
        if let Some(keeper) = &mut context.keeper {
            keeper.move_to(file, kept);
        }
        let reload =
            game_path(&context.session, &context.library).map(|it| reload_game(it, context));
        Effects::info(news_of_resuming(&changed_on_disk, others_have_edits, context))
            .and(Effects::request(ViewRequest::ShowFight))
            .and(reload.unwrap_or_default())
    })
}

fn news_of_resuming(changed: &[Part], others_have_edits: bool, context: &ViewContext) -> String {
    let (voice, is_unsaved) = (&context.voice, context.sessions().any(Session::has_unsaved));
    let mut news = vec![tr!(voice, "notice-resumed", is_unsaved, key = KeyAction::Afresh.key())];
    news.extend(changed.iter().map(|&part| {
        let name = part_name(voice, context.session.matchup(), part);
        tr!(voice, "notice-changed-on-disk", name, key = KeyAction::Open.key())
    }));
    let key = KeyAction::EarlierSandbox.key();
    news.extend(others_have_edits.then(|| tr!(voice, "notice-earlier-edits", key)));
    news.join(" ")
}

pub fn pick_earlier_sandbox(context: &ViewContext) -> Effects {
    let (library, written) =
        (context.library.clone(), context.keeper.as_ref().map(SandboxKeeper::when_written));
    let list = SessionWork::new(move |_, _| {
        let is_kept = written.is_some_and(|written| written.recv().is_ok());
        Ok(if is_kept { Leftover::all(&library) } else { Vec::new() })
    });
    list.then(|leftovers, ViewContext { voice, .. }| {
        if leftovers.is_empty() {
            return Effects::info(tr!(voice, "notice-no-earlier"));
        }
        let items = leftovers.into_iter().map(|leftover| item(leftover, voice));
        Picker::new(tr!(voice, "picker-earlier"), items).then(|path, _| resume(path, false))
    })
}

fn item(Leftover { path, sandbox }: Leftover, voice: &Voice) -> PickerItem<PathBuf> {
    let Some((sandbox, session)) =
        sandbox.as_ref().ok().and_then(|it| Some((it, it.sessions.first()?)))
    else {
        let about = sandbox.err().map(|error| voice.brief(&error)).unwrap_or_default();
        return PickerItem { about, ..PickerItem::new(tr!(voice, "picker-broken"), path) };
    };
    let (matchup, is_unsaved) = (&session.fight.matchup, sandbox.has_unsaved());
    let label = tr!(voice.facing(matchup), "picker-earlier-pair", a = Side::A, b = Side::B);
    let round = tr!(voice, "standing-round", round = session.stands_at.round);
    let about =
        is_unsaved.then(|| tr!(voice, "ask-unsaved", names = unsaved_names(sandbox, voice)));
    PickerItem {
        label: label + if is_unsaved { "*" } else { "" },
        detail: format!("{} · {round}", matchup.game().name),
        about: about.unwrap_or_default(),
        value: path,
    }
}

pub fn keep(context: &mut ViewContext, may_complain: bool) -> Effects {
    let sessions = context.kept_sessions();
    let Some(keeper) = &mut context.keeper else { return Effects::none() };
    keeper.keep(sessions);
    if may_complain && keeper.take_first_failure() {
        let folder = context.library.saves.display().to_string();
        return Effects::error(tr!(context.voice, "notice-not-kept", folder));
    }
    Effects::none()
}
