//! Opening, saving and quitting, and the questions that keep edits from being lost.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::afresh::start_afresh;
use super::file_picker::{PickedFile, file_picker};
use super::games::turn_to_game;
use super::halts::tell_of_halt;
use super::new_fighter::{is_new_fighter, new_fighter, welcome};
use super::replays::{open_record, open_replay, save_replay};
use super::saving::{file_name_prompt, replace_question, tell_of_save, unless_record_is_lost};
use crate::actor::Side;
use crate::games::{Game, Matchup, Part, RecordedFight};
use crate::session::{SandboxKeeper, Session};
use crate::store::{Contents, Library, Listed, Origin, Replay, holds_shared_line, open_shared};
use crate::text::{Voice, tr};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{OfferedAnswer, Question};
use crate::tui::effects::{Deferred, Effects, SessionWork, TerminalRequest};
use crate::tui::keys::KeyAction;
use crate::tui::requests::ViewRequest;

/// What the user was about to do when a question or a save came between.
#[derive(Clone)]
enum Intent {
    Quit,
    Afresh,
    Open(Part, Box<Listed>),
    Replay(Box<Replay>, Option<PathBuf>),
    Record(Box<RecordedFight>, PathBuf),
}

#[derive(Clone, Copy)]
enum UnsavedEdits {
    Save,
    Discard,
}

pub const FILE_ACTIONS: [KeyAction; 3] = [KeyAction::Open, KeyAction::Save, KeyAction::SaveAs];

/// Carries out one of [`FILE_ACTIONS`] on a part of the matchup.
pub fn file_action(action: KeyAction, part: Part, context: &ViewContext) -> Effects {
    match action {
        KeyAction::Open => {
            let title = tr!(context.voice, "picker-open", name = context.voice.part(part));
            pick_file(title, part, context, move |contents| match contents {
                Contents::Loadout(_) | Contents::Team(_) => part != Part::Rules,
                Contents::Rules(_) | Contents::Game(_) => part == Part::Rules,
                Contents::Replay(_) | Contents::Lesson(_) | Contents::Record(_) => false,
            })
        }
        KeyAction::Save if context.session.is_kept_in_replay(part) => save_replay(context),
        KeyAction::Save => save(part, None, context),
        _ => ask_file_name(part, None, context),
    }
}

pub fn pick_replay_file(context: &ViewContext) -> Effects {
    let is_replay = |contents: &Contents| matches!(contents, Contents::Replay(_));
    pick_file(tr!(context.voice, "picker-replay"), Part::Team(Side::A), context, is_replay)
}

pub fn pick_record_file(context: &ViewContext) -> Effects {
    let is_record = |contents: &Contents| matches!(contents, Contents::Record(_));
    pick_file(tr!(context.voice, "picker-record"), Part::Team(Side::A), context, is_record)
}

/// Opens the file that is picked, unless that would lose an edit.
fn pick_file(
    title: String,
    part: Part,
    context: &ViewContext,
    wanted: impl Fn(&Contents) -> bool + Send + 'static,
) -> Effects {
    file_picker(title, context, wanted).then(move |file, context| match file {
        // A line that was pasted with breaks in it may have more to come.
        PickedFile::Shared(Err(error)) => Effects::refuse(context.voice.brief(&error)),
        file => SessionWork::new(|_, _| Ok(file.load()))
            .then(move |listed, context| offer_file(part, listed, context)),
    })
}

