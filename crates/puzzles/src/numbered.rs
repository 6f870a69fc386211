/// Declares a type for things that are counted from 1, so that a card cannot be mistaken for a
/// count.
macro_rules! numbered {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub(crate) u32);

        impl $name {
            /// `None` for 0.
            pub const fn new(number: u32) -> Option<Self> {
                if number > 0 { Some(Self(number)) } else { None }
            }

            /// Numbers 1 to `count`.
            pub fn up_to(count: u32) -> impl DoubleEndedIterator<Item = Self> {
                (1..=count).map(Self)
            }

            pub fn number(self) -> u32 {
                self.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

pub(crate) use numbered;
