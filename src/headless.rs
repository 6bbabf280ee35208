//! The sandbox without a terminal.

use std::ffi::OsString;
use std::sync::mpsc;

use crossterm::event::Event;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use crate::tui::{App, parse_key};
use crate::workers::Workers;

/// The sandbox on a screen in memory, for benchmarks and scripted captures.
///
/// ```
/// let mut sandbox = tiltyard::Headless::open(["--seed", "7", "--lang", "en"], 80, 24)?;
/// sandbox.press("n n")?;
/// assert!(sandbox.screen().contains("Round 2"));
/// # Ok::<(), String>(())
/// ```
pub struct Headless {
    pub(crate) app: App,
    buffer: Buffer,

    news: mpsc::Receiver<()>,
}

impl Headless {
    /// Takes the arguments of `tiltyard`, without the program's name.
    pub fn open(
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
        width: u16,
        height: u16,
    ) -> Result<Headless, String> {
        Headless::open_on(Workers::scripted, arguments, width, height)
    }

    pub(crate) fn open_on(
        workers: fn(Box<dyn Fn() + Send + Sync>) -> Workers,
        arguments: impl IntoIterator<Item = impl Into<OsString>>,
        width: u16,
        height: u16,
    ) -> Result<Headless, String> {
        let arguments =
            ["tiltyard".into()].into_iter().chain(arguments.into_iter().map(Into::into));
        let launch = crate::cli::open_sandbox(arguments.collect())?;
        let (wake, news) = mpsc::channel();
        let app = App::new(launch, workers(Box::new(move || wake.send(()).unwrap_or_default())));
        let mut sandbox = Headless { app, buffer: Buffer::default(), news };
        sandbox.send(Event::Resize(width, height));
        Ok(sandbox)
    }

    /// Presses keys, and draws a frame after each. They are spelt as in the help, with spaces
    /// between them: `"tab ↓ enter ^S"`. Each key is carried out in full, however long that takes.
    pub fn press(&mut self, keys: &str) -> Result<(), String> {
        for name in keys.split_whitespace() {
            self.send(Event::Key(parse_key(name).ok_or_else(|| format!("{name}?"))?));
        }
        Ok(())
    }

    /// Waits for the next news of work in the background, such as the odds, and draws a frame.
    /// False once there is none to come. Such work begins only when it is waited for.
    pub fn wait(&mut self) -> bool {
        let has_news = self.app.start_tasks() && self.news.recv().is_ok();
        self.app.collect_news();
        self.draw();
        has_news
    }

    /// The text of the last frame.
    pub fn screen(&self) -> String {
        let line = |row: Rect| {
            let (mut line, mut x) = (String::new(), 0);
            while let Some(cell) = self.buffer.cell((x, row.y)) {
                line.push_str(cell.symbol());
                x += cell.symbol().width().max(1) as u16;
            }
            line.trim_end().to_owned()
        };
        Vec::from_iter(self.buffer.area.rows().map(line)).join("\n")
    }

    pub(crate) fn send(&mut self, event: Event) {
        if let Event::Resize(width, height) = event {
            self.buffer.resize(Rect::new(0, 0, width, height));
        }
        self.app.handle(event);
        self.draw();
    }

    pub(crate) fn draw(&mut self) {
        self.buffer.reset();
        self.app.paint(&mut self.buffer);
    }
}
