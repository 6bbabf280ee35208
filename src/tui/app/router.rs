//! The app's state, and the carrying out of actions and effects.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use super::alt_codes::AltCodes;
use super::game_watch::GameWatch;
use super::view_set::ViewSet;
use super::work_queue::WorkQueue;
use crate::session::ParkedSessions;
use crate::text::Voice;
use crate::tui::canvas::Painted;
use crate::tui::context::ViewContext;
use crate::tui::effects::{AppRequest, Callback, Effects, Notice, OpenDialog, TerminalRequest};
use crate::tui::flows::common::{common_action, common_needs};
use crate::tui::flows::help::help;
use crate::tui::flows::recovery::{Succession, begin_keeping, keep};
use crate::tui::keys::KeyAction;
use crate::tui::launch::Launch;
use crate::tui::view::Needs;
use crate::tui::views::keymap;
use crate::workers::{AnyTask, Priority, Workers};

/// Something that the user did.
pub enum UserInput {
    Event(crossterm::event::Event),
    /// Chosen from the palette.
    Action(KeyAction),
}

pub struct App {
    pub(super) context: ViewContext,
    pub(super) views: ViewSet,
    pub(super) dialog: Option<Box<dyn OpenDialog>>,
    /// The dialog that has just given its value, in case that is refused.
    pub(super) answered: Option<Box<dyn OpenDialog>>,
    pub(super) notice: Option<Notice>,
    pub(super) work: WorkQueue,
    /// Input that waits for work to end, the oldest first.
    pub(super) held: VecDeque<UserInput>,
    pub(super) working_since: Option<Instant>,
    pub(super) alt_codes: AltCodes,
    after_replay: Option<Callback>,
    game_watch: GameWatch,
    workers: Workers,
    pub request: Option<TerminalRequest>,
}

impl App {
    pub fn new(Launch { session, library, lang, opening }: Launch, workers: Workers) -> App {
        let views = ViewSet::new(session.id());
        let context = ViewContext {
            voice: Voice::new(lang).facing(session.matchup()),
            session,
            parked: ParkedSessions::default(),
            library,
            keymap: keymap(),
            painted: Painted::default(),
            screen: Default::default(),
            showing: views.showing().name(),
            mouse: None,
            keeper: None,
            has_unsaved_record: false,
            game_file_has_fault: false,
        };
        let effects = opening.effects(&context);
        let mut app = App {
            context,
            views,
            dialog: None,
            answered: None,
            notice: None,
            work: WorkQueue::default(),
            held: VecDeque::new(),
            working_since: None,
            alt_codes: AltCodes::default(),
            after_replay: None,
            game_watch: GameWatch::default(),
            workers,
            request: None,
        };
        app.carry_out(effects);
        app.settle();
        app
    }

    pub(super) fn act(&mut self, action: KeyAction) {
        let effects = match common_action(action, &mut self.context) {
            Some(effects) => effects,
            None if action == KeyAction::Help => {
                help(&self.views.showing().hint(&self.context), &self.context)
            }
            None => self.views.taking(action).update(action, &mut self.context),
        };
        self.carry_out(effects);
    }

    /// Whether the action can be carried out now, without meeting anything stale.
    pub(super) fn is_ready_for(&mut self, action: KeyAction) -> bool {
        let needs = common_needs(action, &self.context);
        let needs = needs.unwrap_or_else(|| self.views.taking(action).needs(action));
        self.has(needs)
    }

    pub(super) fn has(&mut self, needs: Needs) -> bool {
        let is_awaited =
            |task: &&mut dyn AnyTask| task.priority() == Priority::Immediate && task.is_busy();
        self.work.allows(needs, &self.context.session)
            && (needs != Needs::Everything
                || !self.views.showing_mut().tasks().iter().any(is_awaited))
    }

    pub(super) fn carry_out(&mut self, effects: Effects) {
        let mut pending = VecDeque::from(effects.0);
        loop {
            // Whatever has just run may have changed ruleset.
            self.views.follow(self.context.session.id());
            let Some(request) = pending.pop_front() else { return };
            let mut more = Effects::none();
            match request {
                AppRequest::Notice(notice) => self.notice = Some(notice),
                AppRequest::Dialog(dialog) => self.dialog = Some(dialog),
                AppRequest::Reopen => self.dialog = self.answered.take(),
                AppRequest::Terminal(request) => self.request = Some(request),
                AppRequest::Show(name) => {
                    self.views.show(name);
                    self.context.showing = self.views.showing().name();
                }
                AppRequest::Views(request) => {
                    for view in self.views.all_mut() {
                        more = more.and(view.receive(&request, &mut self.context));
                    }
                }
                AppRequest::Act(action) if self.is_ready_for(action) => self.act(action),
                AppRequest::Act(action) => self.held.push_front(UserInput::Action(action)),
                AppRequest::Work(work) => {
                    self.work.push(work, Effects(pending.drain(..).collect()))
                }
                AppRequest::Call(Callback { view, run }) => {
                    self.context.refresh_names();
                    let view = view.and_then(|wanted| self.views.of_type(wanted));
                    more = run(view.unwrap_or(&mut ()), &mut self.context);
                }
                AppRequest::AfterReplay(callback) => self.after_replay = Some(callback),
            }
            pending = more.0.into_iter().chain(pending).collect();
        }
    }

