//! A picture with its word beneath, as one symbol.

use kurbo::{Affine, BezPath, Rect, Shape};

use super::{Art, Backdrop, Markup, markup, word};
use crate::base::Result;

// As shares of the picture's longer side.
const LARGEST_TYPE: f64 = 0.27;
const SMALLEST_TYPE: f64 = 0.17;
const WIDEST: f64 = 1.6;
const SPACE: f64 = 0.05;

/// `words` come from [`word::draw`]. Gives also the height of their type, in the units of the picture's tree, which
/// are the new art's too.
pub(crate) fn captioned(picture: &Art, words: &usvg::Tree, backdrop: Backdrop) -> Result<(Art, f64)> {
    let above = picture.to_unit.inverse().transform_rect_bbox(picture.bounds);
    let (side, letters) = (above.size().max_side(), markup::rect(words.root().abs_layer_bounding_box()));
    let em = side * (WIDEST * word::EM / letters.width()).clamp(SMALLEST_TYPE, LARGEST_TYPE);
    let place = Affine::translate((above.center().x, above.y1 + SPACE * side))
        * Affine::scale(em / word::EM)
        * Affine::translate((-letters.center().x, -letters.y0));
    let below = place.transform_rect_bbox(letters).inflate(0.2 * em, 0.14 * em);
    // No other symbol may come between the picture and its word.
    let half = 0.3 * above.width().min(below.width());
    let bridge =
        Rect::new(above.center().x - half, above.center().y, above.center().x + half, below.center().y);

    let page = above.union(below).inflate(SPACE * side, SPACE * side);
    let room: BezPath =
        below.to_rounded_rect(0.3 * em).path_elements(0.1).chain(bridge.path_elements(0.1)).collect();
    let [picture_markup, words] =
        [(&picture.tree, "p"), (words, "w")].map(|(tree, id)| Markup::new(tree, id).whole());
    let tree = markup::parse(page, &(picture_markup + &markup::moved(place, &words)))?;
    let room = Affine::translate(-page.origin().to_vec2()) * room;
    // Players go by the picture.
    let art = Art::new(tree, Some(&room), Backdrop { colour: None, ..backdrop })?;
    Ok((Art { look: picture.look.clone(), ..art }, em))
}
