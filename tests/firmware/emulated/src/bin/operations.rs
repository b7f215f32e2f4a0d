//! Prints the stack that each way of making a large grid takes.

#![no_std]
#![no_main]

#[emulated::entry]
fn main() -> ! {
    for mut make in operations::MAKERS {
        emulated::with_painted_stack::<8192>(&mut make);
    }
    semihosting::process::exit(0)
}
