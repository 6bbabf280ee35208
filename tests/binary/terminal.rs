//! The sandbox in a pseudo-terminal.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{process, thread};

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
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_tiltyard"));
        command.args(arguments);
        command.env("TILTYARD_SAVES", saves);
        command.env("LC_ALL", "C");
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
        while !self.parser.screen().contents().contains(expected) {
            let Ok(bytes) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {expected:?} on\n{}", self.parser.screen().contents());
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
        let kill = format!("kill -{signal} {}", terminal.child.process_id().unwrap());
        assert!(process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        terminal.ends_with_the_terminal_restored();
    }
}
