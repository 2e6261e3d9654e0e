//! A thread that empties a pipe.

use std::io::Read;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// How many bytes of output are kept. A right answer has a few hundred bytes at most.
const MAX_OUTPUT: usize = 1 << 20;

/// What a program has printed so far. Past [`MAX_OUTPUT`], the middle is dropped.
pub(super) struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    pub fn start(mut pipe: Option<impl Read + Send + 'static>) -> Capture {
        let bytes: Arc<Mutex<Vec<u8>>> = Arc::default();
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Some(Ok(count @ 1..)) = pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
                let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
                if bytes.len() > 2 * MAX_OUTPUT {
                    bytes.drain(MAX_OUTPUT / 2..MAX_OUTPUT);
                }
                bytes.extend(&chunk[..count]);
            }
        });
        Capture { bytes, reader }
    }

    pub fn bytes(&self) -> MutexGuard<'_, Vec<u8>> {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_full(&self) -> bool {
        self.bytes().len() > MAX_OUTPUT
    }

    pub fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes()).into_owned()
    }
}
