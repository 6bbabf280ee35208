//! The event loop, and the care of the terminal.

use std::io::{self, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{env, panic, process, thread};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    self, DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::terminal::{
    EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode, enable_raw_mode,
};
use crossterm::{cursor, execute};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::style::Color;

use super::app::App;
use super::effects::TerminalRequest;
use super::launch::Launch;
use crate::lessons::note_first_start;
use crate::workers::Workers;

type Screen = Terminal<CrosstermBackend<Stdout>>;

/// How often to look whether the terminal is still there.
const HANGUP_CHECK: Duration = Duration::from_millis(250);

enum Wake {
    Input(event::Event),
    /// Work in the background has news.
    Work,
    #[cfg(unix)]
    Suspend,
    /// A signal to end, or the terminal has gone.
    End,
}

enum Exit {
    Quit,
    CutOff,
    /// The terminal has been given back already.
    WhileSuspended,
}

pub fn run(launch: Launch) -> io::Result<()> {
    let (sender, wakes) = mpsc::channel();
    let news = sender.clone();
    let workers = Workers::live(move || {
        // The loop may have ended.
        let _ = news.send(Wake::Work);
    });
    let (library, succession) = (launch.library.clone(), launch.opening.succession());
    let mut app = App::new(launch, workers);
    note_first_start(&library);
    app.begin_keeping(succession);
    end_on_any_panic();
    // Dropping a screen whose terminal has closed would panic, and `leave` does all that it would.
    let result = enter()
        .and_then(|screen| event_loop(&mut app, &mut ManuallyDrop::new(screen), sender, &wakes))
        .or_else(|error| if is_closed() { Ok(Exit::CutOff) } else { Err(error) });
    if !matches!(result, Ok(Exit::WhileSuspended)) {
        leave();
    }
    app.finish_keeping(matches!(result, Ok(Exit::Quit)));
    result.map(|_| ())
}

fn is_closed() -> bool {
    !io::stdout().is_terminal()
}

/// No SIGHUP comes from a terminal that does not control the process, and crossterm does not tell.
fn listen_for_hangup(sender: Sender<Wake>) {
    thread::spawn(move || {
        while !is_closed() {
            thread::sleep(HANGUP_CHECK);
        }
        let _ = sender.send(Wake::End);
    });
}

fn end_on_any_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
        // A panic in any thread ends the program, since the screen has been given back.
        process::exit(101);
    }));
}

fn enter() -> io::Result<Screen> {
    enable_raw_mode()?;
    execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture, EnableBracketedPaste)?;
    Terminal::new(CrosstermBackend::new(io::stdout()))
}

/// The terminal may be gone by now, and then there is nothing to restore.
fn leave() {
    let _ = execute!(
        io::stdout(),
        DisableBracketedPaste,
        DisableMouseCapture,
        LeaveAlternateScreen,
        cursor::Show
    );
    let _ = disable_raw_mode();
}

