//! Runs a process under limits and says how it ended.
