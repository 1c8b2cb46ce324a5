//! Renders PDF files with hayro, which shares no code with the writer.

use hayro::{RenderSettings, hayro_interpret::InterpreterSettings, hayro_syntax::Pdf};
use image::RgbaImage;

/// Every page, on white.
pub fn render(pdf: &[u8], dpi: f32) -> Vec<RgbaImage> {
    let pdf = Pdf::new(pdf.to_vec()).expect("a readable PDF");
    let settings = RenderSettings { hinting: false, ..RenderSettings::default() };
    let pages = hayro::render_pdf(&pdf, dpi / 72.0, InterpreterSettings::default(), &settings, None).unwrap();
    let picture = |page: &hayro::vello_cpu::Pixmap| {
        RgbaImage::from_raw(page.width().into(), page.height().into(), page.data_as_u8_slice().to_vec())
            .unwrap()
    };
    pages.iter().map(picture).collect()
}
