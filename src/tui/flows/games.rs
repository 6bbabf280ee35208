//! Picking a game, and going on under a game file that has changed.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::halts::halt_text;
use crate::actor::Side;
use crate::analysis::Odds;
use crate::engine::Watch;
use crate::games::{GAMES, Game, Matchup, Part};
use crate::message::{Message, msg};
use crate::session::Session;
use crate::store::{DecodedFile, Error, Library, Origin};
use crate::text::{printable, tr};
use crate::tui::context::ViewContext;
use crate::tui::dialogs::{Picker, PickerItem};
use crate::tui::effects::{Deferred, Effects, SessionWork};
use crate::tui::keys::KeyAction;
use crate::tune::{SEED, Sampler};

/// For exact odds, and then for sampled ones, before and after a change.
const PATIENCE: Duration = Duration::from_millis(750);
const FIGHTS: u64 = 20_000;

pub fn ask_ruleset(context: &ViewContext) -> Effects {
    let library = context.library.clone();
    SessionWork::new(move |_, _| Ok(library.saved_games())).then(|saved, context| {
        let voice = &context.voice;
        let item = |game: &Arc<Game>| {
            let session =
                context.sessions().find(|session| session.matchup().game().tag == game.tag);
            let mark = if session.is_some_and(Session::has_unsaved) { "*" } else { "" };
            PickerItem {
                detail: voice.say(&game.about()),
                ..PickerItem::new(format!("{}{mark}", game.name), Ok(game.clone()))
            }
        };
        let mut items = Vec::from_iter(GAMES.iter().map(item));
        items.extend(saved.into_iter().map(|(path, game)| match game {
            Ok(game) => item(&game),
            Err(error) => PickerItem {
                detail: tr!(voice, "picker-broken"),
                about: voice.brief(&error),
                ..PickerItem::new(printable(&Origin::File(path).stem()), Err(error))
            },
        }));
        let place_of = |items: &[PickerItem<Result<Arc<Game>, Error>>], game: &Game| {
            items.iter().position(|it| it.value.as_ref().is_ok_and(|it| it.tag == game.tag))
        };
        // One that came with a replay has no file.
        for game in context.sessions().map(|session| session.matchup().game()) {
            if place_of(&items, game).is_none() {
                items.push(item(game));
            }
        }
        let current = place_of(&items, context.session.matchup().game()).unwrap_or(0);
        Picker::new(tr!(voice, "picker-ruleset"), items).at(current).then(
            |game, context| match game {
                Ok(game) => turn_to_game(game, context),
                Err(error) => Effects::error(context.voice.brief(&error)),
            },
        )
    })
}

/// A session that has another version of it goes on under this one.
pub fn turn_to_game(game: Arc<Game>, context: &mut ViewContext) -> Effects {
    match context.switch_to(&game) {
        Ok(()) if *context.session.matchup().game() == game => {
            tell_of_fitting(context.session.matchup(), context)
        }
        Ok(()) => take_up(game),
        Err(error) => Effects::error(context.voice.brief(&error)),
    }
}

fn notices(matchup: &Matchup) -> impl Iterator<Item = &Message> {
    matchup.sides.0.iter().flat_map(|team| team.notices())
}

/// Says what had to be changed in the fighters for them to fit their game, if anything.
pub fn tell_of_fitting(matchup: &Matchup, context: &ViewContext) -> Effects {
    let all = Vec::from_iter(notices(matchup).map(|it| context.voice.say(it)));
    if all.is_empty() { Effects::none() } else { Effects::info(all.join(" ")) }
}

/// That of the session's game, if it is the user's own.
pub fn game_path(session: &Session, library: &Library) -> Option<PathBuf> {
    let game = Some(session.matchup().game()).filter(|it| it.own_text().is_some())?;
    library.game_path(&game.tag, Part::ALL.into_iter().find_map(|part| session.file(part))).ok()?
}

/// A broken file leaves the rules as they are.
pub fn reload_game(path: PathBuf, context: &ViewContext) -> Effects {
    let library = context.library.clone();
    SessionWork::new(move |_, _| Ok(library.load_game(&path))).then(
        move |read, ViewContext { session, voice, game_file_has_fault, .. }| {
            let own = session.matchup().game();
            let is_mended = std::mem::take(game_file_has_fault);
            let fault = match read {
                Ok(game) if game == *own && is_mended => {
                    return Effects::info(tr!(voice, "game-unchanged", game = &own.name));
                }
                Ok(game) if game == *own => return Effects::none(),
                Ok(game) if game.tag == own.tag => return take_up(game),
                Ok(game) => {
                    tr!(voice, "game-renamed", game = &game.name, key = KeyAction::Ruleset.key())
                }
                Err(error) => voice.brief(&error),
            };
            *game_file_has_fault = true;
            Effects::error(tr!(voice, "game-keeps-rules", fault))
        },
    )
}

/// From the start of the fight. Nothing, if they take too long or the rules fail.
fn quick_odds(matchup: &Matchup) -> Option<Odds> {
    let soon = || Watch::until(Instant::now() + PATIENCE);
    let sampler = Sampler::at_start(matchup.simulator(&soon()).ok()?);
    let exact = sampler.simulator.exact(&sampler.position, &soon()).ok().and_then(Result::ok);
    exact.or_else(|| sampler.sample(SEED, FIGHTS, &soon()).ok())
}

fn take_up(game: Arc<Game>) -> Effects {
    let change = SessionWork::new(move |session, watch| {
        let before = session.matchup().clone();
        Ok(session.take_up_game(&game, watch).map(|()| before))
    });
    change.then(|before, context| match before {
        Err(error) => {
            Effects::error(tr!(context.voice, "game-keeps-rules", fault = error.reason()))
        }
        Ok(before) => {
            let compare = SessionWork::new(move |session, _| {
                Ok(quick_odds(&before).zip(quick_odds(session.matchup())))
            });
            tell_of_new_rules(None, context).and(
                compare.overtaken_if(true).then(|odds, context| tell_of_new_rules(odds, context)),
            )
        }
    })
}

fn tell_of_new_rules(odds: Option<(Odds, Odds)>, context: &ViewContext) -> Effects {
    let (voice, matchup) = (&context.voice, context.session.matchup());
    let game = matchup.game();
    let mut news = vec![msg!("game-reloaded", game = &game.name)];
    news.extend(odds.map(|(old, new)| {
        let moved = |side| {
            Message::literal(
                &[old, new].map(|odds| voice.share(odds.wins[side], &odds, 1)).join(" → "),
            )
        };
        let rounds = [old, new].map(|odds| voice.fixed(odds.mean_rounds, 1)).join(" → ");
        msg!(
            "game-odds-moved",
            a = Side::A,
            b = Side::B,
            a_wins = moved(Side::A),
            b_wins = moved(Side::B),
            rounds,
            method = voice.method([&old, &new], true)
        )
    }));
    let mut news = Vec::from_iter(news.iter().chain(notices(matchup)).map(|it| voice.say(it)));
    let (faults, text) = (game.unreachable(), game.own_text().unwrap_or_default().into());
    news.extend((!faults.is_empty()).then(|| {
        voice.brief(&Error::InFile(DecodedFile { name: game.name.to_string(), text }, faults))
    }));
    news.extend(halt_text(context));
    Effects::info(news.join(" "))
}
