//! What the operators and functions do. Compiled formulas and users' own both call these, and so
//! agree to the last bit.

/// More than the error that binary floats gather in any rule, and less than any real difference.
pub const SLACK: f64 = 1e-9;

/// From here up, a float has no digits left for the slack.
const COARSE: f64 = 1e13;

#[inline]
fn without_fraction(x: f64) -> f64 {
    x as i64 as f64
}

/// The nearest whole number, halves away from zero, as decimal arithmetic gives it.
#[inline]
pub fn round(x: f64) -> f64 {
    if x.abs() < COARSE {
        without_fraction(x + (0.5 + SLACK).copysign(x) + x * 1e-14)
    } else {
        x.round()
    }
}

#[inline]
pub fn round_to(x: f64, decimals: f64) -> f64 {
    let scale = 10_f64.powi(decimals.abs() as i32);
    if decimals < 0.0 { round(x / scale) * scale } else { round(x * scale) / scale }
}

#[inline]
pub fn floor(x: f64) -> f64 {
    if x.abs() >= COARSE {
        return x.floor();
    }
    let whole = without_fraction(x + SLACK);
    if whole > x + SLACK { whole - 1.0 } else { whole }
}

#[inline]
pub fn ceil(x: f64) -> f64 {
    0.0 - floor(-x)
}

/// Towards zero, as a game's whole-number division goes.
#[inline]
pub fn trunc(x: f64) -> f64 {
    if x.abs() < COARSE { without_fraction(x + SLACK.copysign(x)) } else { x.trunc() }
}

#[inline]
pub fn min(a: f64, b: f64) -> f64 {
    if b < a { b } else { a }
}

#[inline]
pub fn max(a: f64, b: f64) -> f64 {
    if b > a { b } else { a }
}

#[inline]
pub fn clamp(x: f64, least: f64, most: f64) -> f64 {
    min(max(x, least), most)
}

/// `libm` gives the same bits on every platform.
#[inline]
pub fn power(base: f64, exponent: f64) -> f64 {
    if base == 2.0 { libm::exp2(exponent) } else { libm::pow(base, exponent) }
}

#[inline]
pub fn exp(x: f64) -> f64 {
    libm::exp(x)
}

pub fn ln(x: f64) -> f64 {
    libm::log(x)
}

/// The figure at a place in a list, counted from 0, along a straight line between two places.
#[inline]
pub fn item(place: f64, list: &[f64]) -> f64 {
    let Some(last_start) = list.len().checked_sub(2) else {
        return list.first().copied().unwrap_or(f64::NAN);
    };
    let place = clamp(place, 0.0, (list.len() - 1) as f64);
    // By way of `i32`, which floats convert to far faster than to `usize`.
    let start = (place as i32).min(last_start as i32);
    let (low, high) = (list[start as usize], list[start as usize + 1]);
    low + (high - low) * (place - f64::from(start))
}

/// The place at which a rising list reaches a figure: [`item`], read backwards.
pub fn position(figure: f64, list: &[f64]) -> f64 {
    let [first, .., last] = *list else { return 0.0 };
    let figure = clamp(figure, first, last);
    let start = list.partition_point(|&it| it < figure).max(1) - 1;
    start as f64 + (figure - list[start]) / (list[start + 1] - list[start])
}

/// The figure of the last row that `x` reaches, or else of the first. `table` is x, y, x, y…
pub fn steps(x: f64, table: &[f64]) -> f64 {
    let rows = table.as_chunks::<2>().0;
    let reached = rows.iter().rfind(|[from, _]| x + SLACK >= *from);
    reached.or(rows.first()).map_or(f64::NAN, |[_, y]| *y)
}

/// As [`steps`], along a straight line from each row to the next.
pub fn lines(x: f64, table: &[f64]) -> f64 {
    let (from, to): (Vec<f64>, Vec<f64>) =
        table.as_chunks::<2>().0.iter().map(|&[x, y]| (x, y)).unzip();
    item(position(x, &from), &to)
}

/// Equal as decimal arithmetic has it: 0.1 + 0.2 is 0.3.
#[inline]
pub fn equal(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-12 * max(a.abs(), b.abs())
}

#[inline]
pub fn below(a: f64, b: f64) -> bool {
    a < b && !equal(a, b)
}
