//! Damage: force, armor, resistance and zone.

use std::sync::LazyLock;

use super::gear::{ByKind, Delivery, Layer};
use super::settings::Shared;
use super::zone::Zone;
use crate::actor::Actor;
use crate::engine::{ChanceTable, Dice, Purpose, Trace, explain, tell};
use crate::formula::Failure;
use crate::message::{Message, list, msg, term};

pub static SWING: Purpose = Purpose::new("swing");

/// The swing in hundredths, less 50: two dice of 0–50. Then the same with Good Strike.
pub static SWINGS: LazyLock<[ChanceTable; 2]> = LazyLock::new(|| {
    let plain = ChanceTable::sum_of(2, 0, 50);
    let good = plain.higher_of_two();
    [plain, good]
});

/// The middle of the swing's dice. A critical rolls none, and its formula is given this.
const MIDDLE: i32 = 50;

/// How the swing's dice fell. A critical draws none.
#[derive(Clone, Copy)]
pub struct SwingRoll(pub Option<i32>);

impl SwingRoll {
    /// How many ways there are: 0 to 100, and a critical.
    pub const WAYS: usize = 102;

    #[inline(always)]
    pub fn new(
        critical: bool,
        good_strike: bool,
        (actor, slot): (Actor, usize),
        dice: &mut impl Dice,
    ) -> SwingRoll {
        SwingRoll(
            (!critical)
                .then(|| dice.draw(SWING.by(actor, slot), &SWINGS[usize::from(good_strike)])),
        )
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.map_or(SwingRoll::WAYS - 1, |drawn| drawn as usize)
    }
}

impl Shared {
    pub fn swing_from(
        &self,
        SwingRoll(drawn): SwingRoll,
        good_strike: bool,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        let (critical, drawn) = (drawn.is_none(), drawn.unwrap_or(MIDDLE));
        t.formula(|| msg!("swing", drawn, good_strike, critical));
        let swing = self.swing(drawn, critical)?;
        Ok(match critical {
            true => tell!(t, swing => "step-swing-critical"; as Published),
            false => tell!(t, swing => "step-swing", drawn, good_strike),
        })
    }

    /// K1.
    pub fn resisted_share(
        &self,
        resistance: f64,
        intensity: f64,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        let case = match resistance {
            ..0.0 => "step-vulnerable",
            _ if resistance <= intensity => "step-resistance-overcome",
            _ => "step-resists",
        };
        Ok(tell!(t, self.resist_factor(resistance, intensity)? => case, minus = -resistance))
    }

    /// The zone's factor, and the only rounding.
    pub fn wound(&self, passed: f64, zone_factor: f64, t: &mut impl Trace) -> Result<i32, Failure> {
        let damage = self.damage(passed, zone_factor)?;
        t.scene(|scene| match damage.is_own() {
            true => scene.leaves_in_all(msg!("way-own"), damage.value.into()),
            false => scene.leaves_in_all(msg!("way-zone", zone_factor), damage.working().exact()),
        });
        Ok(tell!(t, damage => "step-wound"))
    }
}

/// What K does to the layer, in words.
pub fn armor_case(penetration: f64, hardness: f64, factor: f64) -> Message {
    let case = match penetration {
        ..0.0 => "armor-blunt",
        _ if penetration <= hardness => "armor-holds",
        _ => "armor-gives",
    };
    msg!(case, penetration, hardness, minus = -penetration, factor)
}

/// A body as damage meets it.
pub struct Body {
    pub layers: Vec<Layer>,
    pub resistances: ByKind,
}

impl Body {
    /// What all the layers stop, unpierced. `each` is told every layer's part.
    fn stopped<T: Trace>(
        &self,
        rules: &Shared,
        &Delivery { penetration, kind, .. }: &Delivery,
        zone: Zone,
        t: &mut T,
        each: impl Fn(&Layer, f64, &mut T),
    ) -> Result<f64, Failure> {
        let mut parts = Vec::new();
        for layer in self.layers.iter().filter(|layer| layer.protection[zone] > 0) {
            let (hardness, versus) = (layer.hardness, layer.versus.get(kind));
            let factor = rules.armor_factor(penetration, hardness)?;
            let stops =
                rules.layer_armor(layer.protection[zone], factor.value, versus.unwrap_or(1.0))?;
            parts.push(tell!(t, stops => if versus.is_some() { "step-layer-versus" } else { "step-layer" },
                layer = &layer.name, factor = factor.value, penetration, hardness, kind = term(kind),
                reason = armor_case(penetration, hardness, factor.value);
                as if versus.is_some() { House } else { Published }; aside factor));
            each(layer, stops.value, t);
        }
        let stopped = parts.iter().fold(0.0, |sum, part| sum + part);
        explain!(t, Published, "step-layers", terms = list(parts) => stopped, if parts.len() > 1);
        Ok(stopped)
    }

