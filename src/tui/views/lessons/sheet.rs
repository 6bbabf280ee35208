//! One step of a lesson, or one question of a drill.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::attempt::{Attempt, ExerciseSource, Grade};
use crate::actor::Side;
use crate::engine::Step;
use crate::lab::{Experiment, Slider};
use crate::lessons::{Exercise, GivenFacts, MultipleChoice, NumberQuestion, SliderGoal, Trials};
use crate::store::Words;
use crate::text::{Voice, page_text, page_title, printable, tr};
use crate::tui::canvas::{Canvas, ClickTarget, Pane, pointer, wrap, wrap_hanging};
use crate::tui::theme;
use crate::tui::widgets::calculation::calculation_lines;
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
    /// A line of the option at this place.
    Option(usize, Line<'static>),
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
        if !matches!(self.rows.last(), Some(SheetRow::Text(line)) if line.width() == 0) {
            self.rows.push(SheetRow::Text(Line::default()));
        }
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
        self.text(&page_text(&self.voice, experiment, "formula"), theme::FORMULA);
        self.text(&page_text(&self.voice, experiment, "reference"), theme::DIM);
        self.text(&self.voice.givens(experiment, hidden), theme::BOLD);
    }

    fn guess(&mut self, guess: &NumberQuestion, attempt: &Attempt) {
        self.voice = self.voice.asking(guess);
        let (voice, is_settled) = (self.voice.clone(), attempt.is_settled());
        match &guess.given {
            GivenFacts::Formula(experiment) => {
                self.formula(experiment, &[]);
                guess
                    .neighbors
                    .iter()
                    .for_each(|it| self.text(&voice.neighbors(experiment, it), theme::PLAIN));
            }
            GivenFacts::Calculation(_, known) => self.working(
                &guess.working
                    [known.saturating_sub(EARLIER_STEPS)..known + usize::from(is_settled)],
            ),
            GivenFacts::Matchup { matchup, shows_fighters: true, .. } => {
                voice.fighters(matchup).iter().for_each(|it| self.text(it, theme::FORMULA))
            }
            GivenFacts::Dice(_) if is_settled => self.text(&voice.asked(guess), theme::PLAIN),
            GivenFacts::Matchup { .. } | GivenFacts::Dice(_) => {}
        }
        if !is_settled {
            self.gap();
            self.text(&voice.asked(guess), theme::PLAIN);
            self.rows.push(SheetRow::Answer(tr!(
                voice,
                "lesson-your-answer",
                precision = voice.precision(guess)
            )));
            return;
        }
        self.verdict(attempt, &tr!(voice, "lesson-answer", answer = voice.answer(guess)));
        match &guess.given {
            GivenFacts::Formula(_) => self.working(&guess.working),
            GivenFacts::Matchup { odds, .. } => {
                self.rows.push(SheetRow::Text(odds_bar(&voice, Some(odds), true, self.width)))
            }
            GivenFacts::Dice(dice) => {
                voice.dice_working(dice).iter().for_each(|it| self.text(it, theme::PLAIN))
            }
            GivenFacts::Calculation(..) => {}
        }
    }

    fn choose(&mut self, choice: &MultipleChoice, attempt: &Attempt) {
        let marked = if attempt.is_settled() { choice.right() } else { attempt.cursor };
        for (place, (_, option)) in choice.0.iter().enumerate() {
            let words = Vec::from_iter(self.voice.words(&option.say).split_whitespace()).join(" ");
            let text = format!("{}. {}", MultipleChoice::letter(place), printable(&words));
            let lines =
                wrap_hanging(&text, self.width.saturating_sub(1), 3).into_iter().enumerate();
            self.rows.extend(lines.map(|(line, text)| {
                let style = if place == marked { theme::SELECTED } else { theme::PLAIN };
                SheetRow::Option(
                    place,
                    Line::from(vec![
                        pointer(place == marked && line == 0),
                        Span::styled(text, style),
                    ]),
                )
            }));
        }
        if attempt.is_settled() {
            self.verdict(
                attempt,
                &tr!(
                    self.voice,
                    "lesson-answer",
                    answer = MultipleChoice::letter(marked).to_string()
                ),
            );
        }
    }

    fn trials(&mut self, trials: &Trials, attempt: &Attempt) {
        let voice = self.voice.clone();
        self.text(&voice.trials_subject(trials), theme::BOLD);
        self.gap();
        for size in 0..attempt.sizes_run {
            if let [size, runs @ .., spread] = &voice.trials_row(trials, size)[..] {
                let runs = String::from_iter(runs.iter().map(|it| format!("{it:>8}")));
                self.rows.push(SheetRow::Text(Line::from(vec![
                    format!("{size:>13}{runs}   ").into(),
                    Span::styled(spread.clone(), theme::DIM),
                ])));
            }
        }
        match Trials::SIZES.get(attempt.sizes_run) {
            Some(&size) => self.text(
                &tr!(voice, "lesson-trials-next", size = voice.count(size as u64)),
                theme::PLAIN,
            ),
            None => self.verdict(
                attempt,
                &tr!(voice, "lesson-trials-truth", answer = voice.answer(&trials.subject)),
            ),
        }
    }

    /// That which fits the mistake, and then the lesson's own.
    fn hints(&mut self, attempt: &Attempt) {
        let voice = self.voice.clone();
        let fitting = match &attempt.exercise {
            Ok(Exercise::Guess(guess)) => {
                attempt.mistake.as_ref().and_then(|it| voice.hint(guess, it))
            }
            Ok(Exercise::Choose(choice)) => {
                attempt.picked.map(|it| voice.words(&choice.0[it].1.hint).into())
            }
            _ => None,
        };
        let own = (attempt.shows_hint || attempt.was_wrong)
            .then(|| voice.words(&attempt.said.hint).into());
        for hint in fitting.into_iter().chain(own).filter(|it: &String| !it.trim().is_empty()) {
            let hint = Vec::from_iter(hint.split_whitespace()).join(" ");
            self.text(&tr!(voice, "lesson-hint", hint = printable(&hint)), theme::WARNING);
        }
    }

    fn reach(&mut self, reach: &SliderGoal, attempt: &Attempt) {
        let (voice, experiment, all) = (self.voice.clone(), &reach.experiment, reach.sliders());
        self.formula(experiment, &all);
        let goal = voice.goal(reach);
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
    let (voice, said) = (canvas.voice, &attempt.said);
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
        ExerciseSource::Drill { ref drill, asked, right } => tr!(
            voice,
            "lesson-drill-title",
            title = page_title(voice, &Experiment::example(&drill.page)),
            seed = drill.seed.to_string(),
            right,
            asked
        ),
    };
    let inner = canvas.titled(area, &title, true);
    let body = inner.inner(Margin::new(1, 0));
    let body = Rect { width: body.width.min(WIDEST), ..body };
    let mut sheet =
        Sheet { voice: voice.clone(), width: body.width.into(), rows: Vec::new(), verdict: None };
    if let ExerciseSource::Drill { drill, asked, .. } = &attempt.source {
        let difficulty = <&str>::from(drill.difficulty);
        sheet.text(
            &tr!(
                voice,
                "lesson-drill-place",
                number = *asked + 1,
                length = drill.length,
                difficulty
            ),
            theme::DIM,
        );
    }
    sheet.words(&said.before);
    if said.is_altered {
        sheet.text(&tr!(voice, "lesson-altered"), theme::WARNING);
    }
    match &attempt.exercise {
        Ok(Exercise::Read) => {}
        Ok(Exercise::Guess(guess)) => sheet.guess(guess, attempt),
        Ok(Exercise::Reach(reach)) => sheet.reach(reach, attempt),
        Ok(Exercise::Choose(choice)) => sheet.choose(choice, attempt),
        Ok(Exercise::Trials(trials)) => sheet.trials(trials, attempt),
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
    }
    if !attempt.is_settled() {
        sheet.hints(attempt);
    } else if !voice.words(&said.after).is_empty() {
        sheet.gap();
        sheet.words(&said.after);
        sheet.rows.pop();
    }

    let count = sheet.rows.len();
    let last = count.saturating_sub(1);
    let chosen = sheet
        .rows
        .iter()
        .position(|row| matches!(row, SheetRow::Option(it, _) if *it == attempt.cursor));
    let wanted = attempt
        .top
        .map_or(vec![0, last, sheet.verdict.or(chosen).unwrap_or(last)], |top| vec![count, top]);
    for (area, row) in body.rows().zip(&sheet.rows[canvas.window(SHEET, inner, count, &wanted)]) {
        match (row, &attempt.exercise) {
            (SheetRow::Text(line), _) => canvas.line(area, line.clone()),
            (SheetRow::Option(place, line), _) => {
                canvas.line(area, line.clone());
                canvas.clickable(
                    area,
                    ClickTarget::Row { pane: SHEET, row: *place, column: 0, then: None },
                );
            }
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
