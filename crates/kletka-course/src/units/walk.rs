//! Unit 1: read a table and walk it.

problems! { "walk":
    enlarge::Enlarge,
}
