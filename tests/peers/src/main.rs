//! Measures gridbits against its peers, on one thread, and prints Markdown tables.

mod board;
mod cut;
mod growth;
mod inputs;
mod maps;
mod operations;
mod options;
mod python;
mod route;
mod search;
mod text;
mod timing;

use std::path::PathBuf;

use options::OPTIONS;

const GROUPS: [(&str, fn()); 9] = [
    ("text", text::in_memory),
    ("command", text::whole_command),
    ("search", search::run),
    ("rook", board::run),
    ("cut", cut::against_peers),
    ("route", route::run),
    ("operations", operations::run),
    ("growth", growth::run),
    ("corridors", cut::growth),
];

/// A setting that `run` passes on.
fn setting(name: &str) -> PathBuf {
    std::env::var_os(name).expect("start this by tests/peers/run").into()
}

/// Where built programs and scratch files go.
fn work(name: &str) -> PathBuf {
    setting("PEERS_WORK").join(name)
}

fn main() {
    for group in &OPTIONS.groups {
        assert!(GROUPS.iter().any(|(name, _)| name == group), "there is no group {group:?}");
    }
    for (name, run) in GROUPS {
        if OPTIONS.groups.is_empty() || OPTIONS.groups.iter().any(|group| group == name) {
            run();
        }
    }
}
