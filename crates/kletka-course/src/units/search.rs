//! Unit 4: exhaustive search.

problems! { "search":
}
