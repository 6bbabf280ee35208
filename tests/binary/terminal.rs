//! The sandbox in a pseudo-terminal.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, process, thread};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

const DOWN: &str = "\x1b[B";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
}

impl Terminal {
    fn open(saves: &Path, arguments: &[&str]) -> Terminal {
        Terminal::open_with(saves, arguments, "")
    }

    fn signal(&self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.child.process_id().unwrap());
        assert!(process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    fn open_with(saves: &Path, arguments: &[&str], no_color: &str) -> Terminal {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_tiltyard"));
        command.args(arguments);
        command.env("TILTYARD_SAVES", saves);
        command.env("LC_ALL", "C");
        command.env("NO_COLOR", no_color);
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..length].to_vec());
            }
        });
        let keyboard = pair.master.take_writer().unwrap();
        Terminal {
            child,
            master: pair.master,
            keyboard,
            output,
            parser: vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0),
        }
    }

    /// Types, then waits for the screen to show `expected`.
    #[track_caller]
    fn send(&mut self, keys: &str, expected: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self.wait_for(|screen| screen.contents().contains(expected));
    }

    #[track_caller]
    fn wait_for(&mut self, is_there: impl Fn(&vt100::Screen) -> bool) {
        while !is_there(self.parser.screen()) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("still waiting on\n{}", self.parser.screen().contents());
            };
            self.parser.process(&bytes);
        }
    }

    #[track_caller]
    fn ends_with_the_terminal_restored(mut self) {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.parser.process(&bytes);
        }
        assert!(self.child.wait().unwrap().success());
        let screen = self.parser.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

#[test]
fn edit_plan_fight_save_quit_and_reopen() {
    let saves = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(saves.path(), &["--seed", "3"]);
    terminal.send("", "620/620");
    terminal.send(&format!("{}\r777\r", DOWN.repeat(8)), "777/777");
    terminal.send("pxjx", "106/200");
    terminal.send(&"n".repeat(40), "The fight is over");
    terminal.send("", "criticals");
    terminal.send("\x13kay\r", "Saved");
    terminal.send("q", "");
    terminal.ends_with_the_terminal_restored();

    let mut terminal = Terminal::open(saves.path(), &["kay", "duelist"]);
    terminal.send("", "777/777");
    terminal.send("\x03", "");
    terminal.ends_with_the_terminal_restored();
}

