//! Language-free messages: a catalog id and its operands. `text` turns them into words.

use std::sync::Arc;

use super::Side;

#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub id: &'static str,
    pub args: Vec<(&'static str, Arg)>,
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
    Term(&'static str),
    /// Stands for the fighter's name.
    Side(Side),
    List(Vec<Arg>),
    Message(Box<Message>),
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
    Arg::Term(variant.into())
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
    Message: message => Arg::Message(Box::new(message));
}

/// Named operands: `power, swing = 1.5`. A bare name takes the variable of that name.
macro_rules! args {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($($name:ident $(= $value:expr)?),* $(,)?) => {
        vec![$((
            stringify!($name),
            $crate::engine::Arg::from($crate::engine::args!(@value $name $($value)?)),
        )),*]
    };
}

/// A [`Message`]: `msg!("plan-lacks-od", lacking = 12)`.
macro_rules! msg {
    ($id:expr $(, $($operands:tt)*)?) => {
        $crate::engine::Message { id: $id, args: $crate::engine::args!($($($operands)*)?) }
    };
}

pub(crate) use {args, msg};
