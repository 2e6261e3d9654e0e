// Goes into a paste in place of `std::sync::OnceLock`, which came after Rust 1.65.
pub struct OnceLock<T: 'static>(std::sync::Mutex<Option<&'static T>>);

impl<T> OnceLock<T> {
    pub const fn new() -> Self {
        Self(std::sync::Mutex::new(None))
    }

    pub fn get_or_init(&self, init: impl FnOnce() -> T) -> &T {
        self.0.lock().unwrap().get_or_insert_with(|| Box::leak(Box::new(init())))
    }
}
