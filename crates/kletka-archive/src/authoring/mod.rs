//! Problems that teachers bring or write.
