//! Stopping a search that nobody is waiting for any more.
//!
//! ```
//! # use parlour_engine as parlour;
//! use parlour::{Catalog, Settings, cancel};
//!
//! let game = Catalog::standard().start("connect-four", &Settings::new())?;
//! let deadline = std::time::Instant::now() + std::time::Duration::from_secs(5);
//! let hint = cancel::when(move || std::time::Instant::now() > deadline, || game.hint());
//! assert_eq!(cancel::when(|| true, || game.hint()), None);
//! # Ok::<(), parlour::SetupError>(())
//! ```

use std::cell::RefCell;
use std::sync::Arc;

type Condition = Arc<dyn Fn() -> bool + Send + Sync>;

thread_local! {
    /// Those of each call of `when` that this thread is inside. They are not an argument, so that
    /// every game's `Strategy` can be stopped without passing one on.
    static CONDITIONS: RefCell<Vec<Condition>> = const { RefCell::new(Vec::new()) };
}

/// Does `work`, whose searches stop soon after `condition` has become true. It is asked often, and
/// once true it must stay so. A match then gives no hint, and its computer does not move.
pub fn when<T>(
    condition: impl Fn() -> bool + Send + Sync + 'static,
    work: impl FnOnce() -> T,
) -> T {
    struct Scope;
    impl Drop for Scope {
        fn drop(&mut self) {
            CONDITIONS.with_borrow_mut(Vec::pop);
        }
    }
    CONDITIONS.with_borrow_mut(|conditions| conditions.push(Arc::new(condition)));
    let _scope = Scope;
    work()
}

/// Whether to stop. A long search of your own asks this now and then, and may then give any move.
pub fn is_requested() -> bool {
    // A condition may itself run a search, so none is called while the list is borrowed.
    let each =
        (0..).map_while(|at| CONDITIONS.with_borrow(|conditions| conditions.get(at).cloned()));
    each.into_iter().any(|condition| condition())
}

/// This thread's conditions as one, for the threads that share its search.
pub(crate) fn inherited() -> impl Fn() -> bool + Send + Sync + Clone + 'static {
    let conditions = CONDITIONS.with_borrow(Vec::clone);
    move || conditions.iter().any(|condition| condition())
}
