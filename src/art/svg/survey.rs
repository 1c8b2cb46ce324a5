//! Looks over a finished tree: whether it draws anything, and in what colours.

use usvg::{Group, Node, Paint, Tree};

use crate::base::Colour;

pub(super) struct Survey {
    pub draws: bool,
    pub only_ink: bool,
}

impl Survey {
    pub(super) fn of(tree: &Tree, Colour([red, green, blue]): Colour) -> Self {
        let mut survey = Self { draws: false, only_ink: true };
        let is_ink = |colour: usvg::Color| colour == usvg::Color { red, green, blue };
        visit(tree.root(), false, &mut |node| match node {
            Node::Path(path) if path.is_visible() => {
                let fill = path.fill().map(|fill| (fill.paint(), fill.opacity()));
                let stroke = path.stroke().map(|stroke| (stroke.paint(), stroke.opacity()));
                for (paint, _) in fill.into_iter().chain(stroke).filter(|(_, opacity)| opacity.get() > 0.0) {
                    survey.draws = true;
                    survey.only_ink &= match paint {
                        Paint::Color(colour) => is_ink(*colour),
                        Paint::LinearGradient(gradient) => {
                            gradient.stops().iter().all(|stop| is_ink(stop.color()))
                        }
                        Paint::RadialGradient(gradient) => {
                            gradient.stops().iter().all(|stop| is_ink(stop.color()))
                        }
                        Paint::Pattern(_) => false,
                    };
                }
            }
            Node::Image(image) if image.is_visible() => survey = Self { draws: true, only_ink: false },
            Node::Group(group) => survey.draws |= !group.filters().is_empty(),
            _ => {}
        });
        survey
    }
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
