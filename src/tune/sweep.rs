//! The odds along one field, or over two.

use super::evaluator::Measured;
use super::{Evaluator, Measure, TunableField};
use crate::actor::Side;
use crate::analysis::{Estimate, Odds};
use crate::engine::NoAnswer;
use crate::form::{Range, thousands_or_fraction, typed_number};
use crate::games::Matchup;
use crate::message::{Message, msg};

const MOST_POINTS: usize = 10_000;
const WINS: Measure = Measure::Wins(Side::A);

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub tunable: TunableField,
    pub values: Vec<f64>,
}

/// A cliff: the win chance changes by far more than it does on either side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Jump {
    pub from: f64,
    pub to: f64,
    pub change: Estimate,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Sweep {
    pub across: Axis,
    pub down: Option<Axis>,
    /// A row for each value down. A value that the rules refuse has no odds.
    pub rows: Vec<Vec<Option<Odds>>>,
    /// For each row, the jumps across it.
    pub jumps: Vec<Vec<Jump>>,
    /// For each column, the jumps down it.
    pub jumps_down: Vec<Vec<Jump>>,
}

/// `FROM..TO`, or `FROM..TO:STEP`.
#[derive(Clone, Copy)]
pub struct Span {
    from: f64,
    to: f64,
    step: Option<f64>,
}

impl Span {
    pub fn parse(typed: &str, of: &TunableField) -> Result<Span, Message> {
        let malformed = || msg!("usage-span", found = typed);
        let number = |text: &str| {
            thousands_or_fraction(text).filter(|_| of.range.whole).map_or(Ok(()), Err)?;
            typed_number(text).filter(|number| number.is_finite()).ok_or_else(malformed)
        };
        let (ends, step) =
            typed.split_once(':').map_or((typed, None), |(ends, step)| (ends, Some(step)));
        let (from, to) = ends.split_once("..").ok_or_else(malformed)?;
        match step.map(number).transpose()? {
            Some(..=0.0) => Err(malformed()),
            step => Ok(Span { from: number(from)?, to: number(to)?, step }),
        }
    }
}

impl Axis {
    /// About so many `points`. Without a span, they lie around the present value.
    pub fn over(tunable: TunableField, span: Option<Span>, points: usize) -> Result<Axis, Message> {
        let stride = Axis::usual_stride(&tunable, points);
        match span {
            Some(Span { from, to, step }) => Axis::between(tunable, from, to, step, 2 * points - 1),
            None => Ok(Axis::around(tunable, points, stride)),
        }
    }

    /// Up to `points` values around the present one, which is among them, `stride` steps apart.
    pub fn around(tunable: TunableField, points: usize, stride: f64) -> Axis {
        let (start, Range { min, max, step, .. }) = (tunable.start(), tunable.range);
        // An extra stat can be negative, but few are: levels, for one, stop at 0.
        let min = if tunable.is_extra_stat() && start >= 0.0 { 0.0 } else { min };
        let room = |distance: f64| (distance / (step * stride) + 1e-9) as usize;
        let above = room(max - start);
        let below = room(start - min).min((points / 2).max((points - 1).saturating_sub(above)));
        let places = -(below as i64)..=above.min(points - 1 - below) as i64;
        Axis {
            values: places.map(|place| tunable.moved(start, place as f64 * stride)).collect(),
            tunable,
        }
    }

    /// A round stride at which `points` values span about the present one again, or the range.
    pub fn usual_stride(tunable: &TunableField, points: usize) -> f64 {
        Axis::round_stride(tunable.start().abs() / tunable.range.step / points as f64)
    }

    /// The least of 1, 2, 5, 10, 20… that is at least `steps`.
    fn round_stride(steps: f64) -> f64 {
        round_strides().find(|&stride| stride >= steps).unwrap_or(steps)
    }

    /// The round stride so many places above this one, or below.
    pub fn widened(stride: f64, places: i32) -> f64 {
        let place = round_strides().take_while(|&it| it < stride).count();
        round_strides().nth(place.saturating_add_signed(places as isize)).unwrap_or(stride)
    }

    /// Without a `step`, it takes a round one that gives at most `points` values.
    pub fn between(
        tunable: TunableField,
        from: f64,
        to: f64,
        step: Option<f64>,
        points: usize,
    ) -> Result<Axis, Message> {
        let (from, to, own) = (from.min(to), from.max(to), tunable.range.step);
        let step = step
            .unwrap_or_else(|| own * Axis::round_stride((to - from) / own / (points - 1) as f64));
        let count = ((to - from) / step + 1e-9).floor() + 1.0;
        within_limit(count)?;
        let values = Vec::from_iter(
            (0..count as usize).map(|index| Range::tidy(from + index as f64 * step)),
        );
        for &value in values.iter().chain([&to]) {
            tunable.stored(value).map_err(|problem| problem.describe())?;
        }
        Ok(Axis { tunable, values })
    }
}

fn round_strides() -> impl Iterator<Item = f64> {
    (0..12).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * 10_f64.powi(power)))
}

fn within_limit(points: f64) -> Result<(), Message> {
    if points <= MOST_POINTS as f64 {
        Ok(())
    } else {
        Err(msg!("error-sweep-size", points, most = MOST_POINTS))
    }
}