    /// Readies the next frame: does what work there is time for, and brings the view in step.
    pub(super) fn settle(&mut self) {
        let deadline = self.workers.frame_deadline(Instant::now());
        while let Some(effects) = self.work.advance(&mut self.context, &self.workers, deadline) {
            self.carry_out(effects);
        }
        let of_game_file = self.game_watch.follow(&self.context, &self.workers);
        if !of_game_file.0.is_empty() {
            self.carry_out(of_game_file);
            return self.settle();
        }
        let is_up_to_date = self.work.allows(Needs::Everything, &self.context.session);
        if let Some(callback) = self.after_replay.take_if(|_| is_up_to_date) {
            self.carry_out(AppRequest::Call(callback).into());
            return self.settle();
        }
        self.context.refresh_names();
        if !is_up_to_date {
            self.interrupt_tasks();
        }
        // One task's answer may raise another's question.
        loop {
            self.keep_in_step(is_up_to_date);
            let (workers, mut has_news) = (self.workers.clone(), false);
            for task in self.tasks().into_iter().filter(|it| it.priority() == Priority::Immediate) {
                has_news |= task.wait(&workers, deadline);
            }
            if !has_news {
                break;
            }
        }
        let is_working = !is_up_to_date || !self.held.is_empty();
        self.working_since = is_working.then(|| self.working_since.unwrap_or_else(Instant::now));
    }

    /// Their answers are about to be stale, and the cores are wanted for the session.
    fn interrupt_tasks(&mut self) {
        let is_behind = self.context.session.is_behind();
        for task in self.views.showing_mut().tasks() {
            if is_behind || task.is_busy() {
                task.interrupt();
            }
        }
    }

    fn keep_in_step(&mut self, is_up_to_date: bool) {
        let view = self.views.showing_mut();
        view.keep_in_step(&self.context);
        if is_up_to_date {
            view.ask_tasks(&self.context);
        }
        if let Some(open) = &mut self.dialog {
            open.dialog_mut().keep_in_step();
        }
    }

    fn tasks(&mut self) -> Vec<&mut dyn AnyTask> {
        let mut tasks = self.views.showing_mut().tasks();
        tasks.extend(self.dialog.iter_mut().flat_map(|open| open.dialog_mut().tasks()));
        tasks
    }

    /// Whether the session is catching up, or keys are waiting.
    pub fn is_working(&self) -> bool {
        self.working_since.is_some()
    }

    /// False while the mouse is left to the terminal, for selecting text.
    pub fn takes_mouse(&self) -> bool {
        self.dialog.as_ref().is_none_or(|open| open.dialog().takes_mouse())
    }

    /// Starts the tasks that follow a frame. False if nothing is being worked on.
    pub fn start_tasks(&mut self) -> bool {
        let (workers, mut is_busy) = (self.workers.clone(), self.is_working());
        for task in self.tasks() {
            task.start(&workers);
            is_busy |= task.is_busy();
        }
        is_busy
    }

    /// Takes in the workers' news. False if there was none, so that no frame need be drawn.
    pub fn collect_news(&mut self) -> bool {
        let mut has_news = self.work.collect() | self.game_watch.has_news();
        for task in self.tasks() {
            has_news |= task.collect();
        }
        if has_news {
            self.settle();
        }
        has_news
    }

    /// When to collect news at the latest.
    pub fn time_up(&mut self) -> Option<Instant> {
        self.tasks().iter().filter_map(|task| task.time_up()).min()
    }

    /// How long to wait before the next tick, if the view moves by itself.
    pub fn pause(&self) -> Option<Duration> {
        self.views.showing().pause().filter(|_| self.dialog.is_none() && !self.is_working())
    }

    pub fn tick(&mut self) {
        let effects = self.views.showing_mut().tick(&mut self.context);
        self.carry_out(effects);
        self.settle();
    }

    /// From now on the sandbox is kept on disk.
    pub(in crate::tui) fn begin_keeping(&mut self, succession: Succession) {
        let effects = begin_keeping(succession, &mut self.context);
        if !effects.0.is_empty() {
            self.notice = None;
        }
        self.carry_out(effects);
        self.settle();
    }

    pub fn keep(&mut self) {
        let effects = keep(&mut self.context, self.notice.is_none());
        self.carry_out(effects);
    }

    pub fn finish_keeping(&mut self, has_quit: bool) {
        self.keep();
        if let Some(keeper) = self.context.keeper.take() {
            keeper.finish(has_quit);
        }
    }

    #[cfg(test)]
    pub fn session(&self) -> &crate::session::Session {
        &self.context.session
    }
}
