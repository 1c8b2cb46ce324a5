//! The languages of printed text.

super::choice! {
    /// The language of names, rules and captions.
    Lang {
        English = "en" | "english" | "anglais",
        French = "fr" | "french" | "français" | "francais",
    }
}

impl Lang {
    /// Chooses between an English and a French wording.
    pub(crate) fn pick<T>(self, english: T, french: T) -> T {
        match self {
            Self::English => english,
            Self::French => french,
        }
    }
}
