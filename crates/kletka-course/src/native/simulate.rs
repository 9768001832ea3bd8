//! Unit 3: fill and simulate.

problems! { "simulate":
    magicsquare::MagicSquare,
    spiralfill::SpiralFill,
    ants::Ants,
    robotspiral::RobotSpiral,
    ants_by_hand::AntsByHand,
}
