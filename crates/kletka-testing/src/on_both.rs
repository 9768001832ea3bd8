//! Tests that run on SQLite and on PostgreSQL.

/// Runs each of these functions of a `Database` as two tests.
#[macro_export]
macro_rules! on_both {
    ($($test:ident),* $(,)?) => {$(
        mod $test {
            use $crate::Database;

            #[test]
            fn sqlite() {
                super::$test(&Database::sqlite());
            }

            #[test]
            fn postgres() {
                super::$test(&Database::postgres());
            }
        }
    )*};
}
