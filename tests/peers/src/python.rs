//! The peers in `peers.py`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use naive::{Cell, Rows};

use crate::work;

pub struct Python(Child);

impl Python {
    pub fn start() -> Self {
        let mut command = Command::new(work("venv/bin/python"));
        command.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/peers.py"));
        Self(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap())
    }

    /// The seconds that a call of `job` takes on `cells`. Its answer must be the `expected` one.
    pub fn time(
        &mut self,
        job: &str,
        cells: &Rows,
        seed: Cell,
        calls: usize,
        expected: &[u8],
    ) -> f64 {
        let (file, (rows, cols)) = (work("cells"), naive::size(cells));
        fs::write(&file, cells.concat()).unwrap();
        let request =
            format!("{job} {rows} {cols} {} {} {calls} {}", seed.0, seed.1, file.display());
        writeln!(self.0.stdin.as_mut().unwrap(), "{request}").unwrap();
        let mut reply = String::new();
        BufReader::new(self.0.stdout.as_mut().unwrap()).read_line(&mut reply).unwrap();
        assert!(fs::read(&file).unwrap() == expected, "{job} has another answer");
        reply.trim().parse().unwrap()
    }
}

impl Drop for Python {
    fn drop(&mut self) {
        self.0.wait().unwrap();
    }
}
