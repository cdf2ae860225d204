//! Something that the server has only so much of, and of which no client may take all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::throttle::Owner;

pub(super) struct Shares {
    pub(super) size: usize,
    all: Arc<Semaphore>,
    /// Each lives for as long as its client holds a permit, or waits for one.
    each: Mutex<HashMap<Owner, Weak<Semaphore>>>,
}

pub(super) type Permit = [OwnedSemaphorePermit; 2];

impl Shares {
    pub(super) fn new(size: usize) -> Self {
        Self { size, all: Arc::new(Semaphore::new(size)), each: Mutex::default() }
    }

    fn own(&self, owner: &Owner) -> Arc<Semaphore> {
        let mut each = self.each.lock().unwrap_or_else(PoisonError::into_inner);
        if each.len() == each.capacity() {
            each.retain(|_, own| own.strong_count() > 0);
        }
        each.get(owner).and_then(Weak::upgrade).unwrap_or_else(|| {
            let own = Arc::new(Semaphore::new(owner.share(self.size)));
            each.insert(owner.clone(), Arc::downgrade(&own));
            own
        })
    }

    /// A client waits for its own share first, so that its queue is in nobody else's way.
    pub(super) async fn take(&self, owner: &Owner) -> Option<Permit> {
        Some([
            self.own(owner).acquire_owned().await.ok()?,
            self.all.clone().acquire_owned().await.ok()?,
        ])
    }

    pub(super) fn try_take(&self, owner: &Owner) -> Option<Permit> {
        Some([
            self.own(owner).try_acquire_owned().ok()?,
            self.all.clone().try_acquire_owned().ok()?,
        ])
    }
}
