//! What trying our guesses another way has shown, in words.

use super::{Voice, tr};
use crate::actor::Side;
use crate::form::{Form, Path};
use crate::games::Matchup;
use crate::message::list;
use crate::tune::{Favorite, Guess, Guesses};

impl Voice {
    /// The answer to the question, in a sentence or two.
    pub fn guesses_verdict(&self, Guesses { odds, tried, .. }: &Guesses) -> String {
        let (favorite, count) =
            (Favorite::of(odds), tried.iter().filter(|it| it.changes_favorite).count());
        let side = if let Favorite::Is(side) = favorite { side } else { Side::A };
        let now = tr!(
            self,
            "guesses-now",
            side,
            even = favorite == Favorite::Neither,
            score = self.score(odds.score(side), 1)
        );
        let is_near = tried.iter().any(|it| Favorite::of(&it.odds) == Favorite::Neither);
        let verdict = match (count, favorite) {
            (0, Favorite::Neither) => tr!(self, "guesses-stay-even"),
            (0, _) if is_near => tr!(self, "guesses-come-near"),
            (0, _) => tr!(self, "guesses-hold", side),
            _ => tr!(self, "guesses-decide", count),
        };
        format!("{now} {verdict}")
    }

    /// A setting with what holds it, as in "Zone factor › Head".
    pub fn setting(&self, rules: &Form, path: &Path) -> String {
        let around =
            (1..=path.0.len()).filter_map(|depth| rules.node(&Path(path.0[..depth].into())).ok());
        Vec::from_iter(around.map(|node| self.label(&node))).join(" › ")
    }

    /// Its source, what was tried, the shift, and whether the favorite changes.
    pub fn guess(&self, matchup: &Matchup, guess: &Guess) -> [String; 4] {
        let node = matchup.rules.form.node(&guess.path);
        let [from, to] = [&guess.from, &guess.to]
            .map(|value| node.as_ref().map(|it| self.value(it.shape, value)).unwrap_or_default());
        let remark = match Favorite::of(&guess.odds) {
            Favorite::Is(side) if guess.changes_favorite => {
                tr!(self, "guess-changes-favorite", side)
            }
            _ => self.doubt(guess.shift).unwrap_or_default(),
        };
        [self.source(guess.source), format!("{from} → {to}"), self.gain(guess.shift, 2), remark]
    }

    /// What a score is, and how these were found.
    pub fn guesses_method(&self, Guesses { odds, tried, .. }: &Guesses) -> String {
        let all_odds = tried.iter().map(|it| &it.odds).chain([odds]);
        tr!(self, "score-note", method = self.method(all_odds, false))
    }

    pub fn untried_guesses(&self, guesses: &Guesses, name: impl Fn(&Path) -> String) -> String {
        let settings = guesses.untried_settings.iter().map(name);
        let formulas = guesses.untried_formulas.iter().map(|formula| formula.name);
        tr!(
            self,
            "guesses-untried",
            has_settings = settings.len() > 0,
            settings = list(settings),
            has_formulas = formulas.len() > 0,
            formulas = list(formulas)
        )
    }
}
