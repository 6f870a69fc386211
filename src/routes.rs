//! The table of screens: what each route opens, what it is called, and which settings it has.

use crate::link::{Options, Params, Route};
use crate::screen::Screen;
use crate::session::Problem;
use crate::text::Text;
use crate::widgets::Field;
use crate::{hanoi, home, juniper, poison, teach};

/// A screen, and what of its link or saved game could not be used.
pub type Opened = (Box<dyn Screen>, Option<Problem>);

impl Route {
    pub fn open(self, params: &Params, options: Options) -> Opened {
        match self {
            Route::Home => (Box::new(home::Home::default()), None),
            Route::Juniper => juniper::open_play(params, options),
            Route::Chain => juniper::open_chain(params, options),
            Route::Winners => juniper::open_winners(params, options),
            Route::Hanoi => hanoi::open_play(params, options),
            Route::Timeline => hanoi::open_timeline(params, options),
            Route::Cache => hanoi::open_cache(params, options),
            Route::Maker => hanoi::open_maker(params, options),
            Route::Poison => poison::open_simulation(params, options),
            Route::Design => poison::open_design(params, options),
            Route::Teach => teach::open_planner(params, options),
            Route::Print => teach::open_sheets(params, options),
            Route::Guide => teach::open_guide(params, options),
            Route::Privacy => teach::open_privacy(params, options),
        }
    }

    /// The screens of the same puzzle, its main one first.
    pub fn family(self) -> &'static [Route] {
        match self {
            Route::Home => &[Route::Home],
            Route::Juniper | Route::Chain | Route::Winners => {
                &[Route::Juniper, Route::Chain, Route::Winners]
            }
            Route::Hanoi | Route::Timeline | Route::Cache | Route::Maker => {
                &[Route::Hanoi, Route::Timeline, Route::Cache, Route::Maker]
            }
            Route::Poison | Route::Design => &[Route::Poison, Route::Design],
            Route::Teach | Route::Print | Route::Guide | Route::Privacy => {
                &[Route::Teach, Route::Print, Route::Guide, Route::Privacy]
            }
        }
    }

    /// Screens that `hints=off` switches off.
    pub fn is_all_answers(self) -> bool {
        matches!(self, Route::Winners | Route::Timeline | Route::Cache)
    }

    pub fn title(self, text: &Text) -> &'static str {
        match self.family()[0] {
            Route::Juniper => text.juniper.title,
            Route::Hanoi => text.hanoi.title,
            Route::Poison => text.poison.title,
            Route::Teach => text.teach.title,
            _ => "Knobel",
        }
    }

    pub fn tab(self, text: &Text) -> &'static str {
        match self {
            Route::Chain => text.chain.tab,
            Route::Winners => text.winners.tab,
            Route::Design => text.design.tab,
            Route::Timeline => text.timeline.tab,
            Route::Cache => text.cache.tab,
            Route::Maker => text.maker.tab,
            Route::Teach | Route::Print | Route::Guide | Route::Privacy => {
                text.teach.tabs[self as usize - Route::Teach as usize]
            }
            _ => text.common.play,
        }
    }

    /// The form may depend on what it holds so far.
    pub fn settings(self, text: &Text, draft: &Params) -> Vec<Field> {
        match self {
            Route::Juniper => juniper::play_settings(text, draft),
            Route::Chain => juniper::chain_settings(text),
            Route::Hanoi => hanoi::play_settings(text),
            Route::Poison => poison::simulation_settings(text, draft),
            Route::Design => poison::design_settings(text),
            _ => Vec::new(),
        }
    }
}
