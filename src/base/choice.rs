//! Enums that users choose from by name.

use super::{Diagnostic, problem};

/// Defines an enum with `ALL`, `name()`, `Display` and a forgiving `FromStr`.
/// Further names after `|` are accepted but never shown.
macro_rules! choice {
    ($(#[$meta:meta])* pub $enum:ident $variants:tt) => {
        $crate::base::choice! { $(#[$meta])* #[non_exhaustive] #[allow(missing_docs)] @pub $enum $variants }
    };
    ($(#[$meta:meta])* $enum:ident $variants:tt) => {
        $crate::base::choice! { $(#[$meta])* @pub(crate) $enum $variants }
    };
    ($(#[$meta:meta])* @$visibility:vis $enum:ident { $($(#[$doc:meta])* $variant:ident = $name:literal $(| $alias:literal)*),+ $(,)? }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $visibility enum $enum { $($(#[$doc])* $variant),+ }

        impl $enum {
            pub(crate) const ALL: &[Self] = &[$(Self::$variant),+];

            pub(crate) fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::base::Diagnostic;

            fn from_str(text: &str) -> $crate::base::Result<Self> {
                match text.trim().to_lowercase().as_str() {
                    $($name $(| $alias)* => Ok(Self::$variant),)+
                    _ => Err($crate::base::unknown_choice(text, Self::ALL.iter().map(|choice| choice.name()))),
                }
            }
        }
    };
}
pub(crate) use choice;

/// The name that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.trim().to_lowercase().chars().take(64).collect();
    let likeness = |name: &str| strsim::jaro_winkler(&typed, &name.to_lowercase());
    names.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)))
}

/// The error for a name that is none of `names`.
pub(crate) fn unknown_choice<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Diagnostic {
    let names: Vec<&str> = names.into_iter().collect();
    problem!("unknown-choice", typed, names)
}
