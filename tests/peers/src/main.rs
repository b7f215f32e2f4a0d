//! Measures gridbits against its peers, on one thread, and prints Markdown tables.

mod cut;
mod dilate;
mod growth;
mod inputs;
mod python;
mod rook;
mod search;
mod text;
mod timing;

use std::path::PathBuf;

/// Where `run` puts the programs that it builds, and where scratch files go.
fn work(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("PEERS_WORK").expect("start this by tests/peers/run")).join(name)
}

fn main() {
    let mut args: Vec<String> = std::env::args().skip(1).collect();
    let maps = args.iter().position(|arg| arg == "--maps").map(|at| {
        PathBuf::from(args.drain(at..at + 2).next_back().expect("--maps takes a folder"))
    });
    let groups: [(&str, &dyn Fn()); 8] = [
        ("text", &text::in_memory),
        ("command", &text::whole_command),
        ("dilate", &dilate::run),
        ("search", &|| search::run(maps.as_deref())),
        ("rook", &rook::run),
        ("cut", &cut::against_peers),
        ("growth", &growth::run),
        ("corridors", &cut::growth),
    ];
    for arg in &args {
        assert!(groups.iter().any(|(name, _)| name == arg), "there is no group {arg:?}");
    }
    println!("| Work | Peer | Ours | Theirs | Speed | Target |\n|---|---|--:|--:|--:|--:|");
    for (name, run) in groups {
        if args.is_empty() || args.iter().any(|arg| arg == name) {
            run();
        }
    }
}
