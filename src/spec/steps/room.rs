//! Steps for the games room.

use super::Definition;

#[derive(Default)]
pub(in crate::spec) struct RoomWorld {}

pub(super) const STEPS: &[Definition] = &[];