/// A file whose path was typed may be of any kind, whatever part it was asked for.
pub(super) fn offer_file(wanted: Part, listed: Listed, context: &mut ViewContext) -> Effects {
    let listed = Listed {
        contents: listed.contents.map(|it| it.fitted(context.session.matchup().game())),
        ..listed
    };
    let for_fighters = if wanted == Part::Rules { Part::Team(Side::A) } else { wanted };
    let (part, game) = match &listed.contents {
        Ok(Contents::Loadout(loadout)) => (for_fighters, &loadout.game),
        Ok(Contents::Team(team)) => (for_fighters, team.game()),
        Ok(Contents::Rules(rules)) => (Part::Rules, &rules.game),
        Ok(Contents::Replay(replay)) => {
            let file = if let Origin::File(path) = listed.origin { Some(path) } else { None };
            return offer_replay(replay.clone(), file, context);
        }
        Ok(Contents::Record(record)) => {
            let Origin::File(path) = listed.origin else { return Effects::none() };
            let record = record.clone();
            return unless_record_is_lost(context, move |context| {
                offer_record(record.clone(), path.clone(), context)
            });
        }
        Ok(Contents::Game(game)) => {
            if let Origin::File(path) = &listed.origin {
                context.library.pin_game(path);
            }
            return turn_to_game(game.clone(), context);
        }
        Ok(Contents::Lesson(_)) => {
            let (view, open) = (context.view_key("lessons"), KeyAction::Open.key());
            return Effects::error(tr!(context.voice, "notice-is-a-lesson", view, open));
        }
        Err(error) => return Effects::error(context.voice.brief(error)),
    };
    if game != context.session.matchup().game() {
        ask_to_switch(game.clone(), part, listed, &context.voice)
    } else if context.session.is_unsaved(part) {
        ask_about_unsaved(part, Intent::Open(part, listed.into()), context)
    } else {
        open(part, listed, context)
    }
}

pub fn offer_new_fighter(side: Side, context: &mut ViewContext) -> Effects {
    let listed = new_fighter(context.session.matchup().game(), &context.voice);
    offer_file(Part::Team(side), listed, context)
}

fn ask_to_switch(game: Arc<Game>, part: Part, listed: Listed, voice: &Voice) -> Effects {
    let team = listed.contents.as_ref().ok().and_then(Contents::team);
    let name = voice.name(&team.map_or_else(|| listed.origin.stem(), |it| it.name()));
    let text = tr!(voice, "ask-switch", name, game = &game.name);
    Question::new(text, [OfferedAnswer::safe("y", "answer-switch", ())]).then(move |(), context| {
        if let Err(error) = context.switch_to(&game) {
            return Effects::error(context.voice.brief(&error));
        }
        let focus = match part {
            Part::Team(side) => Effects::request(ViewRequest::SelectPanel(side)),
            Part::Rules => Effects::none(),
        };
        focus.and(offer_file(part, listed.clone(), context))
    })
}

/// Asks first, if a person's choices would go with the fighter that they were made for.
fn open(part: Part, listed: Listed, context: &mut ViewContext) -> Effects {
    let Part::Team(side) = part else { return put_in_place(Side::A, listed, context) };
    let count = context.session.choices_at_stake(side);
    if count == 0 {
        return put_in_place(side, listed, context);
    }
    let text = tr!(context.voice, "ask-drop-choices", side, count);
    Question::new(text, [OfferedAnswer::risky("y", "answer-drop-choices", ())])
        .then(move |(), context| put_in_place(side, listed.clone(), context))
}

fn put_in_place(
    side: Side,
    Listed { origin, contents }: Listed,
    context: &mut ViewContext,
) -> Effects {
    let is_new = is_new_fighter(&origin);
    let team = contents.as_ref().ok().and_then(Contents::team);
    let notices =
        Vec::from_iter(team.iter().flat_map(|it| it.notices()).map(|it| context.voice.say(it)));
    match contents.and_then(|contents| context.session.open(side, Some(origin), contents)) {
        Ok(()) if is_new => welcome(side, &context.voice).and(tell_of_halt()),
        Ok(()) if notices.is_empty() => tell_of_halt(),
        Ok(()) => Effects::info(notices.join(" ")).and(tell_of_halt()),
        Err(error) => Effects::error(context.voice.brief(&error)),
    }
}

