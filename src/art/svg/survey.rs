//! Looks over a finished tree.

use usvg::{Group, Node, Tree};

/// Whether anything in the tree could leave ink.
pub(super) fn draws(tree: &Tree) -> bool {
    let mut draws = false;
    visit(tree.root(), false, &mut |node| {
        draws |= match node {
            Node::Path(path) if path.is_visible() => {
                let opacities =
                    [path.fill().map(usvg::Fill::opacity), path.stroke().map(usvg::Stroke::opacity)];
                opacities.into_iter().flatten().any(|opacity| opacity.get() > 0.0)
            }
            Node::Image(image) => image.is_visible(),
            Node::Group(group) => !group.filters().is_empty(),
            _ => false,
        }
    });
    draws
}

/// Calls `see` with each node that shows, and with `in_resources` also those in masks, clips and patterns.
pub(super) fn visit(group: &Group, in_resources: bool, see: &mut dyn FnMut(&Node)) {
    for node in group.children() {
        match node {
            Node::Group(group) if group.opacity().get() == 0.0 => continue,
            Node::Group(group) => visit(group, in_resources, see),
            _ => {}
        }
        see(node);
        if in_resources {
            node.subroots(|root| visit(root, true, see));
        }
    }
}
