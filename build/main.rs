//! Compiles the formulas of `assets/formulas` into methods of their rulesets' settings, and
//! indexes the catalogs.

// The product uses the rest of these.
#[allow(dead_code, unused_imports)]
#[path = "../src/expression/mod.rs"]
mod expression;
#[allow(dead_code)]
#[path = "../src/formula/kinds.rs"]
mod kinds;

mod catalogs;
mod declaration;
mod method;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use declaration::Declaration;

fn list_spells(out: &Path) -> Result<(), Box<dyn Error>> {
    #[derive(serde::Deserialize)]
    struct Spell {
        name: String,
    }
    let spells: Vec<Spell> = ron::from_str(&fs::read_to_string("assets/catalogs/spells.ron")?)?;
    let names = Vec::from_iter(spells.into_iter().map(|it| it.name));
    Ok(fs::write(out.join("spell_names.rs"), format!("{names:?}"))?)
}

fn main() -> Result<(), Box<dyn Error>> {
    // `include_dir!` does not notice a new or changed file by itself.
    println!("cargo::rerun-if-changed=assets");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    ["en", "ru"].into_iter().try_for_each(|lang| catalogs::split(lang, &out))?;
    list_spells(&out)?;
    let files = fs::read_dir("assets/formulas")?.map(|entry| Ok(entry?.path()));
    let mut files = files.collect::<Result<Vec<_>, std::io::Error>>()?;
    files.retain(|path| path.extension().is_some_and(|it| it == "ron"));
    files.sort();

    let (mut all, mut number) = (String::new(), 0);
    for path in files {
        let set = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let text = fs::read_to_string(&path)?;
        let declarations: Vec<Declaration> =
            ron::from_str(&text).map_err(|error| format!("{}:{error}", path.display()))?;
        let mut methods = String::new();
        for declaration in &declarations {
            let name = &declaration.name;
            methods +=
                &method::of(declaration, number).map_err(|it| format!("{set}.{name}: {it}"))?;
            all += &declaration.as_rust(&set, number);
            number += 1;
        }
        let lints = "unused_parens, clippy::all";
        fs::write(
            out.join(format!("{set}.rs")),
            format!("#[allow({lints})]\nimpl Settings {{\n{methods}}}\n"),
        )?;
    }
    Ok(fs::write(out.join("declared.rs"), format!("[\n{all}]"))?)
}
