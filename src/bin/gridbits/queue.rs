//! Puzzles that wait to be answered, as bits: whatever their shapes, in at most one and a half times
//! the bytes of their text.

use std::{io, mem};

use gridbits::BitOrder::LsbFirst;
use gridbits::judge::{Instance, Kind, SAME_SIZE};

#[derive(Default)]
pub struct Queue {
    /// The first puzzle is usually the only one, so it is not copied.
    first: Option<Instance>,
    /// Each of the others: its header, and its layers with each row in whole bytes.
    others: Vec<u8>,
}

/// The bytes of rows, columns and seconds. The limit on a side fits in two.
fn header_bytes(kind: Kind) -> [usize; 3] {
    [2, 2, if kind == Kind::Bomberman { 8 } else { 0 }]
}

impl Queue {
    pub fn push(&mut self, instance: &mut Instance) -> io::Result<()> {
        if self.first.is_none() {
            self.first = Some(mem::replace(instance, Instance::new(instance.kind, (0, 0))));
            return Ok(());
        }
        let (rows, cols) = instance.shape();
        let stride = cols.div_ceil(8);
        let header = [rows as u64, cols as u64, instance.seconds];
        for (number, bytes) in header.iter().zip(header_bytes(instance.kind)) {
            self.others.extend(&number.to_le_bytes()[..bytes]);
        }
        for layer in instance.layers_mut() {
            let start = self.others.len();
            self.others.resize(start + rows * stride, 0);
            layer.export_bytes(&mut self.others[start..], stride, LsbFirst).expect(SAME_SIZE);
        }
        Ok(())
    }

    pub fn drain(self, mut take: impl FnMut(&mut Instance) -> io::Result<()>) -> io::Result<()> {
        let Self { first: Some(mut instance), mut others } = self else { return Ok(()) };
        // `--fence minimum` may need the spare capacity.
        others.shrink_to_fit();
        let mut rest = &others[..];
        take(&mut instance)?;
        while !rest.is_empty() {
            let [rows, cols, seconds] = header_bytes(instance.kind).map(|count| {
                let bytes = rest.split_off(..count).expect("a header is whole");
                bytes.iter().rfold(0, |number, &byte| number << 8 | u64::from(byte))
            });
            let (rows, cols) = (rows as usize, cols as usize);
            let stride = cols.div_ceil(8);
            instance.seconds = seconds;
            for layer in instance.layers_mut() {
                layer.reset(rows, cols).expect(SAME_SIZE);
                layer.import_bytes(rest, stride, LsbFirst).expect(SAME_SIZE);
                rest = &rest[rows * stride..];
            }
            take(&mut instance)?;
        }
        Ok(())
    }
}
