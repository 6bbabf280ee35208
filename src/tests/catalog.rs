//! The catalog has words for everything.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;

use crate::form::Shape;
use crate::games::{GAMES, Rules};
use crate::text::{Lang, Voice};
use crate::tui::keymap;

fn ids(lang: Lang) -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for source in lang.sources() {
        for entry in
            fluent_syntax::parser::parse(source).map_err(|(_, errors)| errors).unwrap().body
        {
            if let Entry::Message(message) = entry {
                assert!(ids.insert(message.id.name.into()), "{} is there twice", message.id.name);
            }
        }
    }
    ids
}

/// Every string in the product's code.
fn literals(folder: &Path, found: &mut BTreeSet<String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.file_stem().is_some_and(|stem| stem == "tests") {
            continue;
        } else if path.is_dir() {
            literals(&path, found);
        } else {
            found.extend(fs::read_to_string(path).unwrap().split('"').map(String::from));
        }
    }
}

#[test]
fn the_code_and_the_catalog_name_the_same_messages() {
    const PUT_TOGETHER: &[&str] = &[
        "chart",
        "glossary",
        "example",
        "tool",
        "view",
        "ruleset",
        "field",
        "term",
        "group",
        "new",
        "action",
        "keys",
        "mark",
        "purpose",
        "page",
        "reference",
        "source",
        "item",
        "formula",
        "command",
        "arg",
        "scalar",
        "input",
        "sign",
    ];
    let (ids, mut used) = (ids(Lang::En), BTreeSet::new());
    literals(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut used);
    // Some messages are parts of others.
    used.extend(
        Lang::En
            .sources()
            .flat_map(|it| it.split("{ ").skip(1))
            .filter_map(|it| Some(it.split_once(" }")?.0.into())),
    );
    let family = |id: &str| {
        id.split_once('-').filter(|(_, rest)| !rest.is_empty()).map(|(family, _)| family.to_owned())
    };
    let families: BTreeSet<_> = ids.iter().filter_map(|id| family(id)).collect();

    let is_id =
        |text: &&String| text.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
    let is_formula =
        |text: &str| GAMES.iter().any(|game| game.formulas.iter().any(|it| it.name == text));
    let wanted = used
        .iter()
        .filter(is_id)
        .filter(|text| family(text).is_some_and(|it| families.contains(&it)));
    let missing = Vec::from_iter(wanted.filter(|text| !ids.contains(*text) && !is_formula(text)));
    assert!(missing.is_empty(), "not in the catalog: {missing:?}");

    let plain =
        ids.iter().filter(|id| family(id).is_some_and(|family| !PUT_TOGETHER.contains(&&*family)));
    let unused = Vec::from_iter(plain.filter(|id| !used.contains(*id)));
    assert!(unused.is_empty(), "not in the code: {unused:?}");
}

/// Saying a message that is not there is a panic in tests.
fn describe(voice: &Voice, shape: &Shape, needs_help: bool) {
    match shape {
        Shape::Optional(inner) => describe(voice, inner, needs_help),
        Shape::List { item, .. } => describe(voice, item, needs_help),
        Shape::Map { keys, .. } => keys.iter().for_each(|key| drop(voice.term(key))),
        Shape::Choice(variants) => {
            for variant in variants {
                voice.variant(variant);
                variant.payload.iter().for_each(|payload| describe(voice, payload, needs_help));
            }
        }
        Shape::Record(record) => {
            for field in &record.fields {
                let label = voice.label_of(&record.name, field);
                let by_variant = matches!(&field.shape, Shape::Choice(all) if all.iter().all(|it| voice.variant_help(it).is_some()));
                assert!(
                    !needs_help || by_variant || voice.field_help(&record.name, field).is_some(),
                    "{label}"
                );
                field.group.iter().for_each(|group| drop(voice.word(&format!("group-{group}"))));
                describe(voice, &field.shape, needs_help);
            }
        }
        _ => {}
    }
}

#[test]
fn every_field_formula_and_action_has_words() {
    let voice = Voice::default();
    for game in GAMES.iter() {
        assert!(!voice.say(&game.about()).is_empty());
        let voice = voice.under(&Rules::default_for(game));
        describe(&voice, &game.sheet, true);
        describe(&voice, &game.settings, true);
        describe(&voice, &game.order, false);
        for formula in &game.formulas {
            assert!(voice.has(&format!("formula-{}", formula.name)), "{}", formula.name);
            let question = voice.render(&format!("page-{}", formula.name), Some("question"), &[]);
            assert!(question.is_some_and(|it| it.contains('?')), "{}", formula.name);
            for part in ["formula", "meaning", "reference"] {
                voice.explanation(&format!("page-{}", formula.name), part);
            }
            describe(&voice, &formula.inputs, false);
        }
    }
    let keymap = keymap();
    let ids = keymap
        .bindings()
        .map(|(action, _)| action.id())
        .chain(keymap.sections.iter().map(|(section, _)| <&str>::from(section).into()));
    assert_eq!(Vec::from_iter(ids.filter(|id| !voice.has(id))), [""; 0]);
}
