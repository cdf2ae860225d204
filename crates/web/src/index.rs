//! The open matches by id and by player, and how much of the quotas they use.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use super::match_state::{Holder, MatchState};
use super::open_matches::LiveMatch;
use super::quota::Usage;
use super::throttle::Owner;

#[derive(Default)]
pub(super) struct Index {
    pub(super) all: HashMap<String, Arc<LiveMatch>>,
    /// Each person with the id of each of their matches.
    seated: BTreeSet<(Holder, String)>,
    usage: Usage,
    usage_by: HashMap<Owner, Usage>,
}

fn people(id: &str, state: &MatchState) -> impl Iterator<Item = (Holder, String)> {
    let people = state.holders().filter(|holder| holder.is_person());
    people.map(|holder| (holder.clone(), id.to_owned()))
}

impl Index {
    /// The matches that `who` plays in or set the word of.
    pub(super) fn of(&self, who: &Holder) -> Vec<Arc<LiveMatch>> {
        let own = self.seated.range((who.clone(), String::new())..);
        let own = own.take_while(|(holder, _)| holder == who);
        own.filter_map(|(_, id)| self.all.get(id).cloned()).collect()
    }

    /// What the server and the match's owner would hold with it.
    pub(super) fn usage_with(&self, state: &MatchState) -> [Usage; 2] {
        let own = self.usage_by.get(&state.metadata.owner).copied().unwrap_or_default();
        [self.usage, own].map(|usage| usage + Usage::of(state))
    }

    pub(super) fn add(&mut self, live: Arc<LiveMatch>) {
        self.enter(&live.id, &live.state());
        self.all.insert(live.id.clone(), live);
    }

    pub(super) fn remove(&mut self, live: &LiveMatch) {
        if self.all.remove(&live.id).is_some() {
            self.strike(&live.id, &live.state());
        }
    }

    /// For a match whose seats or lists have changed since `before`.
    pub(super) fn renew(&mut self, live: &LiveMatch, before: &MatchState) {
        self.strike(&live.id, before);
        self.enter(&live.id, &live.state());
    }

    fn enter(&mut self, id: &str, state: &MatchState) {
        let [all, own] = self.usage_with(state);
        self.usage = all;
        self.usage_by.insert(state.metadata.owner.clone(), own);
        self.seated.extend(people(id, state));
    }

    fn strike(&mut self, id: &str, state: &MatchState) {
        for person in people(id, state) {
            self.seated.remove(&person);
        }
        self.usage = self.usage - Usage::of(state);
        if let Some((owner, own)) = self.usage_by.remove_entry(&state.metadata.owner) {
            let left = Some((owner, own - Usage::of(state)));
            self.usage_by.extend(left.filter(|(_, usage)| *usage != Usage::default()));
        }
    }
}
