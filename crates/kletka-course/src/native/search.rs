//! Unit 4: exhaustive search.

problems! { "search":
    crosses::Crosses,
    submatrices::Submatrices,
    queen::Queen,
    dominoes::Dominoes,
}
