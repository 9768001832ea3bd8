//! Gives freed memory back to the system. It is in this crate because no other may use `unsafe`.

/// glibc keeps freed memory for later use, so a process stays as large as it was at its busiest.
pub fn release_freed_memory() {
    #[cfg(target_env = "gnu")]
    // SAFETY: the call takes no pointer, locks each arena itself, and touches only free blocks.
    unsafe {
        libc::malloc_trim(0);
    }
}