/// Nothing, if the text holds no shared line.
pub fn open_pasted(text: &str) -> Option<Effects> {
    let text = holds_shared_line(text).then(|| text.to_owned())?;
    Some(SessionWork::new(move |_, _| Ok(open_shared(&text))).then(
        |shared, context| match shared {
            Some(Ok(replay)) => offer_replay(replay.into(), None, context),
            Some(Err(error)) => Effects::error(context.voice.brief(&error)),
            None => Effects::none(),
        },
    ))
}

/// A replay takes the place of both fighters and the rules, so it asks about any edits first.
pub fn offer_replay(
    replay: Box<Replay>,
    file: Option<PathBuf>,
    context: &mut ViewContext,
) -> Effects {
    if let Err(error) = context.switch_to(replay.fight.matchup.game()) {
        return Effects::error(context.voice.brief(&error));
    }
    match context.session.unsaved_parts().next() {
        Some(part) => ask_about_unsaved(part, Intent::Replay(replay, file), context),
        None => open_replay(*replay, file),
    }
}

fn offer_record(record: Box<RecordedFight>, file: PathBuf, context: &mut ViewContext) -> Effects {
    if let Err(error) = context.switch_to(record.matchup.game()) {
        return Effects::error(context.voice.brief(&error));
    }
    let is_replaced = *context.session.matchup() != record.matchup;
    match context.session.unsaved_parts().next().filter(|_| is_replaced) {
        Some(part) => ask_about_unsaved(part, Intent::Record(record, file), context),
        None => open_record(record, file),
    }
}

pub fn quit(context: &mut ViewContext) -> Effects {
    ask_before(Intent::Quit, context).unwrap_or_else(|| leave(context))
}

fn leave(context: &mut ViewContext) -> Effects {
    unless_record_is_lost(context, |_| Effects::terminal(TerminalRequest::Quit))
}

pub fn offer_fresh_start(context: &mut ViewContext) -> Effects {
    ask_before(Intent::Afresh, context).unwrap_or_else(|| start_afresh(context))
}

/// Goes to the first ruleset that has something unsaved, and asks. Nothing, if none has.
fn ask_before(intent: Intent, context: &mut ViewContext) -> Option<Effects> {
    let first_unsaved = |session: &Session| {
        Some((session.matchup().game().clone(), session.unsaved_parts().next()?))
    };
    let (game, part) = context.sessions().find_map(first_unsaved)?;
    Some(match context.switch_to(&game) {
        Ok(()) => ask_about_unsaved(part, intent, context),
        Err(error) => Effects::error(context.voice.brief(&error)),
    })
}

pub fn part_name(voice: &Voice, matchup: &Matchup, part: Part) -> String {
    match part {
        Part::Team(side) => voice.facing(matchup).names[side].clone(),
        Part::Rules => tr!(voice, "part-rules-of", game = &matchup.game().name),
    }
}

fn ask_about_unsaved(part: Part, intent: Intent, context: &ViewContext) -> Effects {
    let (voice, session) = (&context.voice, &context.session);
    let all_of = |session: &Session| {
        Vec::from_iter(
            session.unsaved_parts().map(|part| part_name(voice, session.matchup(), part)),
        )
    };
    let (names, discard) = match intent {
        Intent::Quit => (context.sessions().flat_map(all_of).collect(), "answer-quit"),
        Intent::Afresh => (context.sessions().flat_map(all_of).collect(), "answer-afresh"),
        Intent::Replay(..) | Intent::Record(..) => (all_of(session), "answer-discard"),
        Intent::Open(..) => (vec![part_name(voice, session.matchup(), part)], "answer-discard"),
    };
    let answers = [
        OfferedAnswer::safe("s", "answer-save", UnsavedEdits::Save),
        OfferedAnswer::risky("y", discard, UnsavedEdits::Discard),
    ];
    let mut text = tr!(voice, "ask-unsaved", names = names.join(", "));
    let is_kept = context.keeper.as_ref().is_some_and(SandboxKeeper::is_working);
    if matches!(intent, Intent::Quit) && is_kept {
        text = format!("{text} {}", tr!(voice, "ask-unsaved-kept"));
    }
    let mut question = Question::new(text, answers);
    if matches!(intent, Intent::Quit) {
        question = question.on_interrupt("y");
    }
    question.then(move |answer, context| match (answer, intent.clone()) {
        (UnsavedEdits::Save, intent) => save(part, Some(intent), context),
        (UnsavedEdits::Discard, Intent::Quit) => leave(context),
        (UnsavedEdits::Discard, Intent::Afresh) => start_afresh(context),
        (UnsavedEdits::Discard, Intent::Replay(replay, file)) => open_replay(*replay, file),
        (UnsavedEdits::Discard, Intent::Record(record, file)) => open_record(record, file),
        (UnsavedEdits::Discard, Intent::Open(part, listed)) => open(part, *listed, context),
    })
}

