//! One step of a lesson, or one question of a drill.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::attempt::{Attempt, ExerciseSource, Grade};
use crate::actor::Side;
use crate::engine::{Step, Unit};
use crate::lab::{Experiment, Slider};
use crate::lessons::{Exercise, GivenFacts, NumberQuestion, SliderGoal};
use crate::message::msg;
use crate::store::{Goal, Words};
use crate::text::{Voice, printable, tr};
use crate::tui::canvas::wrap_hanging;
use crate::tui::canvas::{Canvas, Pane, wrap};
use crate::tui::theme;
use crate::tui::widgets::calculation::calculation_lines;
use crate::tui::widgets::formula_text::{page_text, page_title};
use crate::tui::widgets::odds_bar::odds_bar;
use crate::tui::widgets::sliders;

pub const SHEET: Pane = Pane("lesson");

/// Longer lines are hard to read.
const WIDEST: u16 = 100;
/// Of a calculation, before the step that is asked for.
const EARLIER_STEPS: usize = 5;

enum SheetRow {
    Text(Line<'static>),
    /// With what is asked for.
    Answer(String),
    Slider(usize, Slider),
}

struct Sheet {
    voice: Voice,
    width: usize,
    rows: Vec<SheetRow>,
    /// It stays in view, though the working below it may not.
    verdict: Option<usize>,
}

impl Sheet {
    fn text(&mut self, text: &str, style: Style) {
        self.rows.extend(
            wrap(text, self.width)
                .into_iter()
                .filter(|line| !line.is_empty())
                .map(|line| SheetRow::Text(Line::styled(line, style))),
        );
    }

    fn gap(&mut self) {
        self.rows.push(SheetRow::Text(Line::default()));
    }

    /// A blank line parts paragraphs. Any other break is only the file's, unless an item of a list
    /// follows it.
    fn words(&mut self, words: &Words) {
        let lines = Vec::from_iter(self.voice.words(words).lines().map(str::trim));
        for paragraph in lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty()) {
            let is_list = paragraph.iter().any(|line| {
                list_sign(line).is_some_and(|sign| {
                    !sign.starts_with(|c: char| c.is_ascii_digit())
                        || sign.len() == 3 && sign.starts_with('1')
                })
            });
            for item in paragraph.chunk_by(|_, next| !is_list || list_sign(next).is_none()) {
                let indent =
                    list_sign(item[0]).filter(|_| is_list).map_or(0, |sign| sign.chars().count());
                let lines = wrap_hanging(&printable(&item.join(" ")), self.width, indent);
                self.rows.extend(lines.into_iter().map(|line| SheetRow::Text(line.into())));
            }
            self.gap();
        }
    }

    fn working(&mut self, steps: &[Step]) {
        let lines = calculation_lines(&self.voice, steps, self.width);
        self.rows.extend(lines.into_iter().map(SheetRow::Text));
    }

    /// The formula, and those of its inputs that are not neutral.
    fn formula(&mut self, experiment: &Experiment, hidden: &[Slider]) {
        let (voice, fields) = (&self.voice, experiment.inputs.shape.fields());
        let given =
            fields.iter().filter(|field| hidden.iter().all(|slider| slider.key != field.key));
        let given = given.filter(|field| {
            let value = &experiment.inputs.value[field.key.as_str()];
            field.required
                || value.is_string()
                || *value != field.default
                || value.as_f64().is_some_and(|number| number != 0.0)
        });
        let given = Vec::from_iter(given.map(|field| {
            let value = voice.value(&field.shape, &experiment.inputs.value[field.key.as_str()]);
            format!("{}: {value}", voice.label_of(&experiment.formula.name, field))
                .replace(' ', "\u{a0}")
        }));
        self.text(&page_text(&self.voice, experiment, "formula"), theme::FORMULA);
        self.text(&page_text(&self.voice, experiment, "reference"), theme::DIM);
        if !given.is_empty() {
            self.text(&given.join(" · "), theme::BOLD);
        }
    }

    fn guess(&mut self, guess: &NumberQuestion, attempt: &Attempt) {
        let is_settled = attempt.is_settled();
        let asked = match &guess.given {
            GivenFacts::Formula(experiment) => {
                self.formula(experiment, &[]);
                page_text(&self.voice, experiment, "question")
            }
            GivenFacts::Calculation(matchup, known) => {
                self.voice = self.voice.facing(matchup);
                self.working(
                    &guess.working
                        [known.saturating_sub(EARLIER_STEPS)..known + usize::from(is_settled)],
                );
                tr!(
                    self.voice,
                    "lesson-next-step",
                    label = self.voice.line(&guess.working[*known]).label
                )
            }
            GivenFacts::Matchup(matchup, _) => {
                self.voice = self.voice.facing(matchup);
                tr!(self.voice, "lesson-odds", a = Side::A, b = Side::B)
            }
        };
        let voice = self.voice.clone();
        let points = voice.number(guess.within * 100.0);
        let precision = match guess.unit {
            Unit::Chance => tr!(voice, "lesson-in-percent", points),
            Unit::Number if guess.within == 0.0 => tr!(voice, "lesson-exactly"),
            Unit::Number => tr!(voice, "lesson-roughly"),
        };
        if !is_settled {
            self.gap();
            self.text(&asked, theme::PLAIN);
            self.rows.push(SheetRow::Answer(tr!(voice, "lesson-your-answer", precision)));
            return;
        }
        let answer = match &guess.given {
            GivenFacts::Matchup(_, odds) => voice.share(guess.answer, odds, 1),
            _ => voice.quantity(guess.answer, guess.unit),
        };
        self.verdict(attempt, &tr!(voice, "lesson-answer", answer));
        match &guess.given {
            GivenFacts::Formula(_) => self.working(&guess.working),
            GivenFacts::Matchup(_, odds) => {
                self.rows.push(SheetRow::Text(odds_bar(&voice, Some(odds), true, self.width)))
            }
            GivenFacts::Calculation(..) => {}
        }
    }

