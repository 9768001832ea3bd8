//! Unit 5: find the idea.

problems! { "olympiad":
    cities::Cities,
    island::Island,
    annihilation::Annihilation,
    flags::Flags,
    flags_by_hand::FlagsByHand,
}
