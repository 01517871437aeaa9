//! A damaged curl command is either refused, or gives a project that has no error. `PROPTEST_CASES` makes it run longer.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::{import, read};

const SEEDS: [&str; 3] = [
    include_str!("../../fuzz/seeds/bash"),
    include_str!("../../fuzz/seeds/cmd"),
    include_str!("../../fuzz/seeds/forms"),
];
const SCRAPS: &str =
    "|'|\"|\\|^|$|$'|${|$(|`|{|}|{{|}}|[|]|:|/|://|@|?|&|=|#|%|;| |\n|\r\n|\0|é|😀|\\u|\\x|-| -H | -d | -u | -F ";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_command_is_refused_or_sound(
        seed in select(&SEEDS[..]),
        edits in vec((any::<Index>(), 0..8_usize, select(SCRAPS.split('|').collect::<Vec<_>>())), 1..8),
    ) {
        let mut arguments = seed.to_owned();
        for (at, length, scrap) in edits {
            let start = arguments.floor_char_boundary(at.index(arguments.len() + 1));
            arguments.replace_range(start..arguments.floor_char_boundary(start + length), scrap);
        }
        let command = format!("curl {arguments}");
        if read(&command).is_ok() {
            prop_assert!(!import(&command).applied.added.is_empty());
        }
    }
}
