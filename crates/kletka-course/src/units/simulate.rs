//! Unit 3: fill and simulate.

problems! { "simulate":
}
