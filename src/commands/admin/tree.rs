//! The admin commands and their arguments.

use clap::Subcommand;

#[derive(Subcommand)]
pub enum AdminCommand {
    Status,
    Who,
    Players,
    Bans,
    Log {
        #[arg(long, default_value_t = 100)]
        limit: u16,
    },
    Add {
        name: String,
    },
    ResetPassword {
        name: String,
    },
    Backup {
        file: String,
    },
    Restore {
        file: String,
    },
    Scores {
        #[command(subcommand)]
        command: ScoresCommand,
    },
    #[command(flatten)]
    Change(Change),
}

/// The commands that change something and have nothing to say but "done".
#[derive(Subcommand)]
pub enum Change {
    Grant {
        name: String,
        #[arg(value_parser = ["admin"])]
        role: Option<String>,
    },
    Revoke {
        name: String,
    },
    Kick {
        name: String,
    },
    Ban {
        name: String,
        #[arg(long = "for", value_name = "TIME")]
        time: Option<String>,
    },
    Unban {
        name: String,
    },
    Mute {
        name: String,
    },
    Unmute {
        name: String,
    },
    Rename {
        name: String,
        new: String,
    },
    Delete {
        name: String,
    },
    Announce {
        #[arg(required = true, allow_hyphen_values = true)]
        text: Vec<String>,
    },
    Close {
        #[arg(allow_hyphen_values = true)]
        text: Vec<String>,
    },
    Open,
    MembersOnly {
        #[arg(value_name = "on|off", value_parser = ["on", "off"])]
        switch: String,
    },
}

#[derive(Subcommand)]
pub enum ScoresCommand {
    Export {
        #[arg(default_value = "-")]
        file: String,
    },
    Import {
        file: String,
        #[arg(long)]
        dry_run: bool,
    },
}

impl AdminCommand {
    /// The FILE that it reads or writes.
    pub fn file(&mut self) -> Option<&mut String> {
        match self {
            Self::Backup { file }
            | Self::Restore { file }
            | Self::Scores {
                command: ScoresCommand::Export { file } | ScoresCommand::Import { file, .. },
            } => Some(file),
            _ => None,
        }
    }
}
