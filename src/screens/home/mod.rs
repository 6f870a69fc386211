//! `#/`: a tile for each puzzle, today's puzzle, and what a class needs.

mod offline;
mod school;
mod tile;
mod today;

use knobel_games::home::{Action, Home};
use knobel_games::learn::path::Path;
use knobel_games::link::Route;
use knobel_games::named::Named;
use offline::OfflinePanel;
use school::{CodeEntry, ForTeachers};
use tile::Tile;
use today::Today;
use yew::prelude::*;

use crate::frame::{Frame, ScreenLink};
use crate::hooks::{use_kept, use_link, use_new_day, use_text};
use crate::i18n::{Text, t};

#[component]
pub fn HomeScreen() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let kept = use_kept::<Home>();
    use_new_day(kept.model().today, kept.callback(Action::NewDay));
    html! {
        <Frame standing={kept.standing()} help={Text::about_knobel}>
            <main>
                <h2>{ t!(text, "motto") }</h2>
                <div class="tiles">
                    for path in Path::all() {
                        <Tile kept={&kept} {path} />
                    }
                </div>
                <Today kept={&kept} />
                if !options.embed {
                    <div class="tiles more">
                        <CodeEntry kept={&kept} />
                        <section class="panel">
                            <ForTeachers kept={&kept} />
                            if options.hints {
                                <ScreenLink to={Route::Cache}>
                                    { t!(text, "home-geocachers") }
                                </ScreenLink>
                            }
                        </section>
                        <OfflinePanel />
                    </div>
                }
            </main>
        </Frame>
    }
}