fn save(part: Part, intent: Option<Intent>, context: &ViewContext) -> Effects {
    match context.session.file(part) {
        Some(path) => write(part, path.into(), intent),
        None => ask_file_name(part, intent, context),
    }
}

fn ask_file_name(part: Part, intent: Option<Intent>, context: &ViewContext) -> Effects {
    let matchup = context.session.matchup();
    let stem = match (context.session.file(part).and_then(Path::file_stem), part) {
        (Some(stem), _) => stem.to_string_lossy().into(),
        (None, Part::Team(side)) => Library::stem_for(&matchup.sides[side].name()),
        (None, Part::Rules) => format!("{}-rules", matchup.game().name),
    };
    let title = tr!(context.voice, "prompt-save", name = context.voice.part(part));
    file_name_prompt(title, stem, context).then(move |name, context| {
        match context.library.path_for(&name, "ron") {
            Ok(path) => save_as(part, path, intent.clone(), context),
            Err(message) => Effects::refuse(context.voice.say(&message)),
        }
    })
}

fn save_as(part: Part, path: PathBuf, intent: Option<Intent>, context: &ViewContext) -> Effects {
    let kind = match part {
        Part::Team(side) if context.session.matchup().sides[side].lone().is_some() => "loadout",
        Part::Team(_) => "team",
        Part::Rules => "rules",
    };
    let library = context.library.clone();
    let is_alike = move |old: Contents| old.kind() == kind;
    let look = SessionWork::new(move |_, _| {
        let old_is_alike = path.exists().then(|| library.contents(&path).is_ok_and(is_alike));
        Ok((path, old_is_alike))
    });
    look.then(move |(path, old_is_alike), context| {
        let intent = intent.clone();
        match old_is_alike {
            Some(false) => Effects::refuse(tr!(
                context.voice,
                "error-keeps-unreadable",
                path = path.display().to_string()
            )),
            Some(true) if context.session.file(part) != Some(&path) => {
                replace_question(&path, &context.voice)
                    .then(move |(), _| write(part, path.clone(), intent.clone()))
            }
            _ => write(part, path, intent),
        }
    })
}

fn write(part: Part, path: PathBuf, intent: Option<Intent>) -> Effects {
    let save = SessionWork::new(move |session, _| Ok((session.save(part, &path), path)));
    save.then(move |(saved, path), context| {
        let notice = tell_of_save(&path, &saved, &context.voice);
        notice.and(match intent.clone().filter(|_| saved.is_ok()) {
            Some(Intent::Quit) => quit(context),
            Some(Intent::Afresh) => offer_fresh_start(context),
            Some(Intent::Replay(replay, file)) => offer_replay(replay, file, context),
            Some(Intent::Record(record, file)) => offer_record(record, file, context),
            Some(Intent::Open(part, listed)) => open(part, *listed, context),
            None => Effects::none(),
        })
    })
}
