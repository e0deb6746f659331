//! The `arcade` binary.

/// A frame makes many small allocations, on whichever thread its session wakes.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    ssh_arcade::main()
}
