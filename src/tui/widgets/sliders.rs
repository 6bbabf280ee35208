//! Sliders on screen, for the lab and for a lesson's goals.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use serde_json::Value;
use unicode_width::UnicodeWidthStr;

use crate::lab::{Experiment, Slider};
use crate::text::{Voice, capitalized};
use crate::tui::canvas::{Canvas, ClickTarget, Pane, cut, fit, pointer};
use crate::tui::keys::KeyAction;
use crate::tui::theme;

pub fn label(voice: &Voice, experiment: &Experiment, slider: &Slider) -> String {
    match (slider.item, &slider.member) {
        (Some(index), _) => voice
            .render(&format!("item-{}", slider.key), None, &[("number".into(), (index + 1).into())])
            .unwrap_or_default(),
        (_, Some(member)) => capitalized(&voice.term(member)),
        _ => {
            let field =
                experiment.inputs.shape.fields().iter().find(|field| field.key == slider.key);
            field
                .map(|field| capitalized(&voice.label_of(&experiment.formula.name, field)))
                .unwrap_or_default()
        }
    }
}

/// Where an action moves a slider, if it does.
pub fn moved(slider: &Slider, action: KeyAction) -> Option<Value> {
    let steps = match action {
        KeyAction::Mark if !slider.is_numeric() && slider.share() == 1.0 => {
            -(slider.stops.len() as i32)
        }
        KeyAction::Mark if !slider.is_numeric() => 1,
        _ => action.nudge()?,
    };
    Some(slider.nudged(steps))
}

/// A click on the track gives the stop as its column, counted from 1.
pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    experiment: &Experiment,
    slider: &Slider,
    (pane, row): (Pane, usize),
    selected: bool,
) {
    let (voice, width) = (canvas.voice, usize::from(area.width));
    // A number from a fight may have many more digits than matter.
    let shown = slider
        .value
        .as_f64()
        .map_or(slider.value.clone(), |number| ((number * 1e4).round() / 1e4).into());
    let (label, value) =
        (label(voice, experiment, slider), cut(&voice.value(&slider.shape, &shown), width / 2));
    // A long label takes room from the track, and from the padding of the value.
    let room = width.saturating_sub(3 + value.width());
    let label_width = (width / 2).min(26).max(label.width()).min(room.saturating_sub(1));
    let spare = room - label_width;
    let padding = 6_usize.saturating_sub(value.width()).min(spare.saturating_sub(4));
    let track = (spare - padding).min(30);
    let tunable = (slider.share() * track.saturating_sub(1) as f64).round() as usize;
    let line = Line::from(vec![
        pointer(selected),
        Span::raw(fit(&label, label_width) + " "),
        Span::raw("━".repeat(tunable) + "●"),
        Span::styled("─".repeat(track.saturating_sub(tunable + 1)), theme::DIM),
        Span::raw(format!(" {:padding$}{value}", "")),
    ]);
    canvas.line(area, if selected { line.style(theme::SELECTED) } else { line });
    canvas.clickable(area, ClickTarget::Row { pane, row, column: 0, then: None });
    for cell in 0..track {
        let stop = (cell * (slider.stops.len() - 1) + track / 2) / (track - 1).max(1);
        let place = Rect { x: area.x + (2 + label_width + cell) as u16, width: 1, ..area };
        canvas.clickable(
            place,
            ClickTarget::Row {
                pane,
                row,
                column: 1 + stop.min(slider.stops.len() - 1),
                then: None,
            },
        );
    }
}
