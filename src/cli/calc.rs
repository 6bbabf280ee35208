//! `tiltyard calc`: works one formula, or lists them all.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};

use super::context::{CommandError, Context, Done};
use super::output::{calculation, number_json, print, print_json, steps_json, table};
use super::setup::Changes;
use crate::form::{Field, Form, Path};
use crate::formula::Fighters;
use crate::games::{Calculator, Game};
use crate::message::msg;
use crate::notation;
use crate::text::{Voice, tr};

#[derive(clap::Args)]
pub struct Args {
    formula: Option<String>,
    #[arg(value_name = "NAME=VALUE")]
    inputs: Vec<String>,
    #[arg(long, value_name = "LOADOUT")]
    attacker: Option<PathBuf>,
    #[arg(long, value_name = "LOADOUT")]
    target: Option<PathBuf>,
    #[command(flatten)]
    changes: Changes,
    #[arg(long)]
    json: bool,
}

pub fn named(name: &str, context: &Context) -> Result<(Arc<Game>, Arc<Calculator>), CommandError> {
    Calculator::named(name, &context.library.games_of_formula(name, None)?)
        .map_err(|problem| CommandError::Usage(msg!("usage-formula", problem)))
}

pub fn run(args: &Args, context: &Context) -> Done {
    let voice = &context.voice;
    let Some(name) = &args.formula else {
        return if args.json { print_json(&catalog_json(voice)) } else { print(&catalog(voice)) };
    };
    args.changes.rules.iter().for_each(|path| _ = context.library.pin_game(path));
    let (game, _) = named(name, context)?;
    let (_, mut rules) = args.changes.rules_for(&game, context)?;
    args.changes.apply_to_rules(&mut rules)?;
    let formula = rules.game.formula(name).ok_or(msg!(
        "error-foreign-formula",
        rules = &rules.game.name,
        name,
        game = &game.name
    ))?;

    let inputs = inputs(formula, &args.inputs)?;
    let sheet = |name: &Option<PathBuf>| {
        name.as_ref().map(|name| context.loadout(name, &rules.game).map(|it| it.sheet)).transpose()
    };
    let (attacker, target) = (sheet(&args.attacker)?, sheet(&args.target)?);
    let formulas = rules.formulas(Fighters([attacker.as_ref(), target.as_ref()]));
    let (value, steps) = formula.work(&rules.form, &formulas, &inputs)?;
    if args.json {
        let value = number_json(value);
        let source = steps.iter().map(|step| step.source).max().unwrap_or(formula.source);
        let (source, steps) = (<&str>::from(source), steps_json(voice, &steps));
        return print_json(
            &json!({"formula": name, "mark": source, "rules_changed": !rules.is_default(), "inputs": inputs.value, "value": value, "steps": steps}),
        );
    }
    let mut lines = vec![format!("{name} = {}", voice.quantity(value, formula.unit))];
    lines.extend(calculation(voice, &steps, 2));
    lines.extend((!rules.is_default()).then(|| tr!(voice, "rules-changed-note")));
    print(&lines.join("\n"))
}

fn inputs(formula: &Calculator, given: &[String]) -> Result<Form, CommandError> {
    let (mut inputs, mut named) = (Form::blank(&formula.inputs), Vec::new());
    for assignment in given {
        let malformed = || CommandError::Usage(msg!("usage-input", found = assignment));
        let (key, value) = assignment.split_once('=').ok_or_else(malformed)?;
        let path = inputs.spelt(&Path(vec![key.into()]));
        let key = path.to_string();
        inputs.node(&path).map_err(|problem| CommandError::Usage(problem.describe()))?;
        if named.contains(&key) {
            return Err(CommandError::Usage(msg!("problem-repeated", key)));
        }
        named.push(key);
        notation::assign(&mut inputs, &path, value)?;
    }
    match formula
        .inputs
        .fields()
        .iter()
        .find(|field| field.required && !named.contains(&field.key.to_string()))
    {
        Some(Field { key, shape, .. }) => {
            Err(CommandError::Usage(msg!("problem-missing", key, allowed = shape.allowed())))
        }
        None => Ok(inputs),
    }
}

fn catalog(voice: &Voice) -> String {
    let mut lines = Vec::new();
    for (game, formula) in Calculator::all() {
        let Calculator { name, source, inputs, .. } = &*formula;
        let title = voice.word(&format!("formula-{name}"));
        lines.push(format!("{name}: {title} ({}, {})", game.name, voice.source(*source)));
        let row = |field: &Field| {
            let default = match voice.typed(&field.shape, &field.default) {
                _ if field.required => tr!(voice, "calc-required"),
                default if default.is_empty() => String::new(),
                default => tr!(voice, "calc-default", default),
            };
            let label = voice.label_of(name, field);
            vec![
                field.key.to_string(),
                format!("{label}: {} {default}", voice.say(&field.shape.allowed())),
            ]
        };
        lines.extend(table(&Vec::from_iter(inputs.fields().iter().map(row)), 4));
    }
    lines.join("\n")
}

fn catalog_json(voice: &Voice) -> Value {
    let input = |field: &Field| {
        let default = if field.required { &Value::Null } else { &field.default };
        let allowed = voice.say(&field.shape.allowed());
        json!({"name": field.key, "required": field.required, "default": default, "allowed": allowed})
    };
    let formula = |(game, formula): (Arc<Game>, Arc<Calculator>)| {
        json!({
            "name": formula.name,
            "ruleset": game.name,
            "mark": <&str>::from(formula.source),
            "inputs": Value::from_iter(formula.inputs.fields().iter().map(input)),
        })
    };
    json!({"formulas": Value::from_iter(Calculator::all().into_iter().map(formula))})
}
