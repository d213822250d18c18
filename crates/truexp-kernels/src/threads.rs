//! The threads that long calls from C and Python share their work with.

use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed};
use std::sync::atomic::{AtomicPtr, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError};

use rayon_core::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use truexp::internal::threads::{Work, in_turn, install};

use crate::environment::guarded;

/// The most threads.
pub const MOST: usize = 1024;

static COUNT: AtomicUsize = AtomicUsize::new(1);

/// How many threads there are.
pub fn count() -> usize {
    COUNT.load(Relaxed)
}

/// Uses that many threads, from 1 to [`MOST`]. If they cannot be started, nothing changes.
pub fn set_count(count: usize) -> Result<(), ThreadPoolBuildError> {
    let mut pool = Process::this().pool.lock().unwrap_or_else(PoisonError::into_inner);
    *pool = (count > 1).then(|| start(count)).transpose()?;
    COUNT.store(count, Relaxed);
    install(pool.is_some().then_some(join));
    Ok(())
}

/// The caller is one of them. A thread takes its floating-point environment from the one that starts it.
fn start(count: usize) -> Result<Arc<ThreadPool>, ThreadPoolBuildError> {
    let builder = ThreadPoolBuilder::new().num_threads(count - 1).thread_name(|_| "truexp".into());
    guarded(|_| builder.build()).map(Arc::new)
}

/// What does not survive a fork: the threads are gone, and one of them may have held the lock.
struct Process {
    id: u32,
    pool: Mutex<Option<Arc<ThreadPool>>>,
}

impl Process {
    fn this() -> &'static Self {
        static LAST: AtomicPtr<Process> = AtomicPtr::new(std::ptr::null_mut());
        loop {
            let (last, id) = (LAST.load(Acquire), std::process::id());
            // SAFETY: it is null, or was leaked below.
            if let Some(process) = unsafe { last.as_ref() }.filter(|process| process.id == id) {
                return process;
            }
            let new = Box::leak(Box::new(Self { id, pool: Mutex::new(None) }));
            _ = LAST.compare_exchange(last, new, AcqRel, Acquire);
        }
    }

    /// A child starts its own threads when it first needs them.
    fn pool(&self) -> Option<Arc<ThreadPool>> {
        let mut pool = self.pool.lock().unwrap_or_else(PoisonError::into_inner);
        if pool.is_none() && count() > 1 {
            *pool = start(count()).ok();
        }
        pool.clone()
    }
}

fn join(first: Work<'_>, second: Work<'_>) {
    if rayon_core::current_thread_index().is_some() {
        rayon_core::join(first, second);
    } else if let Some(pool) = Process::this().pool() {
        offer_second(&pool, first, second);
    } else {
        in_turn(first, second);
    }
}

/// Does the first piece, and then the second unless a worker has taken it. The caller thus never waits for a
/// worker to wake, which takes as long as a short call.
#[allow(improper_ctypes_definitions, reason = "a C function cannot unwind past the borrow")]
extern "C" fn offer_second(pool: &ThreadPool, first: Work<'_>, second: Work<'_>) {
    fn take(offer: &Mutex<Option<Work<'_>>>) {
        let mut offer = offer.lock().unwrap_or_else(PoisonError::into_inner);
        offer.take().into_iter().for_each(|work| work());
    }

    // SAFETY: work is done under the lock, so once this thread has had that, the borrow is over.
    let second = unsafe { std::mem::transmute::<Work<'_>, Work<'static>>(second) };
    let offer = Arc::new(Mutex::new(Some(second)));
    let shared = offer.clone();
    pool.spawn(move || take(&shared));
    first();
    take(&offer);
}