#[test]
fn a_signal_leaves_the_terminal_whole() {
    for signal in ["TERM", "HUP"] {
        let saves = tempfile::tempdir().unwrap();
        let mut terminal = Terminal::open(saves.path(), &[]);
        terminal.send("", "620/620");
        terminal.signal(signal);
        terminal.ends_with_the_terminal_restored();
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_shell_resumes() {
    let saves = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(saves.path(), &[]);
    terminal.send("n", "round 2");
    terminal.send("\x1a", "");
    terminal.wait_for(|screen| !screen.alternate_screen() && !screen.bracketed_paste());
    // It may not have stopped yet, and a signal that comes too soon is lost.
    while !terminal.parser.screen().alternate_screen() {
        terminal.signal("CONT");
        if let Ok(bytes) = terminal.output.recv_timeout(Duration::from_millis(50)) {
            terminal.parser.process(&bytes);
        }
    }
    terminal.send("", "round 2");
    terminal.send("q", "");
    terminal.ends_with_the_terminal_restored();
}

#[test]
fn no_color_leaves_the_selection_and_no_color() {
    let saves = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open_with(saves.path(), &[], "1");
    terminal.send("n", "round 2");
    let screen = terminal.parser.screen();
    let cells =
        Vec::from_iter((0..24).flat_map(|y| (0..80).filter_map(move |x| screen.cell(y, x))));
    assert!(
        cells.iter().all(|cell| cell.fgcolor() == vt100::Color::Default)
            && cells.iter().any(|cell| cell.inverse())
    );
}

fn kept(saves: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(saves.join(".state/unsaved")).into_iter().flatten().flatten();
    files
        .map(|it| it.path())
        .filter(|it| it.extension().is_some_and(|it| it == "sandbox"))
        .collect()
}

impl Terminal {
    /// Sets the first fighter's health, from the top of its panel.
    fn set_health(&mut self, health: u32) {
        self.send(&format!("{}\r{health}\r", DOWN.repeat(8)), &format!("/{health}"));
    }

    fn kill_once_kept(mut self, saves: &Path, text: &str) {
        let has_it = |path: &PathBuf| fs::read_to_string(path).is_ok_and(|it| it.contains(text));
        for _ in (0..6000).take_while(|_| !kept(saves).iter().any(has_it)) {
            thread::sleep(Duration::from_millis(10));
        }
        self.signal("KILL");
        self.child.wait().unwrap();
    }

    fn quit(mut self, keys: &str) {
        self.send(keys, "");
        self.ends_with_the_terminal_restored();
    }
}

#[test]
fn the_next_start_goes_on_after_a_kill_a_closed_terminal_and_a_quit() {
    let saves = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(saves.path(), &["knight", "troll", "--seed", "41"]);
    terminal.send("", "New here?");
    terminal.set_health(777);
    terminal.send("nn", "round 3");
    terminal.kill_once_kept(saves.path(), "round: 3");

    let mut terminal = Terminal::open(saves.path(), &[]);
    for expected in ["Resumed where you left off", "/777", "Troll", "seed 41", "round 3"] {
        terminal.send("", expected);
    }
    terminal.send("n", "round 4");
    terminal.signal("HUP");
    terminal.ends_with_the_terminal_restored();

    let mut terminal = Terminal::open(saves.path(), &[]);
    terminal.send("", "round 4");
    terminal.send("q", "the next start");
    terminal.quit("y");

    // A lesson does not take the last fight's place.
    let mut terminal = Terminal::open(saves.path(), &["lesson"]);
    terminal.send("", "Lessons");
    terminal.quit("q");

    let mut terminal = Terminal::open(saves.path(), &[]);
    terminal.send("", "/777");
    terminal.send("F", "unsaved changes to Knight");
    terminal.send("y", "620/620");
    terminal.quit("q");
    assert_eq!(kept(saves.path()).len(), 1);
}

#[test]
fn two_sandboxes_and_a_fresh_start_lose_nothing() {
    let saves = tempfile::tempdir().unwrap();
    let mut first = Terminal::open(saves.path(), &[]);
    first.send("", "620/620");
    first.set_health(777);
    let mut second = Terminal::open(saves.path(), &[]);
    second.send("", "620/620");
    second.set_health(888);
    first.kill_once_kept(saves.path(), "health: 777");
    second.quit("qy");

    let mut terminal = Terminal::open(saves.path(), &["brute", "champion"]);
    terminal.send("", "Restore them");
    terminal.send("r", "777/777");
    terminal.quit("qy");

    let mut terminal = Terminal::open(saves.path(), &["--fresh"]);
    terminal.send("", "Your unsaved changes to Knight are kept");
    terminal.send("", "620/620");
    terminal.send("O", "Brute against Champion");
    terminal.send(&format!("{DOWN}{DOWN}\r"), "888/888");
    terminal.send("O", "Earlier sandboxes");
    terminal.send(&format!("{DOWN}\r"), "777/777");
}

#[test]
fn a_damaged_or_newer_sandbox_is_told_of_and_left_alone() {
    for (text, expected) in
        [("Sandbox(version: 1, sess", "last."), ("Sandbox(version: 99)", "newer")]
    {
        let saves = tempfile::tempdir().unwrap();
        let path = saves.path().join(".state/unsaved/last.sandbox");
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        let mut terminal = Terminal::open(saves.path(), &[]);
        for expected in ["could not be resumed", expected, "620/620"] {
            terminal.send("", expected);
        }
        terminal.quit("q");
        assert_eq!(fs::read_to_string(path).unwrap(), text);
    }
}

#[test]
fn a_file_of_edits_alone_is_offered_and_then_kept_with_its_fight() {
    let saves = tempfile::tempdir().unwrap();
    let path = saves.path().join(".state/unsaved/old.edits");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, include_str!("../formats/v1/unsaved.edits")).unwrap();
    let mut terminal = Terminal::open(saves.path(), &[]);
    terminal.send("", "Restore them");
    terminal.send("r", "40/100");
    terminal.quit("qy");
    assert!(!path.exists());
    Terminal::open(saves.path(), &[]).send("", "40/100");
}

#[test]
fn closing_the_terminal_is_a_quiet_end_with_or_without_a_signal() {
    for sends_hangup in [true, false] {
        let saves = tempfile::tempdir().unwrap();
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_tiltyard"));
        command.env("TILTYARD_SAVES", saves.path());
        command.env("LC_ALL", "C");
        command.set_controlling_tty(sends_hangup);
        let mut child = pair.slave.spawn_command(command).unwrap();
        drop(pair.slave);
        // The terminal closes only with its last reader, so no thread may hold one.
        let mut reader = pair.master.try_clone_reader().unwrap();
        let mut keyboard = pair.master.take_writer().unwrap();
        let mut parser = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        for (keys, expected) in [("", "620/620"), ("/health\r\r777\r", "777/777")] {
            keyboard.write_all(keys.as_bytes()).unwrap();
            while !parser.screen().contents().contains(expected) {
                let mut bytes = [0; 4096];
                let length = reader.read(&mut bytes).unwrap();
                assert!(length > 0, "it ended on\n{}", parser.screen().contents());
                parser.process(&bytes[..length]);
            }
        }
        drop((reader, keyboard, pair.master));
        let status = (0..6000).find_map(|_| {
            thread::sleep(PATIENCE / 6000);
            child.try_wait().unwrap()
        });
        if status.is_none() {
            child.kill().unwrap();
        }
        assert!(status.as_ref().is_some_and(|it| it.success()), "{sends_hangup}: {status:?}");
        assert!(fs::read_to_string(&kept(saves.path())[0]).unwrap().contains("health: 777"));
    }
}

#[test]
fn the_mouse_is_left_to_the_terminal_while_copied_text_shows() {
    let saves = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::open(saves.path(), &[]);
    terminal.send("", "620/620");
    terminal.send("ny", "Copied");
    assert_eq!(terminal.parser.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    terminal.send("n", "Round 2");
    assert_ne!(terminal.parser.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}
