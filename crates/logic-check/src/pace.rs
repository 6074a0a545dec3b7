//! Slices of work. A stage awaits [`Pace::spend`], which now and then hands control back to the caller, who reads
//! the clock and decides whether to go on. Nothing ever waits for anything else.

use std::future::poll_fn;
use std::task::{Context, Poll};

/// About a millisecond of work, where solving one goal is 1.
const SLICE: usize = 10_000;

/// The check has used all of its memory, so there is no verdict.
#[derive(Debug)]
pub struct OutOfMemory;

#[derive(Default)]
pub(super) struct Pace {
    work: usize,
}

impl Pace {
    pub async fn spend(&mut self, work: usize) {
        self.work += work;
        if self.work >= SLICE {
            self.work = 0;
            pause().await;
        }
    }
}

async fn pause() {
    let mut has_paused = false;
    let wait_once = |_: &mut Context<'_>| {
        if has_paused {
            return Poll::Ready(());
        }
        has_paused = true;
        Poll::Pending
    };
    poll_fn(wait_once).await;
}
