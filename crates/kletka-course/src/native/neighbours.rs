//! Unit 2: neighbours and the barrier.

problems! { "neighbours":
    perimeter::Perimeter,
    minesweeper::Minesweeper,
    life::Life,
    cows::Cows,
    perimeter_by_hand::PerimeterByHand,
    minesweeper_by_hand::MinesweeperByHand,
    life_by_hand::LifeByHand,
}
