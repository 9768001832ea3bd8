//! Unit 2: neighbours and the barrier.

problems! { "neighbours":
    perimeter::Perimeter,
}
