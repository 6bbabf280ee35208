//! Which file imports which, with every name followed to the file that defines it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::names::{self, Module, Parts, Role};

/// A longer chain of `use`s is a name that stands for itself, as in `use thing::thing`.
const LONGEST_CHAIN: usize = 8;

pub struct Crate {
    /// By the path under `src`.
    pub files: BTreeMap<String, File>,
}

#[derive(Default)]
pub struct File {
    /// The files that define what this one uses.
    pub imports: BTreeSet<String>,
    /// Those, the files of what it only re-exports, and every file that a path leads through.
    pub mentions: BTreeSet<String>,
    /// The first word of each longer path, which is where another crate is named.
    pub path_starts: BTreeSet<String>,
    /// The types that have an `impl` here.
    pub implements: BTreeSet<String>,
}

impl Crate {
    pub fn parse(sources: &[(&str, &str)]) -> Crate {
        let modules = names::modules(sources);
        let mut files = BTreeMap::<String, File>::new();
        for (at, module) in &modules {
            let file = files.entry(module.file.clone()).or_default();
            file.implements.extend(module.implements.iter().cloned());
            for (path, role) in &module.paths {
                if path.len() > 1 {
                    file.path_starts.insert(path[0].clone());
                }
                let mut search = Search { modules: &modules, passed: BTreeSet::new() };
                let Some(found) = search.follow(at, path, 0) else { continue };
                file.mentions.extend(search.passed);
                // A module's bare name is no use of it: what is taken from it has a path of its own.
                if let (Found::Item(home), Role::Used) = (found, role) {
                    file.imports.insert(modules[&home].file.clone());
                }
            }
            file.imports.remove(&module.file);
        }
        Crate { files }
    }

    /// A shortest circle through each file that is on one, as `a.rs → b.rs → a.rs`.
    pub fn circles(&self) -> Vec<String> {
        let (mut circles, mut shown) = (Vec::new(), BTreeSet::new());
        for name in self.files.keys() {
            if let Some(circle) = self.circle_through(name).filter(|_| !shown.contains(&**name)) {
                circles.push(circle.join(" → "));
                shown.extend(circle);
            }
        }
        circles
    }

    fn circle_through<'a>(&'a self, start: &'a str) -> Option<Vec<&'a str>> {
        let (mut routes, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
        while let Some(route) = routes.pop_front() {
            for next in &self.files[*route.last()?].imports {
                let longer = [&route[..], &[next]].concat();
                if next == start {
                    return Some(longer);
                }
                if seen.insert(next) {
                    routes.push_back(longer);
                }
            }
        }
        None
    }
}

enum Found {
    Module(Parts),
    /// It is defined in this module.
    Item(Parts),
}

/// The search for what one path stands for.
struct Search<'a> {
    modules: &'a BTreeMap<Parts, Module>,
    /// The files of the modules on the way.
    passed: BTreeSet<String>,
}

impl Search<'_> {
    /// `None` for what is not this crate's, such as another crate or a variable.
    fn follow(&mut self, from: &Parts, path: &[String], depth: usize) -> Option<Found> {
        let mut at = from.clone();
        for (index, name) in path.iter().enumerate() {
            match name.as_str() {
                "crate" => at.clear(),
                "super" => at.truncate(at.len().saturating_sub(1)),
                "self" => {}
                _ => match self.look_up(&at, name, index + 1 == path.len(), depth) {
                    Some(Found::Module(inner)) => at = inner,
                    // A macro may have defined it, out of our sight.
                    None if index > 0 && !self.modules[&at].aliases.contains_key(name) => {
                        return Some(Found::Item(at));
                    }
                    item_or_none => return item_or_none,
                },
            }
            self.passed.insert(self.modules[&at].file.clone());
        }
        Some(Found::Module(at))
    }

    fn look_up(&mut self, at: &Parts, name: &str, is_last: bool, depth: usize) -> Option<Found> {
        if depth > LONGEST_CHAIN {
            return None;
        }
        let module = &self.modules[at];
        let child = [&at[..], &[name.into()]].concat();
        // After `pub use drill::drill`, the name is the function at a path's end, and else the module.
        let is_item = module.defines.contains(name) || module.aliases.contains_key(name);
        if self.modules.contains_key(&child) && !(is_last && is_item) {
            return Some(Found::Module(child));
        }
        if module.defines.contains(name) && (is_last || !module.aliases.contains_key(name)) {
            return Some(Found::Item(at.clone()));
        }
        if let Some(path) = module.aliases.get(name) {
            return self.follow(at, path, depth + 1);
        }
        // A glob's own path is not looked for among the globs, which would never end.
        for glob in module.globs.iter().filter(|glob| glob[0] != name) {
            if let Some(Found::Module(source)) = self.follow(at, glob, depth + 1)
                && let Some(found) = self.look_up(&source, name, is_last, depth + 1)
            {
                self.passed.insert(self.modules[&source].file.clone());
                return Some(found);
            }
        }
        None
    }
}
