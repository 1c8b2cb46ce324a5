//! A theme's symbols with their names, on pages.

use kurbo::{Rect, Size};

use super::{Design, Entry, Page};
use crate::scene::Frame;

const LEAST_TILE: f64 = 20.0;

pub(crate) fn contact_sheet(design: &Design, heading: &str, entries: &[Entry], paper: Page) -> Vec<Frame> {
    let body = paper.body();
    let [columns, rows] = [body.width(), body.height()].map(|side| ((side / LEAST_TILE) as usize).max(1));
    let tile = Size::new(body.width() / columns as f64, body.height() / rows as f64).max(Size::new(5.0, 5.0));
    let count = entries.len().div_ceil(columns * rows);
    let page = |(index, entries): (usize, &[Entry])| {
        let mut page = paper.page(design, heading, index, count);
        for (place, entry) in entries.iter().enumerate() {
            let step = ((place % columns) as f64 * tile.width, (place / columns) as f64 * tile.height);
            page.items.extend(entry.tile(design, Rect::from_origin_size(body.origin() + step, tile)));
        }
        page
    };
    entries.chunks(columns * rows).enumerate().map(page).collect()
}
