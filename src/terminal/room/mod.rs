//! The games room, as a state machine.
