//! What the sources define, import and name, as it is written.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, UseTree};

/// The parts of a path. For a module, they start at the crate's root.
pub type Parts = Vec<String>;

#[derive(Default)]
pub struct Module {
    pub file: String,
    pub defines: BTreeSet<String>,
    /// The path behind each name that a `use` brings in.
    pub aliases: BTreeMap<String, Parts>,
    pub globs: Vec<Parts>,
    pub paths: BTreeSet<(Parts, Role)>,
    /// The types that have an `impl` here.
    pub implements: BTreeSet<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// In code, or in a private `use`.
    Used,
    /// In a `pub use`.
    PassedOn,
}

/// Follows the `mod` lines from `lib.rs`. A source is a path under `src`, and its text.
pub fn modules(sources: &[(&str, &str)]) -> BTreeMap<Parts, Module> {
    let mut reader = Reader { sources, at: Vec::new(), modules: BTreeMap::new() };
    reader.read_file(&["lib.rs".into()]);
    reader.modules
}

struct Reader<'a> {
    sources: &'a [(&'a str, &'a str)],
    at: Parts,
    modules: BTreeMap<Parts, Module>,
}

impl Reader<'_> {
    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.at.clone()).or_default()
    }

    fn read_file(&mut self, candidates: &[String]) {
        let found = self.sources.iter().find(|(file, _)| candidates.iter().any(|it| it == file));
        let (file, text) = found.unwrap_or_else(|| panic!("none of {candidates:?} exists"));
        self.module().file = (*file).into();
        self.visit_file(&syn::parse_file(text).unwrap_or_else(|error| panic!("{file}: {error}")));
    }

    fn read_use(&mut self, mut path: Parts, tree: &UseTree, role: Role) {
        let (last, rename) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(path, &step.tree, role);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.read_use(path.clone(), tree, role);
                }
                return;
            }
            UseTree::Glob(_) => {
                self.module().globs.push(path.clone());
                self.module().paths.insert((path, role));
                return;
            }
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(name) => (&name.ident, Some(name.rename.to_string())),
        };
        if last != "self" {
            path.push(last.to_string());
        }
        let name = rename.unwrap_or_else(|| path.last().unwrap().clone());
        // `pub(crate) use some_macro;` only makes it visible.
        if path != [name.as_str()] {
            self.module().aliases.insert(name, path.clone());
        }
        self.module().paths.insert((path, role));
    }

    /// A macro's arguments are not parsed, so paths are picked out of their tokens.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let (mut paths, mut signs) = (Vec::<Parts>::new(), String::new());
        for token in tokens {
            match token {
                TokenTree::Punct(sign) => {
                    signs.push(sign.as_char());
                    continue;
                }
                TokenTree::Ident(word) => match (signs.as_str(), paths.last_mut()) {
                    ("::", Some(path)) => path.push(word.to_string()),
                    // A field or a method.
                    (".", _) => {}
                    _ => paths.push(vec![word.to_string()]),
                },
                TokenTree::Group(group) => self.read_tokens(group.stream()),
                TokenTree::Literal(_) => {}
            }
            signs.clear();
        }
        self.module().paths.extend(paths.into_iter().map(|path| (path, Role::Used)));
    }
}

fn is_for_tests(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        let list = attribute.meta.require_list();
        list.is_ok_and(|list| list.path.is_ident("cfg") && list.tokens.to_string() == "test")
    })
}

fn attributes_and_name(item: &Item) -> (&[Attribute], Option<&syn::Ident>) {
    match item {
        Item::Const(it) => (&it.attrs, Some(&it.ident)),
        Item::Enum(it) => (&it.attrs, Some(&it.ident)),
        Item::Fn(it) => (&it.attrs, Some(&it.sig.ident)),
        Item::Macro(it) => (&it.attrs, it.ident.as_ref()),
        Item::Static(it) => (&it.attrs, Some(&it.ident)),
        Item::Struct(it) => (&it.attrs, Some(&it.ident)),
        Item::Trait(it) => (&it.attrs, Some(&it.ident)),
        Item::Type(it) => (&it.attrs, Some(&it.ident)),
        Item::Impl(it) => (&it.attrs, None),
        Item::Mod(it) => (&it.attrs, None),
        Item::Use(it) => (&it.attrs, None),
        _ => (&[], None),
    }
}

impl Visit<'_> for Reader<'_> {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = attributes_and_name(item);
        if !is_for_tests(attributes) {
            self.module().defines.extend(name.map(ToString::to_string));
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !matches!(item, ImplItem::Fn(method) if is_for_tests(&method.attrs)) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_trait_item_fn(&mut self, method: &syn::TraitItemFn) {
        if !is_for_tests(&method.attrs) {
            visit::visit_trait_item_fn(self, method);
        }
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        let file = self.module().file.clone();
        self.at.push(item.ident.to_string());
        if item.content.is_some() {
            self.module().file = file;
            visit::visit_item_mod(self, item);
        } else {
            let stem = self.at.join("/");
            self.read_file(&[format!("{stem}.rs"), format!("{stem}/mod.rs")]);
        }
        self.at.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_private = matches!(item.vis, syn::Visibility::Inherited);
        self.read_use(Vec::new(), &item.tree, if is_private { Role::Used } else { Role::PassedOn });
    }

    fn visit_item_impl(&mut self, item: &syn::ItemImpl) {
        if let syn::Type::Path(name) = &*item.self_ty {
            self.module()
                .implements
                .extend(name.path.segments.last().map(|it| it.ident.to_string()));
        }
        visit::visit_item_impl(self, item);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let parts = path.segments.iter().map(|part| part.ident.to_string()).collect();
        self.module().paths.insert((parts, Role::Used));
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.read_tokens(call.tokens.clone());
    }

    /// `pub(super)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}
