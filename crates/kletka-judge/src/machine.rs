//! What this machine has to offer.

use bytesize::ByteSize;

/// The installed memory, or the container's share of it.
pub(crate) fn machine_memory() -> ByteSize {
    let system = rustix::system::sysinfo();
    let installed = (system.totalram as u64).saturating_mul(u64::from(system.mem_unit));
    let share = std::fs::read_to_string("/sys/fs/cgroup/memory.max");
    let share = share.ok().and_then(|text| text.trim().parse().ok());
    ByteSize::b(installed.min(share.unwrap_or(u64::MAX)))
}
