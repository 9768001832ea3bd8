//! The school's data under the commands that delete, restore and upgrade it.

mod leavers;
mod upgrades;
