//! `tiltyard formulas`: every formula of a ruleset that can be changed.

use serde_json::{Value, json};

use super::context::{Context, Done};
use super::output::{print, print_json};
use super::setup::{Changes, game_named};
use crate::formula::{Declared, Input};
use crate::message::{Source, msg};
use crate::text::{printable, tr};

#[derive(clap::Args)]
pub struct Args {
    ruleset: String,
    #[command(flatten)]
    changes: Changes,
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, context: &Context) -> Done {
    let game = &game_named(&args.ruleset, context, |problem| msg!("usage-ruleset", problem))?;
    let (voice, rules) = (&context.voice, args.changes.rules_of(game, context)?);
    let text = |formula: &Declared| formula.changed_text(&rules.form).unwrap_or(formula.text);
    let source = |formula: &Declared| {
        if formula.is_own_in(&rules.form) { Source::Yours } else { formula.source }
    };
    let inputs =
        |formula: &'static Declared| Vec::from_iter(formula.inputs.iter().map(Input::name));

    if args.json {
        let entry = |&formula: &&'static Declared| {
            json!({
                "name": formula.name,
                "inputs": inputs(formula),
                "expression": text(formula),
                "default": formula.text,
                "mark": <&str>::from(source(formula)),
                "gives": <&str>::from(formula.gives),
                "least": formula.least,
                "most": formula.most,
                "about": voice.formula_help(formula),
            })
        };
        let formulas = Value::from_iter(game.declared.iter().map(entry));
        return print_json(&json!({"ruleset": game.name, "formulas": formulas}));
    }
    let entry = |&formula: &&'static Declared| {
        let (name, inputs, source) =
            (formula.name, inputs(formula).join(", "), voice.source(source(formula)));
        let (text, help) = (printable(text(formula)), voice.formula_help(formula));
        format!("{name}({inputs}) [{source}]\n  = {text}\n  {help}\n")
    };
    let mut entries = Vec::from_iter(game.declared.iter().map(entry));
    entries.push(tr!(voice, "formulas-how"));
    print(&entries.join("\n"))
}
