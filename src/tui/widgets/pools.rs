//! A fighter's pools, as bars.

use ratatui::text::Line;

use crate::engine::{Pool, Vitals};
use crate::text::Voice;
use crate::tui::canvas::gauge;
use crate::tui::theme;

pub fn pool_lines(voice: &Voice, vitals: &Vitals, width: usize) -> Vec<Line<'static>> {
    let digits = 2 * vitals.life().max.max(100).to_string().len() + 1;
    let line = |(index, pool): (usize, &Pool)| {
        // The first is the one that damage comes out of.
        let style = if index == 0 { theme::health(pool.share()) } else { theme::ENERGY };
        let figures = format!("{}/{}", pool.now, pool.max);
        gauge(&voice.pool_sign(&pool.name), pool.share(), &figures, digits, width, style)
    };
    vitals.0.iter().enumerate().map(line).collect()
}
