//! Misère game trees in Conway's reduced form: equal trees can stand for each other in any sum.

use rustc_hash::FxHashMap;

pub(super) type Tree = u32;

/// The game that is over.
pub(super) const ZERO: Tree = 0;
/// The game of exactly one move. Two of them cancel, even in misère play.
pub(super) const ONE: Tree = 1;

struct Node {
    /// In rising order.
    options: Vec<Tree>,
    mover_wins: bool,
    height: u16,
}

pub(super) struct Trees {
    nodes: Vec<Node>,
    by_options: FxHashMap<Vec<Tree>, Tree>,
    sums: FxHashMap<(Tree, Tree), Tree>,
    branches: usize,
}

impl Trees {
    pub(super) fn new() -> Self {
        let mut trees = Self {
            nodes: Vec::new(),
            by_options: FxHashMap::default(),
            sums: FxHashMap::default(),
            branches: 0,
        };
        trees.with_options(Vec::new());
        trees.with_options(vec![ZERO]);
        trees
    }

    pub(super) fn options(&self, tree: Tree) -> &[Tree] {
        &self.nodes[tree as usize].options
    }

    /// The most moves that the tree can last.
    pub(super) fn height(&self, tree: Tree) -> u16 {
        self.nodes[tree as usize].height
    }

    pub(super) fn with_options(&mut self, mut options: Vec<Tree>) -> Tree {
        options.sort_unstable();
        options.dedup();
        if let Some(&tree) = self.by_options.get(&options) {
            return tree;
        }
        let mover_wins =
            options.is_empty() || options.iter().any(|&option| !self.nodes[option as usize].mover_wins);
        let tree = self.simpler(&options, mover_wins).unwrap_or_else(|| {
            let height = options.iter().map(|&option| self.height(option) + 1).max().unwrap_or(0);
            self.nodes.push(Node { options: options.clone(), mover_wins, height });
            self.nodes.len() as Tree - 1
        });
        self.branches += options.len();
        self.by_options.insert(options, tree);
        tree
    }

    /// A tree with only some of these options, to which each of the others can be taken back.
    fn simpler(&self, options: &[Tree], mover_wins: bool) -> Option<Tree> {
        let has = |options: &[Tree], tree: &Tree| options.binary_search(tree).is_ok();
        // The newest option is younger than any such tree, so it is one of those taken back.
        self.options(*options.last()?).iter().copied().find(|candidate| {
            let kept = self.options(*candidate);
            (*candidate != ZERO || mover_wins)
                && kept.iter().all(|option| has(options, option))
                && options.iter().all(|option| has(kept, option) || has(self.options(*option), candidate))
        })
    }

    pub(super) fn add(&mut self, first: Tree, second: Tree) -> Tree {
        let (first, second) = (first.min(second), first.max(second));
        if first == ZERO {
            return second;
        }
        if let Some(&sum) = self.sums.get(&(first, second)) {
            return sum;
        }
        let mut options = Vec::new();
        for (moved, other) in [(first, second), (second, first)] {
            for option in self.options(moved).to_vec() {
                options.push(self.add(option, other));
            }
        }
        let sum = self.with_options(options);
        self.sums.insert((first, second), sum);
        sum
    }

    pub(super) fn memory(&self) -> usize {
        128 * self.by_options.len() + 24 * self.sums.len() + 2 * self.branches * size_of::<Tree>()
    }
}
