//! Unit 1: read a table and walk it.

problems! { "walk":
    matrixsum::MatrixSum,
    transpose::Transpose,
    mirror::Mirror,
    rotate::Rotate,
    enlarge::Enlarge,
    saddle::Saddle,
    rotate_by_hand::RotateByHand,
}
