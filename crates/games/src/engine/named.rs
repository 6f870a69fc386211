//! Enums whose variants have public names, in links and in the selectors of the texts.

use strum::VariantArray;

/// Derive `IntoStaticStr` and `VariantArray` to get it.
pub trait Named: Copy + PartialEq + VariantArray + Into<&'static str> + 'static {
    fn name(self) -> &'static str {
        self.into()
    }

    fn all() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied()
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|variant| variant.name() == name)
    }
}

impl<T: Copy + PartialEq + VariantArray + Into<&'static str> + 'static> Named for T {}
