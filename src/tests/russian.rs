//! Russian, throughout.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::{Player, built_ins};
use crate::actor::Side;
use crate::form::Shape;
use crate::games::GAMES;
use crate::message::msg;
use crate::text::{Lang, Voice};

/// The variables and messages that a pattern uses.
fn operands(pattern: &Pattern<&str>, found: &mut BTreeSet<String>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Select { selector, variants } => (selector, &variants[..]),
            Expression::Inline(inline) => (inline, &[][..]),
        };
        if let InlineExpression::VariableReference { id }
        | InlineExpression::MessageReference { id, .. } = inline
        {
            found.insert(id.name.trim_end_matches("-object").into());
        }
        variants.iter().for_each(|variant| operands(&variant.value, found));
    }
}

/// A short form is up to each language, and may leave operands out. So is the form of an object.
fn outline(lang: Lang) -> BTreeMap<String, BTreeSet<String>> {
    let mut outline = BTreeMap::<String, BTreeSet<String>>::new();
    for source in lang.sources() {
        for entry in
            fluent_syntax::parser::parse(source).map_err(|(_, errors)| errors).unwrap().body
        {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            assert!(!outline.contains_key(id), "{id} is there twice");
            message
                .value
                .iter()
                .for_each(|value| operands(value, outline.entry(id.into()).or_default()));
            for attribute in message.attributes.iter().filter(|it| it.id.name != "object") {
                let key = if attribute.id.name == "short" {
                    id.into()
                } else {
                    format!("{id}.{}", attribute.id.name)
                };
                operands(&attribute.value, outline.entry(key).or_default());
            }
        }
    }
    outline
}

#[test]
fn both_catalogs_have_the_same_messages_and_arguments() {
    let (en, ru) = (outline(Lang::En), outline(Lang::Ru));
    let differing =
        BTreeSet::from_iter(en.keys().chain(ru.keys()).filter(|id| en.get(*id) != ru.get(*id)));
    assert!(differing.is_empty() && en.len() > 1500, "{differing:?}");
}

#[test]
fn every_built_in_name_and_note_is_translated() {
    for loadout in GAMES.iter().flat_map(built_ins) {
        let nodes = loadout.sheet.nodes();
        for node in nodes.iter().filter(|node| matches!(node.shape, Shape::Name | Shape::Text(_))) {
            let text = node.value.as_str().unwrap();
            assert!(
                !text.contains(|c: char| c.is_ascii_lowercase())
                    || Lang::Ru.built_in(text).is_some(),
                "{text}"
            );
        }
    }
}

#[test]
fn plurals_and_numbers_are_russian() {
    let voice = Voice::new(Lang::Ru);
    let steps = [1, 2, 5, 11, 21, 22].map(|steps| voice.say(&msg!("lesson-new", steps)));
    assert_eq!(steps, ["1 шаг", "2 шага", "5 шагов", "11 шагов", "21 шаг", "22 шага"]);
    assert_eq!(voice.percent(0.7324), "73,24%");
    // What must be typed into a file keeps its point, and a name that was refused stays as it is.
    assert!(voice.say(&msg!("allowed-real", min = 0.5, max = 1.5)).contains("0.5"));
    assert!(voice.say(&msg!("problem-name-taken", name = "Dagger")).contains("Dagger"));
}

#[test]
fn one_key_switches_everything_and_edits_nothing() {
    let mut player = Player::new("");
    let english = player.press("n").screen();
    player.press("^L").sees("Рыцарь ·").sees("Раунд 1").sees("1 Бой").lacks("Knight");
    assert_eq!(player.field(Side::A, "name"), "Knight");
    assert_eq!(player.press("F4").screen(), english);
}

#[test]
fn keys_work_on_a_russian_layout_and_fields_take_a_comma() {
    let mut player = Player::new("");
    player
        .press("^д т")
        .sees("Раунд 1")
        .go_to("Крит")
        .press("enter")
        .write("7,5")
        .press("enter")
        .sees("7,5%");
    assert_eq!(player.field(Side::A, "critical"), 7.5);
}
