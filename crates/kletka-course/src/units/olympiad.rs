//! Unit 5: find the idea.

problems! { "olympiad":
    cities::Cities,
}
