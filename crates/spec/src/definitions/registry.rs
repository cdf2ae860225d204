//! Where cucumber's macros register the steps, and how cucumber is handed them.
//!
//! This is what `#[derive(World)]` writes, but for `World::collection`, which a derived world cannot
//! replace: in Gherkin a keyword is no part of a phrase, whereas cucumber-rs would find a `#[given]`
//! only after `Given`.

use std::collections::HashSet;
use std::convert::Infallible;

use cucumber::codegen::{LazyRegex, StepConstructor, WorldInventory, inventory};
use cucumber::gherkin::StepType;
use cucumber::step::{Collection, Context, Location};
use cucumber::{Step, World};
use futures::FutureExt;
use futures::future::LocalBoxFuture;
use parlour_engine::Catalog;

use super::{Definition, all, ambiguous, find};
use crate::document::Role;
use crate::world::GameWorld;

/// What a step macro submits. The macro names the fields.
#[doc(hidden)]
#[derive(Debug)]
pub struct Registered<const ROLE: u8> {
    pub loc: Location,
    pub regex: LazyRegex,
    pub func: Step<GameWorld>,
}

inventory::collect!(Registered<0>);
inventory::collect!(Registered<1>);
inventory::collect!(Registered<2>);

impl<const ROLE: u8> StepConstructor<GameWorld> for Registered<ROLE> {
    fn inner(&self) -> (Location, LazyRegex, Step<GameWorld>) {
        (self.loc, self.regex, self.func)
    }
}

impl WorldInventory for GameWorld {
    type Given = Registered<0>;
    type When = Registered<1>;
    type Then = Registered<2>;
}

impl World for GameWorld {
    type Error = Infallible;

    async fn new() -> Result<Self, Infallible> {
        Ok(Self::with_catalog(Catalog::standard()))
    }

    fn collection() -> Collection<Self> {
        collection(all())
    }
}

pub(super) fn registered() -> impl Iterator<Item = Definition> {
    fn of<T>(role: Role) -> impl Iterator<Item = Definition>
    where
        T: inventory::Collect + StepConstructor<GameWorld>,
    {
        inventory::iter::<T>.into_iter().map(move |step| Definition::new(role, step.inner()))
    }
    let (given, when) = (of::<Registered<0>>(Role::Given), of::<Registered<1>>(Role::When));
    given.chain(when).chain(of::<Registered<2>>(Role::Then))
}

/// These definitions, under every keyword.
pub(crate) fn collection<'a>(
    definitions: impl IntoIterator<Item = &'a Definition>,
) -> Collection<GameWorld> {
    // One phrase can both set up and check, and cucumber would call the pair ambiguous. So where two
    // of our phrases overlap, they must be the same to the letter.
    let mut patterns = HashSet::new();
    let distinct =
        definitions.into_iter().filter(|definition| patterns.insert(definition.pattern().as_str()));
    distinct.fold(Collection::new(), |collection, definition| {
        let (location, pattern) = (Some(definition.location), definition.pattern());
        collection
            .given(location, pattern.clone(), dispatch)
            .when(location, pattern.clone(), dispatch)
            .then(location, pattern.clone(), dispatch)
    })
}

/// Calls a step's function, then lets the world draw what it did: cucumber has no hook for that.
pub(crate) fn dispatch(world: &mut GameWorld, context: Context) -> LocalBoxFuture<'_, ()> {
    async move {
        let step = context.step;
        let keyword = match step.ty {
            StepType::Given => Role::Given,
            StepType::When => Role::When,
            StepType::Then => Role::Then,
        };
        let definition =
            find(&step.value, keyword).unwrap_or_else(|rivals| panic!("{}", ambiguous(&rivals)));
        let attached = step.table.is_some() || step.docstring.is_some();
        assert!(
            definition.written.reads_step || !attached,
            "This step takes no table or doc string."
        );
        (definition.function)(world, definition.context(step)).await;
        world.end_step();
    }
    .boxed_local()
}
