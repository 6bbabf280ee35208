//! Exercises on paper, and their answers with the working.

use super::page::Column::Words;
use super::page::{Block, Page, Table};
use crate::engine::{Step, Stopped, Unit, Watch};
use crate::lab::{Experiment, Slider};
use crate::lessons::{Exercise, GivenFacts, MultipleChoice, NumberQuestion, SetStep, SliderGoal};
use crate::text::{Voice, page_text, printable, tr};

/// Of a calculation, before the step that is asked for.
const EARLIER_STEPS: usize = 5;

/// A text to read has no answer.
#[derive(Default)]
pub struct Question {
    pub blocks: Vec<Block>,
    pub answer: Option<String>,
    /// If the answer is one number. A chance is a fraction.
    pub value: Option<f64>,
    working: Vec<Block>,
}

/// One pupil's.
pub struct Worksheet {
    pub name: String,
    pub questions: Vec<Question>,
}

fn texts(all: impl IntoIterator<Item = String>) -> impl Iterator<Item = Block> {
    all.into_iter().filter(|it| !it.is_empty()).map(Block::Text)
}

fn working(steps: &[Step], voice: &Voice) -> Block {
    let rows = steps
        .iter()
        .map(|step| voice.line(step))
        .map(|it| vec![it.label, it.working, voice.source(it.source)]);
    Table::new(
        ["worksheet-step", "worksheet-working", "worksheet-source"].map(|id| Words(voice.word(id))),
        rows,
    )
    .block()
}

fn formula(
    experiment: &Experiment,
    hidden: &[Slider],
    voice: &Voice,
) -> impl Iterator<Item = Block> {
    texts([
        page_text(voice, experiment, "formula"),
        page_text(voice, experiment, "reference"),
        voice.givens(experiment, hidden),
    ])
}

impl Question {
    fn of_number(question: &NumberQuestion, voice: &Voice) -> Question {
        let (voice, steps) = (&voice.asking(question), &question.working);
        let (mut blocks, working): (Vec<_>, Vec<_>) = match &question.given {
            GivenFacts::Formula(it) => {
                let neighbors = question.neighbors.as_ref().map(|near| voice.neighbors(it, near));
                (
                    formula(it, &[], voice).chain(texts(neighbors)).collect(),
                    vec![working(steps, voice)],
                )
            }
            GivenFacts::Calculation(_, known) => (
                vec![working(&steps[known.saturating_sub(EARLIER_STEPS)..*known], voice)],
                vec![working(&steps[*known..], voice)],
            ),
            // Paper has no other way to show them.
            GivenFacts::Matchup { matchup, odds, .. } => (
                texts(voice.fighters(matchup)).collect(),
                texts([tr!(voice, "report-by", method = voice.method([odds], false))]).collect(),
            ),
            GivenFacts::Dice(dice) => (Vec::new(), texts(voice.dice_working(dice)).collect()),
        };
        blocks.extend([
            Block::Text(voice.asked(question)),
            Block::Blank(tr!(voice, "lesson-your-answer", precision = voice.precision(question))),
        ]);
        let leeway = match question.unit {
            _ if question.within == 0.0 => String::new(),
            Unit::Chance => format!(" ±{}", voice.number(100.0 * question.within)),
            Unit::Number => format!(" ±{}", voice.number(question.within)),
        };
        Question {
            blocks,
            answer: Some(voice.answer(question) + &leeway),
            value: Some(question.answer),
            working,
        }
    }

