//! Brings high dynamic range down to paper. Diffuse white is 203 nits, as ITU-R BT.2408 has it.

const WHITE: f32 = 203.0;
/// Light above this share of diffuse white is squeezed into the rest.
const KNEE: f32 = 0.85;

/// From linear light in other primaries to sRGB's.
const FROM_BT2020: [[f32; 3]; 3] =
    [[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]];
const FROM_P3: [[f32; 3]; 3] = [[1.2249, -0.2249, 0.0], [-0.0421, 1.0421, 0.0], [-0.0196, -0.0786, 1.0983]];
const FROM_SRGB: [[f32; 3]; 3] = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];

pub(super) struct Hdr {
    /// For each sample: nits, or with hybrid log-gamma the scene's light from 0 to 1.
    light: Vec<f32>,
    is_hybrid: bool,
    matrix: &'static [[f32; 3]; 3],
}

impl Hdr {
    /// From the numbers of ITU-T H.273. Nothing for an ordinary curve.
    pub(super) fn new(primaries: u16, transfer: u16) -> Option<Self> {
        let curve = match transfer {
            16 => perceptual,
            18 => hybrid,
            _ => return None,
        };
        let matrix = match primaries {
            1 => &FROM_SRGB,
            11 | 12 => &FROM_P3,
            _ => &FROM_BT2020,
        };
        let light = (0..=255u8).map(|sample| curve(f32::from(sample) / 255.0)).collect();
        Some(Self { light, is_hybrid: transfer == 18, matrix })
    }

    pub(super) fn to_srgb(&self, samples: [u8; 3]) -> [u8; 3] {
        let [red, green, blue] = samples.map(|sample| self.light[usize::from(sample)]);
        // As the reference display of 1000 nits shows it.
        let nits = match self.is_hybrid {
            true => 1000.0 * (0.2627 * red + 0.678 * green + 0.0593 * blue).powf(0.2),
            false => 1.0,
        };
        let linear =
            self.matrix.map(|row| ((row[0] * red + row[1] * green + row[2] * blue) * nits / WHITE).max(0.0));
        // All three alike, so that a bright sky stays blue.
        let peak = linear.into_iter().fold(KNEE, f32::max);
        let squeezed = KNEE + (1.0 - KNEE) * (peak - KNEE) / (peak - KNEE + 1.0 - KNEE);
        linear.map(|value| {
            let value = value * squeezed / peak;
            let coded =
                if value <= 0.003_130_8 { 12.92 * value } else { 1.055 * value.powf(1.0 / 2.4) - 0.055 };
            (coded * 255.0).round() as u8
        })
    }
}

/// SMPTE ST 2084.
fn perceptual(signal: f32) -> f32 {
    let root = signal.powf(32.0 / 2523.0);
    10_000.0
        * ((root - 107.0 / 128.0).max(0.0) / (2413.0 / 128.0 - 2392.0 / 128.0 * root)).powf(8192.0 / 1305.0)
}

/// ITU-R BT.2100.
fn hybrid(signal: f32) -> f32 {
    match signal <= 0.5 {
        true => signal * signal / 3.0,
        false => (((signal - 0.559_910_7) / 0.178_832_77).exp() + 0.284_668_92) / 12.0,
    }
}