fn event_loop(
    app: &mut App,
    screen: &mut Screen,
    sender: Sender<Wake>,
    wakes: &Receiver<Wake>,
) -> io::Result<Exit> {
    let must_end = listen_to_signals(sender.clone())?;
    listen_for_hangup(sender.clone());

    // On a thread of its own, because crossterm spins forever once the terminal has closed.
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let _ = sender.send(Wake::Input(event));
        }
        let _ = sender.send(Wake::End);
    });

    let (mut stale, mut next_tick, mut has_mouse) = (true, None, true);
    loop {
        if stale {
            app.keep();
            if has_mouse != app.takes_mouse() {
                has_mouse = !has_mouse;
                capture_mouse(has_mouse)?;
            }
            draw(app, screen)?;
            app.start_tasks();
        }
        next_tick = app.pause().map(|pause| next_tick.unwrap_or_else(|| Instant::now() + pause));
        stale = true;
        // Input that had to wait comes before any that is new, with a frame for each.
        if !app.take_held() {
            match next_wake(wakes, next_tick.into_iter().chain(app.time_up()).min()) {
                Ok(Wake::Input(event)) => stale = app.handle(event),
                #[cfg(unix)]
                Ok(Wake::Suspend) => app.request = Some(TerminalRequest::Suspend),
                Ok(Wake::End) | Err(RecvTimeoutError::Disconnected) => return Ok(Exit::CutOff),
                Err(RecvTimeoutError::Timeout)
                    if next_tick.is_some_and(|tick| tick <= Instant::now()) =>
                {
                    next_tick = None;
                    app.tick();
                }
                Ok(Wake::Work) | Err(RecvTimeoutError::Timeout) => stale = app.collect_news(),
            }
        }
        match app.request.take() {
            Some(TerminalRequest::Quit) => return Ok(Exit::Quit),
            Some(TerminalRequest::Suspend) => {
                leave();
                stop_process()?;
                // Woken only to be ended, it is still in the background, and cannot take the terminal.
                if must_end.load(Ordering::Relaxed) {
                    return Ok(Exit::WhileSuspended);
                }
                (*screen, has_mouse) = (enter()?, true);
            }
            Some(TerminalRequest::Copy(text)) => {
                // An old Windows console refuses, and the text is on the screen in any case.
                let _ = execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text));
            }
            None => {}
        }
    }
}

fn capture_mouse(is_wanted: bool) -> io::Result<()> {
    if is_wanted {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

fn next_wake(wakes: &Receiver<Wake>, deadline: Option<Instant>) -> Result<Wake, RecvTimeoutError> {
    match deadline {
        Some(time) => wakes.recv_timeout(time.saturating_duration_since(Instant::now())),
        None => wakes.recv().map_err(RecvTimeoutError::from),
    }
}

fn draw(app: &mut App, screen: &mut Screen) -> io::Result<()> {
    screen.draw(|frame| {
        if let Some(position) = app.paint(frame.buffer_mut()) {
            frame.set_cursor_position(position);
        }
        // Left to crossterm, NO_COLOR would cancel reverse video as well.
        if env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            frame.buffer_mut().content.iter_mut().for_each(|cell| cell.fg = Color::Reset);
        }
    })?;
    Ok(())
}

/// Gives a flag that a signal to end sets at once.
#[cfg(unix)]
fn listen_to_signals(sender: Sender<Wake>) -> io::Result<Arc<AtomicBool>> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    let (mut signals, must_end) = (signal_hook::iterator::Signals::new([SIGTSTP])?, Arc::default());
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        signals.add_signal(signal)?;
        signal_hook::flag::register(signal, Arc::clone(&must_end))?;
    }
    thread::spawn(move || {
        for signal in &mut signals {
            let _ = sender.send(if signal == SIGTSTP { Wake::Suspend } else { Wake::End });
        }
    });
    Ok(must_end)
}

/// Returns when the shell resumes the program.
#[cfg(unix)]
fn stop_process() -> io::Result<()> {
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)
}

#[cfg(not(unix))]
fn listen_to_signals(_sender: Sender<Wake>) -> io::Result<Arc<AtomicBool>> {
    Ok(Arc::default())
}

#[cfg(not(unix))]
fn stop_process() -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// It runs itself again, as a process that may end.
    #[test]
    fn a_panic_in_a_worker_gives_the_screen_back() {
        if env::var_os("PANIC_IN_A_WORKER").is_some() {
            end_on_any_panic();
            let _ = thread::spawn(|| panic!("the worker's words")).join();
            return;
        }
        let mut again = process::Command::new(env::current_exe().unwrap());
        let output = again
            .args(["a_panic_in_a_worker", "--nocapture"])
            .env("PANIC_IN_A_WORKER", "")
            .output()
            .unwrap();
        let (screen, said) =
            (String::from_utf8_lossy(&output.stdout), String::from_utf8_lossy(&output.stderr));
        // Paste, the mouse, the alternate screen and the cursor.
        assert!(
            ["?2004l", "?1000l", "?1049l", "?25h"].iter().all(|code| screen.contains(code)),
            "{screen:?}"
        );
        assert!(output.status.code() == Some(101) && said.contains("the worker's words"));
    }
}
