//! Finding programs that are suspiciously alike.
