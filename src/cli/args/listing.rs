//! Lists the commands in `numtac --help` under headings, which clap has only for options.

use clap::Command;

const GROUPS: [(&str, &[&str]); 4] = [
    ("Play", &["play", "learn", "puzzle", "daily", "host", "join", "games", "review", "stats"]),
    ("Analysis", &["judge", "solve"]),
    ("For a class", &["boards", "grade", "examine", "match", "bot"]),
    ("Other", &["completions", "help"]),
];
const NAME_WIDTH: usize = 13;

/// Returns `command` with a help in which its subcommands stand in groups.
pub fn with_grouped_help(mut command: Command) -> Command {
    // clap adds `help` when it builds.
    command.build();
    let heading = *command.get_styles().get_header();
    let literal = *command.get_styles().get_literal();
    let mut template = String::from("{about-with-newline}\n{usage-heading} {usage}\n\n");
    for (title, names) in GROUPS {
        template += &format!("{heading}{title}:{heading:#}\n");
        for subcommand in names.iter().filter_map(|name| command.find_subcommand(name)) {
            let name = subcommand.get_name();
            let about = subcommand.get_about().unwrap_or_default();
            template += &format!("  {literal}{name:NAME_WIDTH$}{literal:#}{about}\n");
        }
        template.push('\n');
    }
    template += &format!("{heading}Options:{heading:#}\n{{options}}{{after-help}}");
    command.help_template(template)
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::cli::args::Cli;

    #[test]
    fn every_command_is_listed_once_and_fits_80_columns() {
        let mut command = with_grouped_help(Cli::command());
        let help = command.render_help().to_string();
        for name in command.get_subcommands().map(Command::get_name) {
            let entries = help.lines().filter(|line| line.starts_with(&format!("  {name} ")));
            let widths: Vec<usize> = entries.map(|line| line.chars().count()).collect();
            assert!(matches!(widths[..], [..=80]), "{name}: {widths:?}");
        }
        assert!(help.find("Play:") < help.find("Analysis:"), "{help}");
    }
}
