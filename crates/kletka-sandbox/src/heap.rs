//! Gives freed memory back to the system. It is in this crate because no other may use `unsafe`.

/// glibc keeps freed memory for later use, so a process stays as large as it was at its busiest.
pub fn release_freed_memory() {
    #[cfg(target_env = "gnu")]
    // SAFETY: the call takes no pointer, locks each arena itself, and touches only free blocks.
    unsafe {
        libc::malloc_trim(0);
    }
}

/// For a process that runs for long; call it before starting any thread. By default glibc has eight
/// heaps for each core, and each may keep tens of megabytes that [`release_freed_memory`] misses.
pub fn keep_heaps_small() {
    #[cfg(target_env = "gnu")]
    {
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as i32);
        for (setting, value) in [
            (libc::M_ARENA_MAX, cores),
            (libc::M_MMAP_THRESHOLD, 4 << 20),
            (libc::M_TRIM_THRESHOLD, 8 << 20),
        ] {
            // SAFETY: the call takes no pointer, and changes only how later blocks are placed.
            unsafe { libc::mallopt(setting, value) };
        }
    }
}
