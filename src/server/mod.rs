//! The `arcade` program: its command line, and what each subcommand starts.

mod admin;
mod backup;
mod config;
mod files;
mod serve;
mod socket;
mod voice;

use std::io::Write;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};
use tracing_subscriber::filter::LevelFilter;

use crate::commands;
use crate::model::clean;
use crate::service::{READ_WORKBOOK, serve_workbook};
use crate::ssh::HostKeys;
use crate::store::{Folder, check_database};
use crate::web::Certificate;

/// A multi-user terminal arcade, played over SSH.
#[derive(Parser)]
#[command(name = "arcade", version)]
struct Cli {
    #[command(flatten)]
    flags: Flags,
    #[command(subcommand)]
    task: Option<Task>,
}

#[derive(Args, Default)]
struct Flags {
    /// An address to listen on; may be repeated [default: 127.0.0.1:2222]
    #[arg(long, global = true, value_name = "ADDR")]
    listen: Vec<SocketAddr>,
    /// An address on which browsers can play [default: none]
    #[arg(long, global = true, value_name = "ADDR")]
    web: Option<SocketAddr>,
    /// An address on which Prometheus can read /metrics [default: none]
    #[arg(long, global = true, value_name = "ADDR")]
    metrics: Option<SocketAddr>,
    /// The folder for the database and the host keys [default: ./arcade-data]
    #[arg(long, global = true, value_name = "DIR")]
    data: Option<PathBuf>,
    /// A TOML file of settings
    #[arg(long, global = true, value_name = "FILE")]
    config: Option<PathBuf>,
    /// Any other setting, as in --set language=es or --set limits.connections=500
    #[arg(long, global = true, value_name = "KEY=VALUE")]
    set: Vec<String>,
}

#[derive(Subcommand)]
enum Task {
    /// Run the arcade (the default)
    Serve,
    /// Make the data folder, the host keys and the database, without serving
    Init,
    /// Test the configuration and the data folder
    Check,
    /// Moderate, back up and edit scores; `arcade admin help` lists the commands
    #[command(disable_help_flag = true)]
    Admin {
        #[arg(
            trailing_var_arg = true,
            allow_hyphen_values = true,
            value_name = "COMMAND"
        )]
        words: Vec<String>,
    },
    /// Only for the arcade itself to run
    #[command(name = READ_WORKBOOK, hide = true)]
    ReadWorkbook { most_rows: usize },
    /// Only for a shell's completion: prints what may follow these words
    #[command(hide = true, disable_help_flag = true)]
    Complete {
        #[arg(last = true)]
        typed: Vec<String>,
    },
}

/// Runs the `arcade` program with this process's arguments and environment.
pub fn main() -> ExitCode {
    let Cli { mut flags, task } = Cli::parse();
    let level = match task {
        None | Some(Task::Serve) => LevelFilter::INFO,
        Some(_) => LevelFilter::WARN,
    };
    // russh logs through `log`, which is not connected: its lines would carry visitors' text raw.
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(level)
        .with_target(false)
        // Reporting a failed write panics, and the log may be on a full disk.
        .log_internal_errors(false)
        .init();
    std::panic::set_hook(Box::new(|panic| {
        tracing::error!("{}", clean(&panic.to_string()))
    }));

    let result = match task.unwrap_or(Task::Serve) {
        Task::Serve => config::load(&flags)
            .and_then(|config| runtime()?.block_on(serve::run(config)))
            .map(|()| 0),
        Task::Init => init(&flags).and_then(|()| check(&flags)).map(|()| 0),
        Task::Check => check(&flags).map(|()| 0),
        Task::ReadWorkbook { most_rows } => {
            serve_workbook(most_rows).map(|()| 0).map_err(Into::into)
        }
        Task::Complete { typed } => {
            print_line(&next_words(&typed).join("\n"));
            Ok(0)
        }
        Task::Admin { words } => {
            let words = flags.take_from(words);
            config::load(&flags).and_then(|config| admin::run(config, words))
        }
    };
    ExitCode::from(result.unwrap_or_else(|error| {
        eprintln!("arcade: {error:#}");
        1
    }))
}

