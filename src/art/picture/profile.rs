//! Converts a picture's own colours to sRGB.

use std::sync::Arc;

use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};

use super::{hdr::Hdr, original::Channels};

/// The way from a file's colours to sRGB. A profile that is broken or does not fit is ignored, as in a browser.
#[derive(Default)]
pub(super) enum Profile {
    #[default]
    Plain,
    Icc(Arc<Transform8BitExecutor>),
    Hdr(Hdr),
}

impl Profile {
    pub(super) fn from_icc(icc: Option<&[u8]>, channels: Channels) -> Self {
        let profile = icc.and_then(|icc| ColorProfile::new_from_slice(icc).ok());
        let codes = profile.as_ref().and_then(|profile| profile.cicp);
        let hdr = codes
            .and_then(|codes| Hdr::new(codes.color_primaries as u16, codes.transfer_characteristics as u16));
        hdr.map(Self::Hdr)
            .or_else(|| profile.map(|profile| Self::new(&profile, channels)))
            .unwrap_or_default()
    }

    /// For a file that may have both. A profile cannot describe high dynamic range, so then the codes decide.
    pub(super) fn from_either(icc: Option<&[u8]>, codes: Option<(u16, u16)>, channels: Channels) -> Self {
        match codes.map(|(primaries, transfer)| Self::from_codes(primaries, transfer, channels)) {
            Some(coded) if icc.is_none() || matches!(coded, Self::Hdr(_)) => coded,
            _ => Self::from_icc(icc, channels),
        }
    }

    /// From the numbers that ITU-T H.273 gives to primaries and transfer curves.
    fn from_codes(primaries: u16, transfer: u16, channels: Channels) -> Self {
        if let Some(hdr) = Hdr::new(primaries, transfer) {
            return Self::Hdr(hdr);
        }
        let profile = match primaries {
            9 => ColorProfile::new_bt2020(),
            11 | 12 => ColorProfile::new_display_p3(),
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
        let transform =
            profile.create_transform_8bit(layout, &srgb, Layout::Rgba, TransformOptions::default());
        transform.map_or(Self::Plain, Self::Icc)
    }

    /// The same pixels as red, green, blue and alpha.
    pub(super) fn to_srgb(&self, samples: Vec<u8>, channels: Channels) -> Vec<u8> {
        let pixels = samples.chunks_exact(channels.count());
        let mut srgb = vec![0; pixels.len() * 4];
        let converted = matches!(self, Self::Icc(profile) if profile.transform(&samples, &mut srgb).is_ok());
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
            let [red, green, blue] = match self {
                Self::Hdr(hdr) => hdr.to_srgb([plain[0], plain[1], plain[2]]),
                _ if converted => [new[0], new[1], new[2]],
                _ => [plain[0], plain[1], plain[2]],
            };
            *new = [red, green, blue, plain[3]];
        }
        srgb
    }
}
