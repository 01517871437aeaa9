//! Which row of one list is which row of another.

use std::collections::HashMap;
use std::hash::Hash;

/// Each row is in one pair at most.
pub struct Pairs {
    right_of: Vec<Option<usize>>,
    left_of: Vec<Option<usize>>,
}

impl Pairs {
    pub fn new(left: usize, right: usize) -> Self {
        Self { right_of: vec![None; left], left_of: vec![None; right] }
    }

    /// Pairs the rows that are still single and have the same key. Namesakes are paired in their order.
    pub fn by<Key: Hash + Eq>(&mut self, left: impl Fn(usize) -> Option<Key>, right: impl Fn(usize) -> Option<Key>) {
        let mut free = HashMap::<_, Vec<_>>::new();
        for (key, at) in self.single_right().into_iter().rev().filter_map(|at| Some((right(at)?, at))) {
            free.entry(key).or_default().push(at);
        }
        for at in self.single_left() {
            if let Some(other) = left(at).and_then(|key| free.get_mut(&key)?.pop()) {
                (self.right_of[at], self.left_of[other]) = (Some(other), Some(at));
            }
        }
    }

    pub fn right_of(&self, left: usize) -> Option<usize> {
        self.right_of[left]
    }

    pub fn left_of(&self, right: usize) -> Option<usize> {
        self.left_of[right]
    }

    pub fn single_left(&self) -> Vec<usize> {
        singles(&self.right_of)
    }

    pub fn single_right(&self) -> Vec<usize> {
        singles(&self.left_of)
    }
}

fn singles(partners: &[Option<usize>]) -> Vec<usize> {
    (0..partners.len()).filter(|at| partners[*at].is_none()).collect()
}
