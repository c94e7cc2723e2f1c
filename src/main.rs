fn main() -> std::process::ExitCode {
    pipsweeper::run()
}
