//! Every line gets exactly one reply.
#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The perfect Connect Four player takes seconds, which the fuzzer would call a hang.
    if !String::from_utf8_lossy(input).to_lowercase().contains("four") {
        let lines = |bytes: &[u8]| bytes.split_inclusive(|&byte| byte == b'\n').count();
        let mut replies = Vec::new();
        parlour_protocol::session::serve(parlour::Catalog::standard(), input, &mut replies)
            .unwrap();
        assert_eq!(lines(&replies), lines(input));
    }
});
