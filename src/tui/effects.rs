//! What a view asks of the app, and how a value that comes later finds its way back.

use std::any::{Any, TypeId};
use std::sync::Arc;

use super::context::ViewContext;
use super::dialogs::{Dialog, GivesValue, Pager};
use super::keys::{KeyAction, ViewName};
use super::requests::ViewRequest;
use crate::engine::{NoAnswer, Watch};
use crate::session::Session;

/// A line of news, shown until the next key.
pub struct Notice {
    pub text: String,
    pub is_error: bool,
}

/// What only the event loop can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TerminalRequest {
    Copy(String),
    Quit,
    Suspend,
}

pub enum AppRequest {
    Notice(Notice),
    Dialog(Box<dyn OpenDialog>),
    /// The dialog that has just answered opens again, with what was typed.
    Reopen,
    Terminal(TerminalRequest),
    Show(ViewName),
    Views(ViewRequest),
    /// As if its key had been pressed.
    Act(KeyAction),
    /// The requests after it wait until it is done.
    Work(QueuedWork),
    Call(Callback),
    /// Called once the fight has caught up with the matchup. A later one replaces it.
    AfterReplay(Callback),
}

/// Requests, which the app carries out in order.
#[derive(Default)]
#[must_use]
pub struct Effects(pub Vec<AppRequest>);

impl From<AppRequest> for Effects {
    fn from(request: AppRequest) -> Effects {
        Effects(vec![request])
    }
}

impl Effects {
    pub fn none() -> Effects {
        Effects::default()
    }

    pub fn and(mut self, more: Effects) -> Effects {
        self.0.extend(more.0);
        self
    }

    pub fn info(text: String) -> Effects {
        AppRequest::Notice(Notice { text, is_error: false }).into()
    }

    pub fn error(text: String) -> Effects {
        AppRequest::Notice(Notice { text, is_error: true }).into()
    }

    /// Turns down what a dialog gave, and says why.
    pub fn refuse(complaint: String) -> Effects {
        Effects::error(complaint).and(AppRequest::Reopen.into())
    }

    pub fn terminal(request: TerminalRequest) -> Effects {
        AppRequest::Terminal(request).into()
    }

    pub fn show(view: ViewName) -> Effects {
        AppRequest::Show(view).into()
    }

    pub fn request(request: ViewRequest) -> Effects {
        AppRequest::Views(request).into()
    }

    pub fn act(action: KeyAction) -> Effects {
        AppRequest::Act(action).into()
    }

    /// Opens a dialog that has nothing to hand back.
    pub fn page(pager: Pager) -> Effects {
        pager.then(|(), _| Effects::none())
    }

    pub fn after_replay(call: fn(&mut ViewContext) -> Effects) -> Effects {
        let run = Box::new(move |_: &mut dyn Any, context: &mut ViewContext| call(context));
        AppRequest::AfterReplay(Callback { view: None, run }).into()
    }
}

/// Code that waits to be called, with the view of its choice.
pub struct Callback {
    /// The type of that view, if it wants one.
    pub view: Option<TypeId>,
    pub run: Box<CallbackFn>,
}

type CallbackFn = dyn FnOnce(&mut dyn Any, &mut ViewContext) -> Effects + Send;
type ReplyFn<T> = dyn Fn(&mut dyn Any, T, &mut ViewContext) -> Effects + Send + Sync;

/// What is to be done with a value when it comes.
pub struct Reply<T> {
    view: Option<TypeId>,
    run: Arc<ReplyFn<T>>,
}

impl<T: Send + 'static> Reply<T> {
    fn with(&self, value: T) -> Callback {
        let run = self.run.clone();
        Callback { view: self.view, run: Box::new(move |view, context| run(view, value, context)) }
    }
}

/// Something that gives a value later: a dialog, or work on the session.
pub trait Deferred: Sized {
    type Output: Send + 'static;

    fn replying(self, reply: Reply<Self::Output>) -> Effects;

    fn then(
        self,
        reply: impl Fn(Self::Output, &mut ViewContext) -> Effects + Send + Sync + 'static,
    ) -> Effects {
        let run = Arc::new(move |_: &mut dyn Any, value, context: &mut ViewContext| {
            reply(value, context)
        });
        self.replying(Reply { view: None, run })
    }

    /// As [`Deferred::then`], for a reply that needs its view too.
    fn then_in<V: Any>(
        self,
        reply: impl Fn(&mut V, Self::Output, &mut ViewContext) -> Effects + Send + Sync + 'static,
    ) -> Effects {
        let run = Arc::new(move |view: &mut dyn Any, value, context: &mut ViewContext| {
            reply(view.downcast_mut().expect("a reply goes to a registered view"), value, context)
        });
        self.replying(Reply { view: Some(TypeId::of::<V>()), run })
    }
}

/// A dialog, together with whoever waits for its value.
pub trait OpenDialog {
    fn dialog(&self) -> &dyn Dialog;
    fn dialog_mut(&mut self) -> &mut dyn Dialog;
    /// Hands the dialog's value to whoever opened it.
    fn reply(&self) -> Option<Callback>;
}

impl<D: GivesValue> OpenDialog for (D, Reply<D::Output>) {
    fn dialog(&self) -> &dyn Dialog {
        &self.0
    }

    fn dialog_mut(&mut self) -> &mut dyn Dialog {
        &mut self.0
    }

    fn reply(&self) -> Option<Callback> {
        Some(self.1.with(self.0.value()?))
    }
}

impl<D: GivesValue> Deferred for D {
    type Output = D::Output;

    fn replying(self, reply: Reply<D::Output>) -> Effects {
        AppRequest::Dialog(Box::new((self, reply))).into()
    }
}

type WorkFn<T> = dyn FnOnce(&mut Session, &Watch) -> Result<T, NoAnswer> + Send;

/// Work that may take longer than a frame, and whose result the next key may depend on. It gets
/// a session that is up to date. If it fails, the reason is shown and there is no reply.
pub struct SessionWork<T> {
    pub job: Box<WorkFn<T>>,
    pub holds_all_keys: bool,
}

/// Work whose value has been bound to its reply.
pub type QueuedWork = SessionWork<Callback>;

impl<T> SessionWork<T> {
    pub fn new(
        job: impl FnOnce(&mut Session, &Watch) -> Result<T, NoAnswer> + Send + 'static,
    ) -> SessionWork<T> {
        SessionWork { job: Box::new(job), holds_all_keys: true }
    }

    /// Keys that need nothing may overtake it, if its reply will open no dialog and move no focus.
    /// It may then also be abandoned by quitting.
    pub fn overtaken_if(self, may_be: bool) -> SessionWork<T> {
        SessionWork { holds_all_keys: !may_be, ..self }
    }
}

impl<T: Send + 'static> Deferred for SessionWork<T> {
    type Output = T;

    fn replying(self, reply: Reply<T>) -> Effects {
        let SessionWork { job, holds_all_keys } = self;
        let bound = SessionWork::new(move |session, watch| Ok(reply.with(job(session, watch)?)));
        AppRequest::Work(SessionWork { holds_all_keys, ..bound }).into()
    }
}
