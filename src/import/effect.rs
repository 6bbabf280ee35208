//! What a failed save or a grapple does to its target: damage, a condition, or both.

use serde_json::{Value, json};

use super::damage::{self, ParsedDamage};
use super::prose::{self, SaveInProse, mentions, pattern};

const TURNS_A_MINUTE: i32 = 10;

pub struct ParsedEffect {
    pub ability: &'static str,
    pub dc: i32,
    pub halves: bool,
    pub damage: ParsedDamage,
    condition: Option<ParsedCondition>,
    /// There is no save against it at first.
    automatic: bool,
    /// It does more than is modelled.
    pub partial: bool,
}

struct ParsedCondition {
    name: String,
    turns: Option<i32>,
    save_ends: bool,
}

impl ParsedCondition {
    /// `failure` says what a failed save does, and `text` is all that follows the save.
    fn read(failure: &str, text: &str) -> Option<ParsedCondition> {
        let found = pattern!(
            r"\b(?:be|become|becomes|is|knocked|falls?|and) (?:magically )?(prone|poisoned|frightened|blinded|restrained|stunned|paralyzed)\b"
        )
        .captures(failure)?;
        let (name, rest) = (&found[1], &failure[found.get(0)?.end()..]);
        let turns = if let [minutes, ..] = prose::numbers_before(rest, " minute")[..] {
            Some(minutes.saturating_mul(TURNS_A_MINUTE))
        } else if let [rounds, ..] = prose::numbers_before(rest, " round")[..] {
            Some(rounds)
        } else {
            rest.contains("next turn").then_some(1)
        };
        let lasts = name != "prone";
        Some(ParsedCondition {
            name: prose::capitalized(name),
            turns: turns.filter(|turns| lasts && (1..=100).contains(turns)),
            save_ends: lasts && repeats_save(text),
        })
    }
}

fn repeats_save(text: &str) -> bool {
    pattern!(r"repeats? (?:the|this) sav\w+(?: throw)? at the end").is_match(text)
}

impl ParsedEffect {
    pub fn of_damage(ability: &'static str, dc: i32, halves: bool, damage: ParsedDamage) -> Self {
        let partial = damage.partial;
        ParsedEffect { ability, dc, halves, damage, condition: None, automatic: false, partial }
    }

    /// `None` unless failing the save does something at once that a loadout can hold.
    pub fn of_save(said: &SaveInProse<'_>) -> Option<ParsedEffect> {
        let sentences = prose::sentences(said.after);
        let tells_failure = |it: &str| pattern!(r"^(on a fail|failure|if it fails)").is_match(it);
        let own = 1 + usize::from(sentences.get(1).is_some_and(|it| tells_failure(it)));
        let (failure, later) = (sentences.get(..own)?.join(" "), &sentences[own..]);
        let is_prompt = |at: &usize| {
            !mentions(&failure[..*at], &["dc ", "at the start", "at the end", "while "])
        };
        let dealt = damage::find(&failure).filter(is_prompt);
        let dealt = dealt.and_then(|at| ParsedDamage::from_text(&failure[at..]));
        let condition = ParsedCondition::read(&failure, said.after);
        if dealt.is_none() && condition.is_none() {
            return None;
        }
        let halves = dealt.is_some()
            && mentions(said.after, &["half as much", "half the", "half damage", "half on"]);
        let is_told =
            |it: &&str| repeats_save(it) && !it.contains(", with") || halves && it.contains("half");
        let does_more = mentions(
            &failure,
            &[
                "pushed", "pulled", "flung", "grappled", "petrif", "disease", "deafened",
                "maximum", "cursed",
            ],
        );
        let damage = dealt.map(|(damage, _)| damage).unwrap_or_default();
        let partial = damage.partial || does_more || !later.iter().all(is_told);
        Some(ParsedEffect {
            condition,
            partial,
            ..Self::of_damage(said.ability, said.dc, halves, damage)
        })
    }

    /// A hold that restrains. Its escape becomes a Strength save, so it is always played in part.
    pub fn of_grapple(text: &str) -> Option<ParsedEffect> {
        let dc = prose::number_after(text, "escape dc").filter(|_| text.contains("restrained"))?;
        let condition =
            Some(ParsedCondition { name: "Restrained".into(), turns: None, save_ends: true });
        let plain = Self::of_damage("strength", dc, false, ParsedDamage::default());
        Some(ParsedEffect { condition, automatic: true, partial: true, ..plain })
    }

    /// What a hit is worth with this effect, for choosing between attacks.
    pub fn worth_with(&self, hit: f64) -> f64 {
        let factor = match self.condition.as_ref().map(|it| it.name.as_str()) {
            Some("Stunned" | "Paralyzed") => 2.0,
            Some(_) => 1.2,
            None => 1.0,
        };
        (hit + self.damage.mean(false)) * factor
    }

    /// The fields that a rider and a power share.
    pub fn fields(&self) -> Value {
        let mut fields = self.damage.fields(false);
        fields["save"] = json!(prose::capitalized(self.ability));
        fields["dc"] = json!(self.dc);
        fields["on_save"] =
            json!(if self.halves || self.damage.is_empty() { "Half" } else { "Negated" });
        fields["automatic"] = json!(self.automatic);
        if let Some(ParsedCondition { name, turns, save_ends }) = &self.condition {
            fields["condition"] = json!(name);
            fields["turns"] = json!(turns);
            fields["save_ends"] = json!(save_ends);
        }
        fields
    }
}
