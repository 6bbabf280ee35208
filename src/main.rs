fn main() -> std::process::ExitCode {
    tiltyard::run(std::env::args_os())
}
