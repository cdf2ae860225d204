//! What `build.rs` too must know of a position's key.

pub(super) fn discs_in(mut key: u32) -> usize {
    let mut discs = 0;
    while key != 0 {
        // A disc takes two bits, of which the lower is 1. The zeros before it end columns.
        (key, discs) = (key >> key.trailing_zeros() >> 2, discs + 1);
    }
    discs
}
