//! The positions that threads are searching right now.
//!
//! The table shares only finished work. In a search this narrow, threads would follow each
//! other move for move and finish nothing sooner. So a thread defers a move that another has
//! claimed, and by the time it comes back the result is usually in the table (ABDADA).

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 1024;
/// A shallower search costs less to repeat than to share.
const LEAST_DEPTH: f32 = 0.5;

/// Hashes of claimed positions. A race or a shared slot only makes some work happen twice.
pub(super) struct Claims(Vec<AtomicU64>);

/// Holds a position until it is dropped.
pub(super) struct Claim<'a>(&'a AtomicU64);

impl Claims {
    /// One thread has nobody to tell, and gets no slots.
    pub(super) fn new(threads: usize) -> Self {
        let slots = if threads > 1 { SLOTS } else { 0 };
        Self((0..slots).map(|_| AtomicU64::new(0)).collect())
    }

    pub(super) fn is_claimed(&self, hash: u64, depth: f32) -> bool {
        self.slot(hash, depth)
            .is_some_and(|slot| slot.load(Relaxed) == hash)
    }

    pub(super) fn claim(&self, hash: u64, depth: f32) -> Option<Claim<'_>> {
        let slot = self.slot(hash, depth)?;
        slot.compare_exchange(0, hash, Relaxed, Relaxed).ok()?;
        Some(Claim(slot))
    }

    fn slot(&self, hash: u64, depth: f32) -> Option<&AtomicU64> {
        let slot = self.0.get(hash as usize % SLOTS)?;
        (depth >= LEAST_DEPTH).then_some(slot)
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_is_claimed_until_its_first_claim_ends() {
        let claims = Claims::new(2);
        let first = claims.claim(7, 5.0);
        drop(claims.claim(7, 5.0));
        assert!(claims.is_claimed(7, 5.0));
        assert!(!claims.is_claimed(7 + SLOTS as u64, 5.0));
        drop(first);
        assert!(!claims.is_claimed(7, 5.0));
    }

    #[test]
    fn a_lone_thread_and_a_shallow_search_claim_nothing() {
        assert!(Claims::new(1).claim(7, 5.0).is_none());
        assert!(Claims::new(2).claim(7, 0.0).is_none());
    }
}
