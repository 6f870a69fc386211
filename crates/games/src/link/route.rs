//! The screens, each named by its path in links.

use strum::{IntoStaticStr, VariantArray};

use crate::named::Named;

/// In the order of the tabs. A screen's game is stored on the device under the same name.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
pub enum Route {
    #[strum(serialize = "")]
    Home,
    #[strum(serialize = "juniper")]
    Juniper,
    #[strum(serialize = "juniper/chain")]
    Chain,
    #[strum(serialize = "juniper/winners")]
    Winners,
    #[strum(serialize = "hanoi")]
    Hanoi,
    #[strum(serialize = "hanoi/timeline")]
    Timeline,
    #[strum(serialize = "hanoi/cache")]
    Cache,
    #[strum(serialize = "hanoi/maker")]
    Maker,
    #[strum(serialize = "poison")]
    Poison,
    #[strum(serialize = "poison/design")]
    Design,
    #[strum(serialize = "juniper/learn")]
    JuniperPath,
    #[strum(serialize = "hanoi/learn")]
    HanoiPath,
    #[strum(serialize = "poison/learn")]
    PoisonPath,
    #[strum(serialize = "juniper/proof")]
    Proof,
    #[strum(serialize = "hanoi/map")]
    Map,
    #[strum(serialize = "poison/bound")]
    Bound,
    #[strum(serialize = "daily")]
    Daily,
    #[strum(serialize = "lesson")]
    Lesson,
    #[strum(serialize = "teach")]
    Teach,
    #[strum(serialize = "teach/print")]
    Print,
    #[strum(serialize = "teach/guide")]
    Guide,
    #[strum(serialize = "teach/privacy")]
    Privacy,
}

impl Route {
    pub fn area(self) -> Area {
        let first_segment = self.name().split('/').next();
        first_segment
            .and_then(Area::from_name)
            .unwrap_or(Area::Home)
    }

    /// `chain` for `juniper/chain`.
    pub fn last_word(self) -> &'static str {
        self.name().rsplit('/').next().unwrap_or_default()
    }

    /// Screens that play one exercise at a time.
    pub fn is_practice(self) -> bool {
        matches!(
            self,
            Route::JuniperPath
                | Route::HanoiPath
                | Route::PoisonPath
                | Route::Daily
                | Route::Lesson
        ) || self.is_proof()
    }

    pub fn is_proof(self) -> bool {
        matches!(self, Route::Proof | Route::Map | Route::Bound)
    }

    /// Screens that keep the rest of their puzzle behind “Explore”.
    pub fn is_free_play(self) -> bool {
        matches!(self, Route::Juniper | Route::Hanoi | Route::Poison)
    }

    /// The screens with a board, settings and undo.
    pub fn is_game(self) -> bool {
        self.is_free_play() || matches!(self, Route::Chain | Route::Design)
    }

    /// Screens that `hints=off` switches off.
    pub fn is_all_answers(self) -> bool {
        matches!(self, Route::Winners | Route::Timeline | Route::Cache) || self.is_proof()
    }
}

/// Screens that share a title, a colour and a row of tabs.
#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Area {
    Home,
    Juniper,
    Hanoi,
    Poison,
    Daily,
    Lesson,
    Teach,
}

impl Area {
    pub fn tabs(self) -> impl Iterator<Item = Route> {
        Route::all()
            .filter(move |route| route.area() == self && (route.is_proof() || !route.is_practice()))
    }
}
