//! Time and memory, measured so that other work on the machine counts for little.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use cpu_time::ThreadTime;

/// The mean microseconds of processor time that each side takes for a job. The sides take turns at all the jobs,
/// `rounds` times over, and each job counts at its quickest.
pub fn race(sides: &[&dyn Fn(usize)], jobs: usize, rounds: usize) -> Vec<f64> {
    let mut quickest = vec![vec![f64::INFINITY; jobs]; sides.len()];
    for _ in 0..rounds {
        for (side, times) in sides.iter().zip(&mut quickest) {
            for (job, time) in times.iter_mut().enumerate() {
                let began = ThreadTime::now();
                side(job);
                *time = time.min(began.elapsed().as_secs_f64() * 1e6);
            }
        }
    }
    quickest.iter().map(|times| times.iter().sum::<f64>() / jobs as f64).collect()
}

/// The last word of a line of results.
pub fn verdict(met: bool) -> &'static str {
    if met { "ok" } else { "MISSED" }
}

/// The most bytes that `work` had allocated at once.
pub fn peak_bytes(work: impl FnOnce()) -> usize {
    let before = IN_USE.load(Relaxed);
    PEAK.store(before, Relaxed);
    work();
    PEAK.load(Relaxed) - before
}

static IN_USE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

#[global_allocator]
static COUNTING: Counting = Counting;

struct Counting;

/// There is one thread, so loads and stores will do.
fn count(freed: usize, taken: usize) {
    let in_use = IN_USE.load(Relaxed) + taken - freed;
    IN_USE.store(in_use, Relaxed);
    PEAK.store(PEAK.load(Relaxed).max(in_use), Relaxed);
}

// SAFETY: every call is passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(0, layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(0, layout.size());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(layout.size(), size);
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }
}
