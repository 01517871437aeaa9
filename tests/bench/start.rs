//! The studio's start, against an empty Tauri window. Each is ready when the screen first shows its final picture.

use std::collections::HashSet;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use toolbooth_tests::{binary, repository};

use crate::report::{Comparison, Report, Unit};
use crate::scratch::milliseconds_since;
use crate::screen::Screen;

const ROUNDS: usize = 7;
const GLANCE: Duration = Duration::from_millis(5);
/// A picture that has lasted this long is the final one.
const STILLNESS: Duration = Duration::from_secs(4);
/// Between being ready and being weighed.
const REST: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_mins(1);
/// Text has more shades than this, and a window that has drawn nothing has fewer.
const FEWEST_COLOURS: usize = 16;

pub fn measure(report: &mut Report) {
    let (screen, example) = (Screen::start(), repository().join("examples/repair-shop.en.toolbooth.json"));
    let (studio_binary, empty_binary) = (binary("toolbooth-studio"), binary("empty-window"));
    let studio = starter(&screen, &studio_binary, vec![&example]);
    let empty = starter(&screen, &empty_binary, Vec::new());
    let (mut time, mut memory) = (Comparison::default(), Comparison::default());
    for _ in 0..ROUNDS {
        let ((studio_time, studio_memory), (empty_time, empty_memory)) = (studio(), empty());
        time.add(studio_time, empty_time);
        memory.add(studio_memory, empty_memory);
    }
    report.ratio("The window ready, against an empty one", &time, Unit::Milliseconds, 1.3);
    report.ratio("Its memory, against an empty one", &memory, Unit::Mebibytes, 1.3);
}

/// Starts the program once to learn its final picture. What it gives starts it again, for its time and its memory.
fn starter<'a>(screen: &'a Screen, binary: &'a Path, arguments: Vec<&'a Path>) -> impl Fn() -> (f64, f64) + 'a {
    let first = screen.launch(binary, &arguments);
    let ready = final_picture(screen);
    drop(first);
    move || {
        sleep(REST / 4);
        wait_until("the last window to close", || screen.picture() != ready);
        let (started, program) = (Instant::now(), screen.launch(binary, &arguments));
        wait_until("the picture of the first start", || screen.picture() == ready);
        let took = milliseconds_since(started);
        sleep(REST);
        (took, program.mebibytes())
    }
}

fn final_picture(screen: &Screen) -> Vec<u8> {
    let (mut last, mut since) = (screen.picture(), Instant::now());
    wait_until("a still picture with text in it", || {
        let picture = screen.picture();
        if picture != last {
            (last, since) = (picture, Instant::now());
        }
        since.elapsed() > STILLNESS && last.chunks(4).collect::<HashSet<_>>().len() >= FEWEST_COLOURS
    });
    last
}

fn wait_until(wanted: &str, mut is_there: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_there() {
        assert!(started.elapsed() < PATIENCE, "gave up waiting for {wanted}");
        sleep(GLANCE);
    }
}
