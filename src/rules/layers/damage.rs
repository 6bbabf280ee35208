//! Damage: force, armor, resistance and zone.

use std::sync::LazyLock;

use super::gear::{ByKind, Delivery, Layer};
use super::settings::Shared;
use super::zone::Zone;
use crate::actor::Actor;
use crate::engine::{ChanceTable, Dice, Purpose, Silent, Trace, explain, round, work};
use crate::message::{Message, list, msg, term};

pub static SWING: Purpose = Purpose::new("swing");

/// The swing in hundredths, less 50: two dice of 0–50. Then the same with Good Strike.
pub static SWINGS: LazyLock<[ChanceTable; 2]> = LazyLock::new(|| {
    let plain = ChanceTable::sum_of(2, 0, 50);
    let good = plain.higher_of_two();
    [plain, good]
});

#[inline]
pub fn swing_of(drawn: i32) -> f64 {
    f64::from(50 + drawn) / 100.0
}

impl Shared {
    pub fn critical_may_be_weaker(&self) -> bool {
        self.critical_swing < swing_of(SWINGS[0].highest())
    }

    #[inline]
    pub fn swing(
        &self,
        critical: bool,
        good_strike: bool,
        (actor, slot): (Actor, usize),
        dice: &mut impl Dice,
        t: &mut impl Trace,
    ) -> f64 {
        let table = &SWINGS[usize::from(good_strike)];
        let drawn = if critical { None } else { Some(dice.draw(SWING.by(actor, slot), table)) };
        self.swing_from(drawn, good_strike, t)
    }

    /// A critical draws nothing.
    #[inline]
    pub fn swing_from(&self, drawn: Option<i32>, good_strike: bool, t: &mut impl Trace) -> f64 {
        t.formula(|| {
            msg!("swing", drawn = drawn.unwrap_or(50), good_strike, critical = drawn.is_none())
        });
        let Some(drawn) = drawn else {
            explain!(t, Published, "step-swing-critical" => self.critical_swing);
            return self.critical_swing;
        };
        let swing = swing_of(drawn);
        explain!(t, House, "step-swing", drawn, good_strike => swing);
        swing
    }
}

/// K, and the reason for it.
pub fn armor_factor(penetration: f64, hardness: f64) -> (f64, impl FnOnce() -> Message) {
    let (factor, case) = if penetration < 0.0 {
        (libm::exp2(-penetration), "armor-blunt")
    } else if penetration <= hardness {
        (1.0, "armor-holds")
    } else {
        (1.0 / libm::exp2(penetration - hardness), "armor-gives")
    };
    (factor, move || msg!(case, penetration, hardness, minus = -penetration, factor))
}

/// K1.
pub fn resist_factor(resistance: f64, intensity: f64, t: &mut impl Trace) -> f64 {
    let (factor, case) = if resistance < 0.0 {
        (libm::exp2(-resistance), "step-vulnerable")
    } else if resistance <= intensity {
        (1.0, "step-resistance-overcome")
    } else {
        (1.0 / libm::exp2(resistance - intensity), "step-resists")
    };
    explain!(t, House, case, resistance, intensity, minus = -resistance => factor);
    factor
}

/// A body as damage meets it.
pub struct Body {
    pub layers: Vec<Layer>,
    pub resistances: ByKind,
}

/// How one zone of a body meets one edge.
#[derive(Clone, Copy, Debug)]
pub struct ZoneDefense {
    stopped: f64,
    resisted: f64,
}

impl Body {
    pub fn guard(&self, delivery: &Delivery, zone: Zone) -> ZoneDefense {
        let stopped = self.stopped(delivery, zone, None, &mut Silent);
        ZoneDefense { stopped, resisted: self.resisted(delivery, &mut Silent) }
    }