    fn reach(&mut self, reach: &SliderGoal, attempt: &Attempt) {
        let (voice, experiment, all) = (self.voice.clone(), &reach.experiment, reach.sliders());
        self.formula(experiment, &all);
        let (id, goal) = match reach.goal {
            Goal::AtLeast(least) => ("lesson-at-least", least),
            Goal::AtMost(most) => ("lesson-at-most", most),
        };
        let goal = msg!(id, goal = voice.quantity(goal, experiment.formula.unit));
        let now = experiment
            .value()
            .map_or(voice.word("value-unset"), |it| voice.quantity(it, experiment.formula.unit));
        self.gap();
        self.text(&tr!(voice, "lesson-goal", goal, barely = reach.barely, now), theme::PLAIN);
        self.rows.extend(
            all.into_iter().enumerate().map(|(index, slider)| SheetRow::Slider(index, slider)),
        );
        if attempt.is_settled() {
            self.verdict(
                attempt,
                &voice.word(if reach.is_solved() {
                    "lesson-goal-met"
                } else {
                    "lesson-no-solution"
                }),
            );
            self.working(&experiment.work().map(|(_, steps)| steps).unwrap_or_default());
        }
    }

    fn verdict(&mut self, attempt: &Attempt, text: &str) {
        self.gap();
        self.verdict = Some(self.rows.len());
        match attempt.grade {
            Grade::Right => self.text(&tr!(self.voice, "lesson-right", text), theme::GOOD.bold()),
            _ => self.text(text, theme::BOLD),
        }
    }
}

pub fn draw_sheet(canvas: &mut Canvas<'_>, area: Rect, attempt: &Attempt) {
    let (voice, [say, then]) = (canvas.voice, attempt.source.words());
    let title = match attempt.source {
        ExerciseSource::Lesson { ref file, step } => {
            let lesson = &file.lesson;
            tr!(
                voice,
                "lesson-title",
                title = voice.words(&lesson.title),
                step = step + 1,
                steps = lesson.steps.len()
            )
        }
        ExerciseSource::Drill { ref page, seed, asked, right } => {
            let title = page_title(voice, &Experiment::example(page));
            tr!(
                voice,
                "lesson-drill-title",
                title,
                seed = seed.to_string(),
                right = right as i64,
                asked = asked as i64
            )
        }
    };
    let inner = canvas.titled(area, &title, true);
    let body = inner.inner(Margin::new(1, 0));
    let body = Rect { width: body.width.min(WIDEST), ..body };
    let mut sheet =
        Sheet { voice: voice.clone(), width: body.width.into(), rows: Vec::new(), verdict: None };
    sheet.words(&say);
    match &attempt.exercise {
        Ok(Exercise::Read) => {}
        Ok(Exercise::Guess(guess)) => sheet.guess(guess, attempt),
        Ok(Exercise::Reach(reach)) => sheet.reach(reach, attempt),
        Ok(Exercise::Win(fight)) => {
            sheet.voice = voice.facing(&fight.matchup);
            sheet.text(&tr!(sheet.voice, "lesson-win", a = Side::A, b = Side::B), theme::BOLD);
            if attempt.is_settled() {
                sheet.verdict(attempt, &voice.word("lesson-won"));
                sheet.working(attempt.best_blow_working.answer().map_or(&[], Vec::as_slice));
            }
        }
        Err(error) => sheet.text(&voice.brief(error), theme::ERROR),
    }
    if let Grade::Wrong(fault) = &attempt.grade {
        sheet.gap();
        sheet.text(&voice.say(fault), theme::ERROR);
    } else if attempt.is_settled() && !voice.words(&then).is_empty() {
        sheet.gap();
        sheet.words(&then);
        sheet.rows.pop();
    }

    let count = sheet.rows.len();
    let last = count.saturating_sub(1);
    let wanted =
        attempt.top.map_or(vec![0, last, sheet.verdict.unwrap_or(last)], |top| vec![count, top]);
    for (area, row) in body.rows().zip(&sheet.rows[canvas.window(SHEET, inner, count, &wanted)]) {
        match (row, &attempt.exercise) {
            (SheetRow::Text(line), _) => canvas.line(area, line.clone()),
            (SheetRow::Answer(label), _) => {
                canvas.line(area, Span::styled(label, theme::BOLD));
                let field = Rect { x: area.x + label.width() as u16 + 1, width: 14, ..area };
                attempt.answer.draw(canvas, field.intersection(area));
            }
            (SheetRow::Slider(index, slider), Ok(Exercise::Reach(reach))) => {
                let selected = *index == attempt.cursor && !attempt.is_settled();
                sliders::draw(canvas, area, &reach.experiment, slider, (SHEET, *index), selected);
            }
            (SheetRow::Slider(..), _) => {}
        }
    }
}

/// What begins an item of a list, with its space: a dash, a bullet or a number.
fn list_sign(line: &str) -> Option<&str> {
    let (sign, _) = line.split_once(' ')?;
    let is_number =
        sign.strip_suffix(['.', ')']).is_some_and(|number| number.parse::<u8>().is_ok());
    (is_number || ["-", "*", "•"].contains(&sign)).then(|| &line[..=sign.len()])
}
