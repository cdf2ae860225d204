//! The full-screen face of the games room.