    /// In full. Whether it was `pierced` is only for the stage.
    fn stopped(
        &self,
        delivery: &Delivery,
        zone: Zone,
        pierced: Option<f64>,
        t: &mut impl Trace,
    ) -> f64 {
        let mut parts = Vec::new();
        for layer in self.layers.iter().filter(|layer| layer.protection[zone] > 0) {
            let (protection, versus) = (layer.protection[zone], layer.versus.get(delivery.kind));
            let (factor, reason) = armor_factor(delivery.penetration, layer.hardness);
            let stops = f64::from(protection) * factor * versus.unwrap_or(1.0);
            explain!(t, if versus.is_some() { House } else { Published },
                if versus.is_some() { "step-layer-versus" } else { "step-layer" },
                layer = &layer.name, protection, factor, reason = reason(),
                penetration = delivery.penetration, hardness = layer.hardness,
                versus = versus.unwrap_or(1.0), kind = term(delivery.kind) => stops);
            t.scene(|scene| {
                let label = msg!("way-layer", layer = &layer.name, pierced = pierced.is_some());
                scene.stops(label, stops * pierced.unwrap_or(1.0));
            });
            parts.push(stops);
        }
        let stopped = parts.iter().fold(0.0, |sum, part| sum + part);
        explain!(t, Published, "step-layers", terms = list(parts) => stopped, if parts.len() > 1);
        stopped
    }

    fn resisted(&self, delivery: &Delivery, t: &mut impl Trace) -> f64 {
        let resistance = self.resistances.get(delivery.kind);
        resistance.map_or(1.0, |resistance| resist_factor(resistance, delivery.intensity, t))
    }
}

/// One edge on its way through a body.
pub struct Impact<'a> {
    pub delivery: &'a Delivery,
    pub body: &'a Body,
    pub zone: Zone,
    /// As [`Body::guard`] gave it for this edge and zone.
    pub guard: ZoneDefense,
    pub swing: f64,
    pub extra_power: i32,
    /// The share of the armor that still counts, if it was pierced.
    pub pierced: Option<f64>,
    /// For the formula that the steps name. [`wound`] applies it.
    pub zone_factor: f64,
}

/// What an impact comes to, at each point on its way.
struct Passage {
    power: i32,
    force: f64,
    stopped: f64,
    through: f64,
    passed: f64,
}

impl Impact<'_> {
    /// What passes armor and resistance.
    #[inline]
    pub fn passes(&self, weapon: impl FnOnce() -> Message, t: &mut impl Trace) -> f64 {
        let power = (self.delivery.power + self.extra_power).max(0);
        let force = self.swing * f64::from(power);
        let stopped = self.guard.stopped * self.pierced.unwrap_or(1.0);
        let through = (force - stopped).max(0.0);
        let passed = through * self.guard.resisted;
        t.show(|t| self.show(weapon(), Passage { power, force, stopped, through, passed }, t));
        passed
    }

    fn show(&self, weapon: Message, passage: Passage, t: &mut impl Trace) {
        let Impact { delivery, body, zone, swing, extra_power, pierced, .. } = *self;
        let Passage { power, force, stopped, through, passed } = passage;
        t.formula(|| self.as_formula(power));
        explain!(t, House, "step-extra-power", power = delivery.power, extra_power => power, if extra_power != 0);
        t.scene(|scene| scene.deals(msg!("way-force", weapon = weapon.clone()), force));
        explain!(t, Published, "step-force", weapon, power, swing => force);
        let in_full = body.stopped(delivery, zone, pierced, t);
        if let Some(share) = pierced {
            explain!(t, House, "step-pierced", stopped = in_full, share => stopped);
        }
        explain!(t, Published, "step-through", force, stopped => through);
        let (factor, resists) =
            (body.resisted(delivery, t), body.resistances.get(delivery.kind).is_some());
        explain!(t, Published, "step-resisted", through, factor => passed, if resists);
        t.scene(|scene| scene.leaves(msg!("way-resistance", weak = factor > 1.0), passed));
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

/// The zone's factor, and the only rounding.
#[inline]
pub fn wound(passed: f64, zone_factor: f64, t: &mut impl Trace) -> i32 {
    let exact = passed * zone_factor;
    t.scene(|scene| scene.leaves_in_all(msg!("way-zone", zone_factor), exact));
    work!(t, round(exact) => House, "step-wound", passed, zone_factor, exact)
}
