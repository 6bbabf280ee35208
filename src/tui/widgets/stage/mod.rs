//! The stage: one action as a picture. It knows no ruleset, and reads without color.

mod bars;
mod body;
mod fighters;

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use self::bars::way_lines;
use self::fighters::{FIGHTERS_HEIGHT, draw_fighters, draw_pools};
use super::calculation::calculation_lines;
use crate::actor::ByActor;
use crate::engine::{Blow, CheckMade, LogEntry, Scene, Step, Summary, Vitals};

use crate::text::{Voice, tr};
use crate::tui::canvas::{Canvas, below, wrap, wrap_hanging};
use crate::tui::theme;

/// With its frame. It holds a blow through two layers of armor, at a zone.
pub const STAGE_HEIGHT: u16 = 15;

/// A lower stage has no room for the fighters' bars.
const HEIGHT_FOR_POOLS: u16 = 16;

pub struct Stage<'a> {
    /// With its working. Before the first action there is none.
    pub entry: Option<&'a LogEntry>,
    /// As the action left them.
    pub vitals: &'a ByActor<Vitals>,
}

impl Stage<'_> {
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let voice = canvas.voice;
        let title = match self.entry {
            Some(entry) => tr!(voice, "stage-title-round", round = entry.at.round),
            None => tr!(voice, "stage-title"),
        };
        let inner = canvas.titled(area, &title, false);
        let event = self.entry.map(|entry| &entry.event);
        let scene = event.and_then(|event| event.scene.as_deref());
        if let Some(legend) =
            scene.and_then(|scene| legend(voice, scene, event.is_some_and(|it| it.blow.is_none())))
        {
            canvas.label(Rect { y: inner.bottom(), height: 1, ..inner }, legend);
        }
        let mut area = inner.inner(Margin::new(1, 0));
        draw_fighters(canvas, area, event, self.vitals);
        area = below(area, FIGHTERS_HEIGHT.into());
        if inner.height >= HEIGHT_FOR_POOLS {
            area = below(area, draw_pools(canvas, area, event, self.vitals) + 1);
        }
        let (width, height) = (usize::from(area.width), usize::from(area.height));
        let Some(entry) = self.entry else {
            canvas.paragraph(below(area, 1), &tr!(voice, "stage-empty"), theme::DIM);
            return;
        };
        let sentence = wrap(&voice.entry(entry), width).into_iter();
        let mut lines = Vec::from_iter(sentence.map(|line| Line::styled(line, theme::BOLD)));
        if let Some((blow, scene)) = entry.event.blow.zip(scene) {
            let picture = self.blow_lines(voice, scene, blow, width, height);
            // The log has the sentence too, so the picture comes first.
            if lines.len() + picture.len() > height {
                lines.clear();
            }
            lines.extend(picture);
        }
        lines.extend(working(voice, entry, width, height.saturating_sub(lines.len())));
        canvas.lines(area, lines);
    }

    fn blow_lines(
        &self,
        voice: &Voice,
        scene: &Scene,
        blow: Blow,
        width: usize,
        height: usize,
    ) -> Vec<Line<'static>> {
        let mut lines = check_lines(voice, &scene.checks, width);
        let life = scene.life.filter(|[before, after]| before != after).map(|[before, after]| {
            let pool = voice.pool(&self.vitals[blow.target].life().name);
            tr!(voice, "stage-life", target = blow.target, pool, before, after, falls = after == 0)
        });
        let life = life.map(|text| wrap(&text, width)).unwrap_or_default();
        let room = height.saturating_sub(lines.len() + life.len());
        lines.extend(way_lines(voice, scene, blow, width, room));
        lines.extend(life.into_iter().map(Line::from));
        lines
    }
}

fn legend(voice: &Voice, scene: &Scene, is_plan: bool) -> Option<Line<'static>> {
    let signs = [
        (&scene.struck, if is_plan { "stage-planned" } else { "stage-struck" }),
        (&scene.blocked, "stage-blocked"),
    ];
    let used = signs.into_iter().filter(|(zones, _)| !zones.is_empty());
    let words = Vec::from_iter(used.map(|(_, id)| voice.word(id)));
    (!words.is_empty()).then(|| Line::styled(format!(" {} ", words.join(" · ")), theme::DIM))
}

/// As many to a line as fit, and none broken in two.
fn check_lines(voice: &Voice, checks: &[CheckMade], width: usize) -> Vec<Line<'static>> {
    const GAP: &str = "   ";
    let mut lines: Vec<Line<'static>> = Vec::new();
    for CheckMade { what, chance: odds, passed } in checks.iter().cloned() {
        let text = tr!(voice, "stage-check", what, chance = voice.frequency(odds), passed);
        let fits = |line: &&mut Line<'_>| line.width() + GAP.len() + text.width() <= width;
        let check = Span::styled(text.clone(), if passed { theme::GOOD } else { theme::PLAIN });
        match lines.last_mut().filter(fits) {
            Some(line) => line.extend([Span::raw(GAP), check]),
            None => lines.push(check.into()),
        }
    }
    lines
}

/// Spare room goes to the calculation: every step if they all fit, and else what the picture has
/// not said.
fn working(voice: &Voice, entry: &LogEntry, width: usize, height: usize) -> Vec<Line<'static>> {
    let (steps, parts) = (&entry.event.steps, voice.parts(&entry.event.steps));
    let unfolded =
        |steps: &[Step]| (steps.len() < height).then(|| calculation_lines(voice, steps, width));
    let answers = || {
        let texts = parts
            .iter()
            .flat_map(|part| wrap_hanging(&format!("{}: {}", part.label, part.answer), width, 2));
        Some(texts.map(|text| Line::styled(text, theme::DIM)).collect())
    };
    let damage = || {
        let mut all = parts.iter().map(|part| &steps[part.steps.clone()]);
        let is_damage = |step: &Step| matches!(step.ends_part, Some(Summary::Damage(..)));
        unfolded(all.find(|part| part.iter().any(is_damage))?)
    };
    let fits = |lines: &Vec<Line<'_>>| lines.len() < height;
    let less = || if entry.event.blow.is_some() { damage() } else { answers() };
    let lines = unfolded(steps).filter(fits).or_else(less).filter(fits);
    lines.map(|lines| [vec![Line::default()], lines].concat()).unwrap_or_default()
}
