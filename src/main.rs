//! The `arcade` binary.

fn main() -> std::process::ExitCode {
    ssh_arcade::main()
}
