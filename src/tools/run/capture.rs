//! Collects a program's output on a thread, so that the program never blocks on a full pipe.

use std::io::Read;
use std::ops::Range;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};

/// What a program has printed so far on stdout or on stderr. Beyond twice `max_bytes`, only the
/// start and the end are kept.
pub(super) struct Capture {
    printed: Arc<Mutex<Printed>>,
    max_bytes: usize,
    reader: JoinHandle<()>,
}

#[derive(Default)]
pub(super) struct Printed {
    pub bytes: Vec<u8>,
    pub dropped: Dropped,
}

/// How much of an output's middle was not kept.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Dropped {
    pub bytes: usize,
    pub lines: usize,
}

impl Capture {
    pub fn start(mut pipe: Option<impl Read + Send + 'static>, max_bytes: usize) -> Capture {
        let printed: Arc<Mutex<Printed>> = Arc::default();
        let shared = Arc::clone(&printed);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Some(Ok(count @ 1..)) = pipe.as_mut().map(|pipe| pipe.read(&mut chunk)) {
                let mut printed = shared.lock().unwrap_or_else(PoisonError::into_inner);
                if printed.bytes.len() > 2 * max_bytes {
                    printed.drop_part(max_bytes / 2..max_bytes);
                }
                printed.bytes.extend(&chunk[..count]);
            }
        });
        Capture { printed, max_bytes, reader }
    }

    pub fn printed(&self) -> MutexGuard<'_, Printed> {
        self.printed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_full(&self) -> bool {
        self.printed().bytes.len() > self.max_bytes
    }

    pub fn is_closed(&self) -> bool {
        self.reader.is_finished()
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.printed().bytes).into_owned()
    }
}

impl Printed {
    fn drop_part(&mut self, part: Range<usize>) {
        self.dropped.bytes += part.len();
        self.dropped.lines += memchr::memchr_iter(b'\n', &self.bytes[part.clone()]).count();
        self.bytes.drain(part);
    }
}
