// Goes into a paste in place of `use std::sync::OnceLock`, which came after Rust 1.65. The private
// module keeps the name out of a user's `use proconio::*`.
use self::once_lock::OnceLock;

mod once_lock {
    pub struct OnceLock<T: 'static>(std::sync::Mutex<Option<&'static T>>);

    impl<T> OnceLock<T> {
        pub const fn new() -> Self {
            Self(std::sync::Mutex::new(None))
        }

        pub fn get_or_init(&self, init: impl FnOnce() -> T) -> &T {
            self.0.lock().unwrap().get_or_insert_with(|| Box::leak(Box::new(init())))
        }
    }
}
