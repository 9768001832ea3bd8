//! Reading a list of pupils from a teacher's file.
