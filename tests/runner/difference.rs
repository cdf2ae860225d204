//! How two texts are cut for the report to mark.

use parlour_spec::difference::stretches;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn stretches_hold_both_texts_whole(texts in ["[ab é\u{301}\n]{0,12}"; 2], times in 1..200usize) {
        let texts = texts.map(|text| text.repeat(if times > 190 { times } else { 1 }));
        let cut = stretches(&texts[0], &texts[1]);
        let joined = [0, 1].map(|side| cut.iter().map(|pair| &*pair[side]).collect::<String>());
        prop_assert_eq!(joined, texts);
    }
}