impl Flags {
    /// Takes `--data` and `--config` out of an admin command, where they may stand anywhere.
    fn take_from(&mut self, words: Vec<String>) -> Vec<String> {
        let mut words = words.into_iter();
        let mut rest = Vec::new();
        while let Some(word) = words.next() {
            let (flag, value) = match word.split_once('=') {
                Some((flag, value)) => (flag, Some(value.to_owned())),
                None => (word.as_str(), None),
            };
            match flag {
                "--data" => self.data = value.or_else(|| words.next()).map(PathBuf::from),
                "--config" => self.config = value.or_else(|| words.next()).map(PathBuf::from),
                _ => rest.push(word),
            }
        }
        rest
    }
}

/// The commands and flags that may follow some words.
fn next_words(typed: &[String]) -> Vec<String> {
    let mut root = Cli::command()
        .mut_subcommand("admin", commands::admin_branch)
        .disable_help_subcommand(true);
    root.build();
    let command = typed.iter().fold(&root, |command, word| {
        command.find_subcommand(word).unwrap_or(command)
    });
    let below = command
        .get_subcommands()
        .filter(|below| !below.is_hide_set());
    let flags = command
        .get_arguments()
        .filter_map(|flag| Some(format!("--{}", flag.get_long()?)));
    below
        .map(|below| below.get_name().to_owned())
        .chain(flags)
        .collect()
}

fn runtime() -> anyhow::Result<tokio::runtime::Runtime> {
    Ok(tokio::runtime::Builder::new_multi_thread()
        .enable_all()
        .max_blocking_threads(8)
        .build()?)
}

fn init(flags: &Flags) -> anyhow::Result<()> {
    let config = config::load(flags)?;
    let (store, _) = serve::open(Folder::lock(&config.data)?, &config)?;
    runtime()?.block_on(store.close())?;
    Ok(store.folder.return_to_owner()?)
}

/// Unlike `println!`, it does not panic when its reader has gone, as `head` does.
fn print_line(text: &str) {
    let _ = writeln!(std::io::stdout(), "{text}");
}

/// Changes nothing, and works beside a running server.
fn check(flags: &Flags) -> anyhow::Result<()> {
    let config = config::load(flags)?;
    let nearest = config.data.ancestors().find(|folder| folder.exists());
    let nearest = nearest.unwrap_or(".".as_ref());
    anyhow::ensure!(
        nearest.is_dir() && rustix::fs::access(nearest, rustix::fs::Access::WRITE_OK).is_ok(),
        "cannot write in the data folder {}; give this user the right to, or \
         name another with --data",
        config.data.display()
    );
    let keys = HostKeys::existing(&config.data)?;
    Certificate::load(&config)?;
    check_database(&config.data, u64::MAX)?;
    let mut report = format!(
        "The configuration and the data folder {} are in order.\n",
        config.data.display()
    );
    if let Some(first) = config.listen.first() {
        let address = serve::public_address(&config, *first, config.web, &keys);
        report += &format!("Players type: {}\n", address.ssh("", ""));
        if let Some(url) = address.web {
            report += &format!("Browsers open: {url}\n");
        }
    }
    let fingerprint = keys
        .fingerprint()
        .unwrap_or_else(|| "none yet; the first start makes it".into());
    print_line(&format!("{report}Host key fingerprint: {fingerprint}"));
    Ok(())
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    /// A line may be added to the snapshot, and never taken from it.
    #[test]
    fn the_flags_and_configuration_keys_are_kept() {
        let mut kept = crate::testing::usage(&super::Cli::command(), "");
        for (section, unknown) in [("", "x = 1"), ("limits.", "[limits]\nx = 1")] {
            let error = toml::from_str::<crate::model::Config>(unknown).unwrap_err();
            kept.extend(
                error
                    .message()
                    .split('`')
                    .skip(3)
                    .step_by(2)
                    .map(|key| format!("{section}{key}\n")),
            );
        }
        insta::assert_snapshot!(kept);
    }
}
