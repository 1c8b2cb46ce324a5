//! Every limit on input, in one place. docs/limits.md shows this table.

use super::{Diagnostic, Result};

/// A ceiling, well above real use, past which input is refused at once.
pub(crate) struct Limit {
    pub name: &'static str,
    pub most: u64,
    unit: &'static str,
    pub remedy: &'static str,
}

impl Limit {
    /// "120,000,000 pixels".
    pub(crate) fn amount(&self) -> String {
        let digits: Vec<char> = self.most.to_string().chars().collect();
        let groups: Vec<String> = digits.rchunks(3).rev().map(String::from_iter).collect();
        format!("{} {}", groups.join(","), self.unit)
    }

    pub(crate) fn check(&self, amount: impl TryInto<u64>) -> Result<()> {
        let Self { name, most, remedy, .. } = self;
        match amount.try_into() {
            Ok(amount) if amount <= *most => Ok(()),
            _ => Err(Diagnostic::new(format!("past the limit on {name}, which is {}", self.amount()))
                .hint(*remedy)),
        }
    }
}

macro_rules! limits {
    ($($id:ident: $name:literal, $most:literal $unit:literal, $remedy:literal;)+) => {
        $(pub(crate) const $id: Limit = Limit { name: $name, most: $most, unit: $unit, remedy: $remedy };)+
        #[cfg(test)]
        pub(crate) const ALL: &[Limit] = &[$($id),+];
    };
}

limits! {
    FILE_SIZE: "file size", 100_000_000 "bytes", "save a smaller copy of the file";
    TEXT_FILE_SIZE: "text file size", 20_000_000 "bytes", "split the file, or simplify the drawing";
    PICTURE_PIXELS: "picture pixels", 120_000_000 "pixels", "scale the picture down: 2000 pixels across is plenty";
    SVG_NESTING: "SVG nesting", 200 "levels", "ungroup the drawing, or export it as PNG";
    SVG_EXPANSION: "SVG expansion", 200_000 "elements", "simplify the drawing, or export it as PNG";
    ZIP_ENTRIES: "zip entries", 10_000 "files", "keep only the deck's pictures in it";
    ZIP_UNPACKED: "zip unpacked size", 2_000_000_000 "bytes", "unpack it, and give Rondel the folder";
    SYMBOLS: "symbols in a source", 5_000 "symbols", "keep only those that the deck needs";
    WORD_LENGTH: "word length", 200 "characters", "shorten the text: it must be read at a glance";
    ROWS: "rows", 100_000 "rows", "split the file";
    PER_CARD: "symbols a card", 256 "symbols", "ask for fewer with --per-card";
    CONFIGURATION_CARDS: "cards in a configuration", 20_000 "cards", "ask for fewer with --cards or --per-card";
    PRINTED_CARDS: "printed cards", 2_000 "cards", "ask for fewer with --cards or --per-card";
    PLACED_SYMBOLS: "symbols placed", 50_000 "symbols", "ask for fewer with --cards or --per-card";
    OUTPUT_PIXELS: "output pixels", 100_000_000 "pixels", "lower --dpi or --size";
    SPROUTS_SPOTS: "starting spots in Sprouts", 100 "spots", "start with fewer: 3 to 6 make a good game";
    LUCASTA_POINTS: "points in Lucasta", 200 "points", "start with fewer: 7 to 15 make a good game";
    BOARDS: "boards on pencil-game sheets", 2_000 "boards", "ask for fewer with --pages or --boards";
    LENGTH: "length", 2_000 "mm", "check the unit: a bare number is in mm";
}
