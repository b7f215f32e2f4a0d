//! What `defmt` sends to its logger.

use std::sync::Mutex;

use gridbits::puzzles::Stream;

static SENT: Mutex<Vec<u8>> = Mutex::new(Vec::new());

#[defmt::global_logger]
struct Recorder;

// SAFETY: only one test logs, so calls never overlap.
unsafe impl defmt::Logger for Recorder {
    fn acquire() {}
    unsafe fn flush() {}
    unsafe fn release() {}
    unsafe fn write(bytes: &[u8]) {
        SENT.lock().unwrap().extend(bytes);
    }
}

defmt::timestamp!("");

#[test]
fn an_error_is_logged_with_its_position_and_its_character() {
    let mut words = [0; Stream::words_for(3)];
    let error = Stream::bomberman(&mut words).push(b"1 3 3\n..x\n", |_| {}).unwrap_err();
    defmt::println!("{}", error);

    let sent = SENT.lock().unwrap();
    let mut words = sent.windows(4);
    for number in [2, 3, u32::from('x')] {
        assert!(words.any(|word| word == number.to_le_bytes()), "no {number} in {sent:?}");
    }
}
