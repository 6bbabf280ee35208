//! A formula's inputs as sliders. A list has one for each item.

use serde_json::{Value, json};

use super::Experiment;
use crate::form::{DiceSum, Field, Path, Range, Shape};
use crate::message::Id;

const MOST_STOPS: f64 = 400.0;

#[derive(Clone, Debug)]
pub struct Slider {
    pub key: Id,
    /// The item of a list of numbers.
    pub item: Option<usize>,
    /// The variant that a list has or lacks.
    pub member: Option<Id>,
    pub shape: Shape,
    pub value: Value,
    /// Where the value stands among the stops' places.
    pub place: f64,
    /// From left to right, each with its place: a number's own, or else its index.
    pub stops: Vec<(f64, Value)>,
}

impl Slider {
    pub fn is_numeric(&self) -> bool {
        matches!(self.shape.when_set(), Shape::Number(_) | Shape::Dice)
    }

    /// How many nudges its value is from 0.
    pub fn steps_from_zero(&self) -> f64 {
        self.place.abs()
            / if let Shape::Number(range) = self.shape.when_set() { range.step } else { 1.0 }
    }

    /// From 0 to 1.
    pub fn share(&self) -> f64 {
        let (low, high) = (self.stops[0].0, self.stops[self.stops.len() - 1].0);
        if high > low { ((self.place - low) / (high - low)).clamp(0.0, 1.0) } else { 0.0 }
    }

    /// A number may go past the stops, as far as its field allows.
    pub fn nudged(&self, steps: i32) -> Value {
        if let Shape::Number(range) = self.shape.when_set() {
            let moved = Range::tidy(self.place + f64::from(steps) * range.step);
            return range.value(moved.clamp(range.min, range.max));
        }
        let at = self.stops.iter().position(|(place, _)| *place == self.place).unwrap_or(0);
        self.stops[at.saturating_add_signed(steps as isize).min(self.stops.len() - 1)].1.clone()
    }
}

impl Experiment {
    pub fn sliders(&self) -> Vec<Slider> {
        self.inputs.shape.fields().iter().flat_map(|field| self.sliders_of(field)).collect()
    }

    /// The slider that the page opens on.
    pub fn plotted(&self) -> usize {
        let first = self.page.example.first().and_then(|given| given.split('=').next());
        self.sliders().iter().position(|slider| Some(slider.key.as_str()) == first).unwrap_or(0)
    }

    fn sliders_of(&self, field: &Field) -> Vec<Slider> {
        let value = &self.inputs.value[field.key.as_str()];
        let Shape::List { item, .. } = &field.shape else {
            return vec![self.slider(field, &field.shape, value)];
        };
        let items = value.as_array().map_or(&[][..], Vec::as_slice);
        match &**item {
            Shape::Choice(variants) => Vec::from_iter(variants.iter().map(|variant| {
                let is_in = json!(items.contains(&json!(variant.name)));
                Slider {
                    member: Some(variant.name.clone()),
                    ..self.slider(field, &Shape::Flag, &is_in)
                }
            })),
            _ => Vec::from_iter(items.iter().enumerate().map(|(index, value)| Slider {
                item: Some(index),
                ..self.slider(field, item, value)
            })),
        }
    }

