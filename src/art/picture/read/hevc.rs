//! Finds the colour coding in an HEVC sequence parameter set (ITU-T H.265, 7.3.2.2 and E.2.1).

use heic_rs::{MatrixCoefficients, Nclx, Range, props::hvcc::NAL_SPS};

/// The range, matrix and primaries that this unit states, if it is a sequence parameter set that does.
pub(super) fn colour_coding(unit: &[u8]) -> Option<Nclx> {
    if unit.first()? >> 1 != NAL_SPS {
        return None;
    }
    let is_escape = |index: usize| index >= 2 && unit[index - 2..=index] == [0, 0, 3];
    let bytes = (2..unit.len()).filter(|&index| !is_escape(index)).map(|index| unit[index]).collect();
    let bits = &mut Bits { bytes, position: 0 };
    skip_to_usability(bits)?;
    bits.flag()?.then_some(())?;
    if bits.flag()? && bits.take(8)? == 255 {
        bits.skip(32); // a pixel's aspect ratio
    }
    if bits.flag()? {
        bits.skip(1); // overscan
    }
    bits.flag()?.then_some(())?;
    bits.skip(3); // the video format
    let range = if bits.flag()? { Range::Full } else { Range::Limited };
    let codes = if bits.flag()? { [bits.take(8)?, bits.take(8)?, bits.take(8)?] } else { [2; 3] };
    let [primaries, transfer, matrix_code] = codes.map(|code| code as u16);
    Some(Nclx { primaries, transfer, matrix: MatrixCoefficients::from_code(matrix_code), matrix_code, range })
}

fn skip_to_usability(bits: &mut Bits) -> Option<()> {
    bits.skip(4);
    let layers = bits.take(3)?;
    bits.skip(1 + 96); // the profile, tier and level
    if layers > 0 {
        let mut length = 0;
        for _ in 0..layers {
            length += 88 * bits.take(1)? + 8 * bits.take(1)?;
        }
        bits.skip(2 * (8 - layers) + length);
    }
    bits.skip_numbers(1)?;
    if bits.number()? == 3 {
        bits.skip(1); // separate colour planes
    }
    bits.skip_numbers(2)?; // the size
    if bits.flag()? {
        bits.skip_numbers(4)?; // the window
    }
    bits.skip_numbers(2)?; // the bit depths
    let order_bits = bits.number()?.checked_add(4)?;
    let buffers = if bits.flag()? { layers + 1 } else { 1 };
    bits.skip_numbers(3 * buffers + 6)?; // buffering and block sizes
    if bits.flag()? && bits.flag()? {
        skip_scaling_lists(bits)?;
    }
    bits.skip(2);
    if bits.flag()? {
        bits.skip(8); // uncoded blocks
        bits.skip_numbers(2)?;
        bits.skip(1);
    }
    skip_reference_sets(bits)?;
    if bits.flag()? {
        let long_term_pictures = bits.number()?;
        bits.skip(long_term_pictures.checked_mul(order_bits.checked_add(1)?)?);
    }
    bits.skip(2);
    Some(())
}

fn skip_scaling_lists(bits: &mut Bits) -> Option<()> {
    for (lists, entries) in [(6, 16), (6, 64), (6, 65), (2, 65)] {
        for _ in 0..lists {
            let count = if bits.flag()? { entries } else { 1 };
            bits.skip_numbers(count)?;
        }
    }
    Some(())
}

fn skip_reference_sets(bits: &mut Bits) -> Option<()> {
    let mut pictures = 0;
    for set in 0..bits.number()? {
        if set > 0 && bits.flag()? {
            bits.skip(1);
            bits.skip_numbers(1)?;
            for _ in 0..=std::mem::take(&mut pictures) {
                pictures += u32::from(bits.flag()? || bits.flag()?);
            }
        } else {
            pictures = bits.number()?.checked_add(bits.number()?)?;
            for _ in 0..pictures {
                bits.skip_numbers(1)?;
                bits.skip(1);
            }
        }
    }
    Some(())
}

struct Bits {
    bytes: Vec<u8>,
    position: usize,
}

impl Bits {
    fn flag(&mut self) -> Option<bool> {
        let bit = self.bytes.get(self.position / 8)? >> (7 - self.position % 8) & 1;
        self.position += 1;
        Some(bit == 1)
    }

    fn take(&mut self, count: u32) -> Option<u32> {
        (0..count).try_fold(0, |value, _| Some(value << 1 | u32::from(self.flag()?)))
    }

    fn skip(&mut self, count: u32) {
        self.position = self.position.saturating_add(count as usize);
    }

    /// An exponential Golomb code.
    fn number(&mut self) -> Option<u32> {
        let zeros = (0..32).find(|_| self.flag() == Some(true))?;
        Some((1 << zeros) - 1 + self.take(zeros)?)
    }

    fn skip_numbers(&mut self, count: u32) -> Option<()> {
        (0..count).try_for_each(|_| self.number().map(drop))
    }
}
