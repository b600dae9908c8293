//! The real binary, run as users run it.

#[cfg(target_os = "linux")]
mod awkward_disks;
#[cfg(unix)]
mod awkward_terminals;
#[cfg(target_os = "linux")]
mod bad_bots;
mod boards;
mod bots;
#[cfg(target_os = "linux")]
mod daily;
#[cfg(target_os = "linux")]
mod friends;
mod judge;
#[cfg(unix)]
mod kept_games;
mod mail;
mod manual;
#[cfg(target_os = "linux")]
mod network;
mod past_games;
#[cfg(unix)]
mod pictures;
mod plain;
#[cfg(target_os = "linux")]
mod private_link;
mod puzzle;
mod reviews;
#[cfg(target_os = "linux")]
mod saving;
mod solve;
mod speaking;
#[cfg(unix)]
mod svg;
#[cfg(unix)]
mod terminal;
