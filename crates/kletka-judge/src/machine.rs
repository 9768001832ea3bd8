//! How much memory this machine has.

use bytesize::ByteSize;

/// The installed memory, or the container's share of it.
pub(crate) fn machine_memory() -> ByteSize {
    let system = rustix::system::sysinfo();
    let installed = (system.totalram as u64).saturating_mul(u64::from(system.mem_unit));
    let cgroup_limit = std::fs::read_to_string("/sys/fs/cgroup/memory.max");
    let cgroup_limit = cgroup_limit.ok().and_then(|text| text.trim().parse().ok());
    ByteSize::b(installed.min(cgroup_limit.unwrap_or(u64::MAX)))
}