    fn of_goal(goal: &SliderGoal, voice: &Voice, watch: &Watch) -> Result<Question, Stopped> {
        let (sliders, solution) = (goal.sliders(), goal.solution(watch)?);
        let mut inputs =
            Vec::from_iter(sliders.iter().map(|it| voice.input_label(&goal.experiment, &it.key)));
        inputs.dedup();
        let asked = tr!(
            voice,
            "worksheet-goal",
            inputs = inputs.join(", "),
            goal = voice.goal(goal),
            barely = goal.barely
        );
        let blocks = formula(&goal.experiment, &sliders, voice)
            .chain([Block::Text(asked), Block::Blank(tr!(voice, "worksheet-answer"))])
            .collect();
        let Some(SliderGoal { experiment, .. }) = solution else {
            return Ok(Question {
                blocks,
                answer: Some(tr!(voice, "lesson-no-solution")),
                ..Question::default()
            });
        };
        let others = Vec::from_iter(
            experiment
                .sliders()
                .into_iter()
                .filter(|it| sliders.iter().all(|own| own.key != it.key)),
        );
        let is_only_one = goal.barely && sliders.len() == 1;
        let answer = tr!(
            voice,
            "worksheet-solution",
            values = voice.givens(&experiment, &others),
            is_only_one
        );
        let steps = experiment.work().map(|(_, steps)| steps).unwrap_or_default();
        Ok(Question {
            blocks,
            answer: Some(answer),
            value: None,
            working: vec![working(&steps, voice)],
        })
    }

    fn of_choice(choice: &MultipleChoice, voice: &Voice) -> Question {
        let option = |place: usize| {
            format!(
                "{}. {}",
                MultipleChoice::letter(place),
                paragraphs(voice.words(&choice.0[place].1.say)).join(" ")
            )
        };
        let blocks = texts((0..choice.0.len()).map(option))
            .chain([Block::Blank(tr!(voice, "worksheet-answer"))])
            .collect();
        Question { blocks, answer: Some(option(choice.right())), ..Question::default() }
    }

    /// Nothing, for a step that only the sandbox can play.
    pub fn of(step: &SetStep, voice: &Voice, watch: &Watch) -> Result<Option<Question>, Stopped> {
        let mut question = match &step.exercise {
            Exercise::Win(_) | Exercise::Trials(_) => return Ok(None),
            Exercise::Read => Question::default(),
            Exercise::Guess(question) => Question::of_number(question, voice),
            Exercise::Reach(goal) => Question::of_goal(goal, voice, watch)?,
            Exercise::Choose(choice) => Question::of_choice(choice, voice),
        };
        let altered = step.is_altered.then(|| tr!(voice, "lesson-altered"));
        question
            .blocks
            .splice(..0, texts(paragraphs(voice.words(&step.say)).into_iter().chain(altered)));
        question.working.extend(texts(paragraphs(voice.words(&step.then))));
        Ok(Some(question))
    }
}

/// An item of a list begins one too.
fn paragraphs(text: &str) -> Vec<String> {
    let lines = Vec::from_iter(text.lines().map(str::trim));
    let items = lines
        .split(|it| it.is_empty())
        .flat_map(|it| it.chunk_by(|_, next| !next.starts_with("- ")));
    items.map(|it| printable(&it.join(" "))).collect()
}

impl Worksheet {
    /// Each with its number, if it has an answer.
    fn numbered(&self) -> impl Iterator<Item = (Option<usize>, &Question)> {
        let mut numbers = 1..;
        self.questions.iter().map(move |it| (it.answer.as_ref().and_then(|_| numbers.next()), it))
    }

    pub fn page(&self, title: &str, voice: &Voice) -> Page {
        let question = |(number, it): (Option<usize>, &Question)| {
            let heading =
                number.map(|number| Block::Heading(tr!(voice, "worksheet-question", number)));
            heading.into_iter().chain(it.blocks.clone())
        };
        let blocks = [Block::Blank(tr!(voice, "worksheet-name"))]
            .into_iter()
            .chain(self.numbered().flat_map(question));
        Page::new(format!("{title} · {}", self.name), blocks, [])
    }

    pub fn key(&self, title: &str, voice: &Voice) -> Page {
        let answer = |(number, it): (Option<usize>, &Question)| {
            let heading = Block::Heading(format!("{}. {}", number?, it.answer.as_ref()?));
            Some([heading].into_iter().chain(it.working.clone()))
        };
        Page::new(
            tr!(voice, "worksheet-key", title, name = &self.name),
            self.numbered().filter_map(answer).flatten(),
            [],
        )
    }

    pub fn is_like(&self, other: &Worksheet) -> bool {
        self.questions.iter().map(|it| &it.blocks).eq(other.questions.iter().map(|it| &it.blocks))
    }
}