    /// A resistance that is not listed is 0.
    fn resisted(
        &self,
        rules: &Shared,
        delivery: &Delivery,
        t: &mut impl Trace,
    ) -> Result<f64, Failure> {
        match self.resistances.get(delivery.kind) {
            None if !rules.formulas.is_own(Shared::RESIST_FACTOR) => Ok(1.0),
            listed => rules.resisted_share(listed.unwrap_or(0.0), delivery.intensity, t),
        }
    }
}

/// One edge on its way through a body.
pub struct Impact<'a> {
    pub rules: &'a Shared,
    pub delivery: &'a Delivery,
    pub body: &'a Body,
    pub zone: Zone,

    pub swing: f64,
    pub extra_power: i32,
    /// The share of the armor that still counts, if it was pierced.
    pub pierced: Option<f64>,
    /// For the formula that the steps name. [`Shared::wound`] applies it.
    pub zone_factor: f64,
}

impl Impact<'_> {
    /// What passes armor and resistance.
    pub fn passes(&self, weapon: impl Fn() -> Message, t: &mut impl Trace) -> Result<f64, Failure> {
        let Impact { rules, delivery, body, swing, extra_power, pierced, .. } = *self;
        let power = (delivery.power + extra_power).max(0);
        t.formula(|| self.as_formula(power));
        explain!(t, House, "step-extra-power", power = delivery.power, extra_power => power, if extra_power != 0);
        let force = tell!(t, rules.force(power, swing)? => "step-force", weapon = weapon());
        t.scene(|scene| scene.deals(msg!("way-force", weapon = weapon()), force));

        let in_full = self.layers(t)?;
        let stopped = match pierced {
            Some(share) => {
                tell!(t, rules.armor_when_pierced(in_full, share)? => "step-pierced", stopped = in_full)
            }
            None => in_full,
        };
        let through = tell!(t, rules.after_armor(force, stopped)? => "step-through", stopped);
        t.scene(|scene| scene.leaves(msg!("way-own-armor"), through));

        let factor = body.resisted(rules, delivery, t)?;
        let passed = tell!(t, rules.after_resistance(through, factor)? => "step-resisted", through, factor;
            if factor != 1.0 || body.resistances.get(delivery.kind).is_some());
        t.scene(|scene| scene.leaves(msg!("way-resistance", weak = passed > through), passed));
        Ok(passed)
    }

    /// What the layers stop, unpierced. The stage takes each layer off the force, unless the user's
    /// own formula has another way.
    fn layers<T: Trace>(&self, t: &mut T) -> Result<f64, Failure> {
        let Impact { rules, pierced, .. } = *self;
        let is_own = |formula| rules.formulas.is_own(formula);
        let has_own_way = is_own(Shared::AFTER_ARMOR)
            || (pierced.is_some() && is_own(Shared::ARMOR_WHEN_PIERCED));
        self.body.stopped(rules, self.delivery, self.zone, t, |layer, stops, t: &mut T| {
            if !has_own_way {
                let label = msg!("way-layer", layer = &layer.name, pierced = pierced.is_some());
                t.scene(|scene| scene.stops(label, stops * pierced.unwrap_or(1.0)));
            }
        })
    }

    fn as_formula(&self, power: i32) -> Message {
        let Impact { delivery, body, zone, swing, pierced, zone_factor, .. } = *self;
        let layers = || body.layers.iter().filter(|layer| layer.protection[zone] > 0);
        msg!(
            "damage",
            power,
            swing,
            penetration = delivery.penetration,
            armor = list(layers().map(|layer| layer.protection[zone])),
            hardness = list(layers().map(|layer| layer.hardness)),
            versus = list(layers().map(|layer| layer.versus.get(delivery.kind).unwrap_or(1.0))),
            armor_counts = 100.0 * pierced.unwrap_or(1.0),
            resistance = body.resistances.get(delivery.kind).unwrap_or(0.0),
            intensity = delivery.intensity,
            zone_factor
        )
    }
}
