//! Language-free messages: a catalog id and its operands. `text` turns them into words.

use std::sync::{Arc, LazyLock};

use crate::actor::{Actor, Side};
use crate::expression::Piece;

/// A name that programs and files go by: of a message, a field, a variant or a formula. It is cheap
/// to clone, and may be made at run time.
pub type Id = smol_str::SmolStr;

/// How far a rule can be trusted to be its game's own: the greater, the less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Source {
    /// The origin states it.
    Published,
    /// The origin can be read two ways, and this is our choice.
    Reading,
    /// The origin is silent, and we made it up.
    House,
    /// The user has put a formula of their own in its place.
    Yours,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: Id,
    pub args: Vec<(Id, Arg)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Whole(i64),
    Real(f64),
    /// A fraction, shown as a percentage.
    Chance(f64),
    Flag(bool),
    /// The user's own words, never translated.
    Text(Arc<str>),
    /// The name of an enum variant, which the catalog translates.
    Term(Id),
    /// Stands for the side's name, which in a duel is its fighter's.
    Side(Side),
    /// Stands for the fighter's name.
    Actor(Actor),
    List(Vec<Arg>),
    /// An expression, written out.
    Phrase(Vec<Piece<Arg>>),
    Message(Box<Message>),
}

impl Message {
    pub const FIRST_OF: &str = "first_of";

    /// Words that are not in the catalogs, such as a label that a ruleset brings with it.
    pub fn literal(text: &str) -> Message {
        Message { id: Id::new_static("literal"), args: vec![(Id::new_static("text"), text.into())] }
    }

    /// The first of these entries that the catalog has.
    pub fn first_of(ids: impl IntoIterator<Item = String>) -> Message {
        let entry =
            |id: String| (Id::default(), Message { id: id.into(), args: Vec::new() }.into());
        Message {
            id: Id::new_static(Message::FIRST_OF),
            args: ids.into_iter().map(entry).collect(),
        }
    }
}

impl Arg {
    pub fn number(&self) -> Option<f64> {
        match *self {
            Arg::Whole(number) => Some(number as f64),
            Arg::Real(number) | Arg::Chance(number) => Some(number),
            _ => None,
        }
    }
}

pub fn chance(fraction: f64) -> Arg {
    Arg::Chance(fraction)
}

pub fn term(variant: impl Into<&'static str>) -> Arg {
    Arg::Term(Id::new_static(variant.into()))
}

pub fn list<T: Into<Arg>>(items: impl IntoIterator<Item = T>) -> Arg {
    Arg::List(items.into_iter().map(Into::into).collect())
}

macro_rules! arg_from {
    ($($type:ty: $value:ident => $arg:expr;)*) => {
        $(impl From<$type> for Arg {
            fn from($value: $type) -> Arg {
                $arg
            }
        })*
    };
}

arg_from! {
    i32: n => Arg::Whole(n.into());
    u32: n => Arg::Whole(n.into());
    i64: n => Arg::Whole(n);
    usize: n => Arg::Whole(n as i64);
    f64: x => Arg::Real(x);
    bool: flag => Arg::Flag(flag);
    &str: text => Arg::Text(text.into());
    String: text => Arg::Text(text.into());
    &String: text => Arg::Text(text.as_str().into());
    &Arc<str>: text => Arg::Text(text.clone());
    Side: side => Arg::Side(side);
    Actor: actor => Arg::Actor(actor);
    &Id: id => Arg::Text(id.as_str().into());
    Message: message => Arg::Message(Box::new(message));
}

/// Named operands: `power, swing = 1.5`. A bare name takes the variable of that name.
macro_rules! args {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($($name:ident $(= $value:expr)?),* $(,)?) => {
        vec![$((
            $crate::message::Id::new_static(stringify!($name)),
            $crate::message::Arg::from($crate::message::args!(@value $name $($value)?)),
        )),*]
    };
}

/// A [`Message`]: `msg!("plan-lacks-od", lacking = 12)`.
macro_rules! msg {
    ($id:expr $(, $($operands:tt)*)?) => {
        $crate::message::Message { id: $crate::message::Id::from($id), args: $crate::message::args!($($($operands)*)?) }
    };
}

pub(crate) use {args, msg};

/// A message that few commands say, and that may take a whole catalog to make.
#[derive(Clone, Debug)]
pub struct LazyMessage(Arc<LazyLock<Message, Box<dyn FnOnce() -> Message + Send>>>);

impl LazyMessage {
    pub fn new(make: impl FnOnce() -> Message + Send + 'static) -> LazyMessage {
        LazyMessage(Arc::new(LazyLock::new(Box::new(make))))
    }

    pub fn get(&self) -> &Message {
        &self.0
    }
}

impl From<Message> for LazyMessage {
    fn from(message: Message) -> LazyMessage {
        LazyMessage::new(|| message)
    }
}
