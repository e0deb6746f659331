//! The admin commands and their arguments.

use clap::{Args, Subcommand};

use crate::games::{Listing, Options};
use crate::model::TableCode;
use crate::service::{Proposal, RosterOptions};

#[derive(Subcommand)]
pub enum AdminCommand {
    Help,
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
    Delete {
        name: String,
    },
    Export {
        name: String,
    },
    Homework {
        #[command(subcommand)]
        command: HomeworkCommand,
    },
    Restore {
        file: String,
        #[arg(long)]
        dry_run: bool,
    },
    Scores {
        #[command(subcommand)]
        command: ScoresCommand,
    },
    Roster {
        #[command(subcommand)]
        command: RosterCommand,
    },
    Class {
        #[command(subcommand)]
        command: ClassCommand,
    },
    Deck {
        #[command(subcommand)]
        command: DeckCommand,
    },
    Tournament {
        #[command(subcommand)]
        command: TournamentCommand,
    },
    #[command(flatten)]
    SilentCommand(SilentCommand),
}

/// The commands that change something and have nothing to say but "done".
#[derive(Subcommand)]
pub enum SilentCommand {
    Grant {
        name: String,
        #[arg(value_parser = ["admin", "teacher"], default_value = "admin")]
        role: String,
        #[arg(long)]
        class: Option<String>,
    },
    Revoke {
        name: String,
        #[arg(long)]
        class: Option<String>,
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

#[derive(Subcommand)]
pub enum RosterCommand {
    Import {
        file: String,
        #[command(flatten)]
        options: RosterOptions,
    },
}

#[derive(Subcommand)]
pub enum ClassCommand {
    List,
    Create {
        class: String,
    },
    Rename {
        class: String,
        new: String,
    },
    Add {
        class: String,
        name: String,
    },
    Drop {
        class: String,
        name: String,
    },
    Move {
        name: String,
        from: String,
        to: String,
    },
    FullName {
        name: String,
        #[arg(required = true)]
        text: Vec<String>,
    },
    Pause {
        class: String,
        #[arg(allow_hyphen_values = true)]
        text: Vec<String>,
    },
    Unpause {
        class: String,
    },
    Marks {
        class: String,
        file: Option<String>,
        #[arg(long, value_parser = ["csv", "xlsx"])]
        format: Option<String>,
    },
    Slips {
        class: Option<String>,
    },
    Export {
        class: String,
        #[arg(default_value = "-")]
        file: String,
    },
    Report {
        class: String,
        #[command(flatten)]
        options: ReportOptions,
    },
    Remove {
        class: String,
    },
    Only {
        class: String,
        #[arg(value_name = "GAME|all")]
        game: String,
    },
}

#[derive(Args)]
pub struct ReportOptions {
    #[arg(long)]
    pub deck: Option<String>,
    #[arg(long)]
    pub pupil: Option<String>,
    #[arg(long)]
    pub period: Option<String>,
}

#[derive(Subcommand)]
pub enum DeckCommand {
    Import {
        name: String,
        file: String,
        #[arg(long)]
        class: Option<String>,
        #[arg(long)]
        dry_run: bool,
    },
    Export {
        name: String,
        #[arg(default_value = "-")]
        file: String,
        #[arg(long)]
        class: Option<String>,
    },
    Remove {
        name: String,
        #[arg(long)]
        class: Option<String>,
    },
}

#[derive(Subcommand)]
pub enum HomeworkCommand {
    #[command(skip)]
    Set(HomeworkRequest),
    List {
        class: String,
    },
    Due {
        code: TableCode,
        date: String,
    },
    Remove {
        code: TableCode,
    },
}

/// Homework as it is typed. What `due` means depends on the host's date.
pub struct HomeworkRequest {
    pub class: String,
    pub game: &'static Listing,
    pub options: Options,
    pub due: String,
    pub goal: Option<i64>,
}

#[derive(Subcommand)]
pub enum TournamentCommand {
    #[command(skip)]
    Create(Proposal),
    Start {
        code: TableCode,
    },
    End {
        code: TableCode,
    },
}

impl AdminCommand {
    pub fn is_import(&self) -> bool {
        matches!(
            self,
            Self::Roster { .. }
                | Self::Deck {
                    command: DeckCommand::Import { .. }
                }
                | Self::Scores {
                    command: ScoresCommand::Import { .. }
                }
        )
    }

    /// Whether a person at a terminal is asked before it runs.
    pub fn asks_first(&self) -> bool {
        matches!(
            self,
            Self::Delete { .. }
                | Self::Homework {
                    command: HomeworkCommand::Remove { .. }
                }
                | Self::Deck {
                    command: DeckCommand::Remove { .. }
                }
                | Self::Class {
                    command: ClassCommand::Remove { .. }
                }
        )
    }

    /// Takes a format that is not given from the FILE's name, before the name is dropped.
    pub fn settle_format(&mut self) {
        if let Self::Class {
            command:
                ClassCommand::Marks {
                    file: Some(file),
                    format: format @ None,
                    ..
                },
        } = self
            && file.to_lowercase().ends_with(".xlsx")
        {
            *format = Some("xlsx".into());
        }
    }

    /// The FILE that it reads or writes.
    pub fn file(&mut self) -> Option<&mut String> {
        match self {
            Self::Backup { file }
            | Self::Restore { file, .. }
            | Self::Deck {
                command: DeckCommand::Import { file, .. } | DeckCommand::Export { file, .. },
            }
            | Self::Roster {
                command: RosterCommand::Import { file, .. },
            }
            | Self::Class {
                command:
                    ClassCommand::Export { file, .. }
                    | ClassCommand::Marks {
                        file: Some(file), ..
                    },
            }
            | Self::Scores {
                command: ScoresCommand::Export { file } | ScoresCommand::Import { file, .. },
            } => Some(file),
            _ => None,
        }
    }
}
