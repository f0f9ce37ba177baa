fn main() -> std::process::ExitCode {
    retroscope::run()
}
