//! What some of one side's attacks come to in a round.

/// Damage is counted in *grains*, so that a large fight has few outcomes. A blow that falls between
/// two grains is shared between them, which keeps its mean.
#[derive(Clone, Debug, Default)]
pub struct Volley {
    /// By grains of damage: the chance of it, and the chance of it with no critical failure.
    /// The last may stand for that much or more.
    pub chances: Vec<[f64; 2]>,
    /// The mean energy that the attacker spends.
    pub spent: f64,
    /// The mean energy that the target loses.
    pub taken: f64,
}

impl Volley {
    pub fn of_no_attack() -> Volley {
        Volley { chances: vec![[1.0; 2]], ..Volley::default() }
    }

    pub fn add_damage(&mut self, grains: f64, chance: f64) {
        let (below, share) = (grains as usize, grains.fract());
        for (grains, chance) in [(below, chance * (1.0 - share)), (below + 1, chance * share)] {
            if chance > 0.0 {
                self.add_at(grains, [chance; 2]);
            }
        }
    }

    pub fn add_at(&mut self, grains: usize, [any, steady]: [f64; 2]) {
        if self.chances.len() <= grains {
            self.chances.resize(grains + 1, [0.0; 2]);
        }
        self.chances[grains][0] += any;
        self.chances[grains][1] += steady;
    }

    /// Takes in one of the ways in which an attack can go.
    pub fn add_way(&mut self, way: &Volley, chance: f64) {
        for (grains, chances) in way.chances.iter().enumerate().rev() {
            self.add_at(grains, chances.map(|it| it * chance));
        }
        self.spent += way.spent * chance;
        self.taken += way.taken * chance;
    }

    /// Both together. Damage beyond `most` grains counts as that.
    pub fn and(&self, other: &Volley, most: usize) -> Volley {
        let mut chances = vec![[0.0; 2]; self.chances.len() + other.chances.len() - 1];
        for (grains, own) in other.chances.iter().enumerate().filter(|(_, it)| it[0] > 0.0) {
            for (sum, more) in chances[grains..].iter_mut().zip(&self.chances) {
                *sum = [sum[0] + own[0] * more[0], sum[1] + own[1] * more[1]];
            }
        }
        if chances.len() > most {
            let beyond = chances.drain(most..);
            let beyond = beyond.fold([0.0; 2], |sum, it| [sum[0] + it[0], sum[1] + it[1]]);
            chances.push(beyond);
        }
        Volley { chances, spent: self.spent + other.spent, taken: self.taken + other.taken }
    }

    pub fn mean_grains(&self) -> f64 {
        self.chances.iter().zip(0..).map(|(it, grains)| it[0] * f64::from(grains)).sum()
    }
}