    fn slider(&self, field: &Field, shape: &Shape, value: &Value) -> Slider {
        let ceiling =
            field.ceiling.as_ref().and_then(|key| self.inputs.value[key.as_str()].as_f64());
        let mut value = value.clone();
        let (place, stops) = match (shape.when_set(), value.as_str().and_then(DiceSum::parse)) {
            (Shape::Number(range), _) => {
                let (low, high) = self
                    .page
                    .spans
                    .get(field.key.as_str())
                    .copied()
                    .unwrap_or((range.min, range.max));
                value =
                    value.as_f64().or(ceiling).map_or(Value::Null, |number| range.value(number));
                let place = value.as_f64().unwrap_or(low);
                let stops = numbers(low.min(place), ceiling.unwrap_or(high).max(place), range.step);
                (place, stops.map(|it| (it, range.value(it))).collect())
            }
            (Shape::Dice, Some(pool)) => {
                let stop = |flat: i32| (flat.into(), json!(pool.with_flat(flat).to_string()));
                (
                    pool.flat.into(),
                    (pool.flat.min(1) - 1..=pool.flat.max(9) + 1).map(stop).collect(),
                )
            }
            _ => {
                let options = self.inputs.options(shape);
                let place = options.iter().position(|option| *option == value).unwrap_or(0);
                (place as f64, Vec::from_iter((0..).map(f64::from).zip(options)))
            }
        };
        Slider {
            key: field.key.clone(),
            item: None,
            member: None,
            shape: shape.clone(),
            value,
            place,
            stops,
        }
    }

    pub fn with(&self, slider: &Slider, value: Value) -> Experiment {
        let mut next = self.clone();
        let input = &mut next.inputs.value[slider.key.as_str()];
        match (slider.item, slider.member.as_deref(), input.as_array_mut()) {
            (Some(index), ..) => input[index] = value,
            (_, Some(member), Some(members)) => {
                members.retain(|it| it != member);
                members.extend((value == true).then(|| json!(member)));
            }
            _ => *input = value,
        }
        next
    }

    /// The result at each stop that the formula accepts.
    pub fn curve(&self, slider: &Slider) -> Vec<(f64, f64)> {
        let point = |(place, value): &(f64, Value)| {
            Some((*place, self.with(slider, value.clone()).value()?))
        };
        slider.stops.iter().filter_map(point).collect()
    }

    /// The lists that grow and shrink with this slider's, or else with the first that can.
    fn lists(&self, slider: &Slider) -> Vec<Field> {
        let fields = self.inputs.shape.fields().iter();
        let of_numbers = |field: &&Field| matches!(&field.shape, Shape::List { item, .. } if matches!(**item, Shape::Number(_)));
        let lists = Vec::from_iter(fields.filter(of_numbers));
        let own = lists.iter().find(|list| list.key == slider.key);
        let own = own
            .or(lists.iter().find(|list| self.inputs.value[list.key.as_str()] == json!([])))
            .or(lists.first());
        let in_step = |list: &&Field| self.page.in_step.iter().any(|key| *key == list.key);
        if own.is_some_and(in_step) {
            lists.iter().copied().filter(in_step).cloned().collect()
        } else {
            Vec::from_iter(own.copied().cloned())
        }
    }

    pub fn has_lists(&self, slider: &Slider) -> bool {
        !self.lists(slider).is_empty()
    }

    /// A new item is like the example's first.
    pub fn add_item(&mut self, slider: &Slider) {
        let example = Experiment::example(&self.page).inputs.value;
        for list in self.lists(slider) {
            // A full list stays as it is.
            let _ = self.inputs.add(&Path::parse(&list.key), example[list.key.as_str()][0].clone());
        }
    }

    pub fn remove_item(&mut self, slider: &Slider) {
        for (list, index) in
            self.lists(slider).into_iter().filter_map(|list| Some((list, slider.item?)))
        {
            // A list that was left empty has no such item.
            let _ = self.inputs.remove(&Path::parse(&list.key).join(index));
        }
    }
}

/// Whole steps from `low`, and not too many.
fn numbers(low: f64, high: f64, step: f64) -> impl Iterator<Item = f64> {
    stops(low, high, step * ((high - low) / step / MOST_STOPS).ceil().max(1.0))
}

/// Each `stride` from `low`, and then `high` itself.
pub(super) fn stops(low: f64, high: f64, stride: f64) -> impl Iterator<Item = f64> {
    let stops = (0..).map(move |count| Range::tidy(low + f64::from(count) * stride));
    stops.take_while(move |stop| *stop < high).chain([high])
}
