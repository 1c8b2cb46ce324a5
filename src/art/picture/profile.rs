//! Converts a picture's own colours to sRGB.

use std::sync::Arc;

use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};

use super::original::Channels;

/// The way from a file's colours to sRGB. A profile that is broken or does not fit is ignored, as in a browser.
#[derive(Default)]
pub(super) struct Profile(Option<Arc<Transform8BitExecutor>>);

impl Profile {
    pub(super) fn from_icc(icc: Option<&[u8]>, channels: Channels) -> Self {
        let profile = icc.and_then(|icc| ColorProfile::new_from_slice(icc).ok());
        profile.map(|profile| Self::new(&profile, channels)).unwrap_or_default()
    }

    /// From the numbers that ITU-T H.273 gives to primaries and transfer curves.
    pub(super) fn from_codes(primaries: u16, transfer: u16, channels: Channels) -> Self {
        let profile = match (primaries, transfer) {
            (9, 16) => ColorProfile::new_bt2020_pq(),
            (12, 16) => ColorProfile::new_display_p3_pq(),
            // Hybrid log-gamma is made to look right when it is taken for an ordinary curve.
            (9, _) => ColorProfile::new_bt2020(),
            (11 | 12, _) => ColorProfile::new_display_p3(),
            _ => return Self::default(),
        };
        Self::new(&profile, channels)
    }

    fn new(profile: &ColorProfile, channels: Channels) -> Self {
        let layout = match (profile.color_space, channels) {
            (DataColorSpace::Rgb, Channels::Rgb) => Layout::Rgb,
            (DataColorSpace::Rgb, Channels::Rgba) | (DataColorSpace::Cmyk, Channels::Cmyk) => Layout::Rgba,
            (DataColorSpace::Gray, Channels::Grey) => Layout::Gray,
            (DataColorSpace::Gray, Channels::GreyAlpha) => Layout::GrayAlpha,
            _ => return Self::default(),
        };
        let srgb = ColorProfile::new_srgb();
        Self(profile.create_transform_8bit(layout, &srgb, Layout::Rgba, TransformOptions::default()).ok())
    }

    /// The same pixels as red, green, blue and alpha.
    pub(super) fn to_srgb(&self, samples: Vec<u8>, channels: Channels) -> Vec<u8> {
        let pixels = samples.chunks_exact(channels.count());
        let mut srgb = vec![0; pixels.len() * 4];
        let converted = self.0.as_ref().is_some_and(|profile| profile.transform(&samples, &mut srgb).is_ok());
        for (new, old) in srgb.as_chunks_mut::<4>().0.iter_mut().zip(pixels) {
            let plain = match channels {
                Channels::Grey => [old[0], old[0], old[0], 255],
                Channels::GreyAlpha => [old[0], old[0], old[0], old[1]],
                Channels::Rgb => [old[0], old[1], old[2], 255],
                Channels::Rgba => [old[0], old[1], old[2], old[3]],
                Channels::Cmyk => {
                    let light = |ink: u8| (u16::from(255 - ink) * u16::from(255 - old[3]) / 255) as u8;
                    [light(old[0]), light(old[1]), light(old[2]), 255]
                }
            };
            *new = if converted { [new[0], new[1], new[2], plain[3]] } else { plain };
        }
        srgb
    }
}