pub fn sweep(
    matchup: &Matchup,
    across: Axis,
    down: Option<Axis>,
    mut evaluator: Evaluator<'_>,
) -> Result<Sweep, NoAnswer> {
    if down.as_ref().is_some_and(|down| down.tunable == across.tunable) {
        return Err(msg!("error-sweep-twice").into());
    }
    let bases = match &down {
        Some(Axis { tunable, values }) => {
            values.iter().map(|&value| tunable.turned(matchup, value)).collect::<Result<_, _>>()?
        }
        None => vec![matchup.clone()],
    };
    let (width, total) = (across.values.len(), across.values.len() * bases.len());
    within_limit(total as f64)?;
    let (mut rows, mut jumps, mut steps_down) = (Vec::new(), Vec::new(), vec![Vec::new(); width]);
    // Only the neighbors' fights are kept, or memory would grow with the sweep.
    let mut above: Vec<Option<Measured>> = vec![None; width];
    for base in &bases {
        let (mut row, mut steps, mut left) = (Vec::new(), Vec::new(), None);
        for (column, &value) in across.values.iter().enumerate() {
            let turned = across.tunable.turned(base, value)?;
            let here =
                if turned.check().is_ok() { Some(evaluator.measure_next(&turned)?) } else { None };
            let gain =
                |before: &Option<Measured>| Some(here.as_ref()?.gain_over(before.as_ref()?, WINS));
            steps.push(gain(&left));
            steps_down[column].push(gain(&above[column]));
            row.push(here.as_ref().map(|here| here.odds));
            if down.is_some() {
                above[column].clone_from(&here);
            }
            left = here;
            evaluator.watch.progress(rows.len() * width + column + 1, total);
        }
        rows.push(row);
        jumps.push(cliffs(&across.values, &steps));
    }
    let jumps_down = match &down {
        Some(down) => steps_down.iter().map(|steps| cliffs(&down.values, steps)).collect(),
        None => {
            let narrowed =
                jumps[0].iter().map(|&jump| narrowed(matchup, &across.tunable, jump, evaluator));
            jumps[0] = narrowed.collect::<Result<_, _>>()?;
            Vec::new()
        }
    };
    Ok(Sweep { across, down, rows, jumps, jumps_down })
}

/// `steps[i]` is the change from the value before `values[i]`. A step is a cliff if it is at least
/// half a point, and beyond doubt twice the median of the four steps around it.
fn cliffs(values: &[f64], steps: &[Option<Estimate>]) -> Vec<Jump> {
    let cliff = |index: usize| {
        let change = steps[index]?;
        let near =
            (index.saturating_sub(2)..steps.len().min(index + 3)).filter(|&near| near != index);
        let mut near = Vec::from_iter(near.filter_map(|near| Some(steps[near]?.value.abs())));
        near.sort_by(f64::total_cmp);
        let median = (near.get(near.len().checked_sub(1)? / 2)? + near[near.len() / 2]) / 2.0;
        let stands_out = change.value.abs() - 2.0 * change.margin >= (2.0 * median).max(0.005);
        stands_out.then(|| Jump { from: values[index - 1], to: values[index], change })
    };
    (1..steps.len()).filter_map(cliff).collect()
}

/// Halves a jump's span for as long as most of the jump lies in one half.
fn narrowed(
    matchup: &Matchup,
    tunable: &TunableField,
    mut jump: Jump,
    evaluator: Evaluator<'_>,
) -> Result<Jump, NoAnswer> {
    loop {
        let middle = tunable
            .moved(jump.from, ((jump.to - jump.from) / tunable.range.step / 2.0 + 1e-9).floor());
        let Some(turned) = tunable.try_turned(matchup, middle).filter(|_| middle > jump.from)
        else {
            return Ok(jump);
        };
        let at = |value| evaluator.measure(&tunable.turned(matchup, value)?);
        let (low, between, high) = (at(jump.from)?, evaluator.measure(&turned)?, at(jump.to)?);
        let halves = [
            Jump { to: middle, change: between.gain_over(&low, WINS), ..jump },
            Jump { from: middle, change: high.gain_over(&between, WINS), ..jump },
        ];
        match halves.into_iter().find(|half| half.change.value / jump.change.value > 2.0 / 3.0) {
            Some(half) => jump = half,
            None => return Ok(jump),
        }
    }
}

impl Sweep {
    pub fn points(&self) -> impl Iterator<Item = &Odds> {
        self.rows.iter().flatten().flatten()
    }

    /// Whether a jump lies between this cell and the one before it, and the one above it.
    pub fn jumps_into(&self, row: usize, column: usize) -> [bool; 2] {
        let into = |jumps: &[Jump], values: &[f64], index: usize| {
            index > 0
                && jumps
                    .iter()
                    .any(|jump| values[index - 1] <= jump.from && jump.to <= values[index])
        };
        let down = self
            .down
            .as_ref()
            .is_some_and(|down| into(&self.jumps_down[column], &down.values, row));
        [into(&self.jumps[row], &self.across.values, column), down]
    }
}
