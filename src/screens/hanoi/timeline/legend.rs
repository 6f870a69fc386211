//! How long the priests would take, against other long times.

use knobel_games::engine::named::Named;
use knobel_games::hanoi::legend::{LIFETIME, Pace, SOLAR_SYSTEM, SUN_HAS_LEFT, Span};
use knobel_games::hanoi::timeline::{Action, TimelineModel};
use yew::prelude::*;

use crate::components::{Bar, Choices, Fact, Panel, Table, offers};
use crate::hooks::ModelHandle;
use crate::i18n::t;

pub fn legend(store: &ModelHandle<TimelineModel>) -> Html {
    let text = store.text;
    let timeline = store.model();
    let (moves, pace) = (timeline.last_move(), timeline.pace);
    let seconds = moves / pace as u128;
    let tower_takes = text.duration(Span::of_moves(moves, pace));

    let row = |name: String, value: u128, label: String| {
        let full = SUN_HAS_LEFT.max(seconds);
        html! { <tr><th scope="row">{ name }</th><Bar {value} {full} {label} /></tr> }
    };
    let yardstick = |name, seconds| row(name, seconds, text.duration(Span::of_seconds(seconds)));
    let pace_name = |pace| match pace {
        Pace::One => t!(text, "timeline-speed-one"),
        Pace::Thousand => t!(text, "timeline-speed-thousand"),
        Pace::Million => t!(text, "timeline-speed-million"),
        Pace::Billion => t!(text, "timeline-speed-billion"),
    };
    let headings = vec![
        t!(text, "timeline-heading-what"),
        t!(text, "timeline-heading-how-long"),
    ];
    let this_tower = row(
        t!(text, "timeline-time-tower"),
        moves.div_ceil(pace as u128),
        tower_takes.clone(),
    );
    html! {
        <Panel heading={t!(text, "timeline-legend")}>
            <p class="soft">{ t!(text, "timeline-legend-intro") }</p>
            <Choices<Pace>
                label={t!(text, "timeline-moves-a-second")}
                offers={offers(Pace::all(), pace_name)}
                chosen={pace}
                on_choose={store.callback(Action::SetPace)}
            />
            <p>
                <b>
                    <Fact name="seconds" value={seconds.to_string()}>
                        { t!(text, "timeline-takes", disks = timeline.disks, span = &tower_takes) }
                    </Fact>
                </b>
            </p>
            <Table
                class="chart"
                {headings}
            >
                { this_tower }
                { yardstick(t!(text, "timeline-time-lifetime"), LIFETIME) }
                { yardstick(t!(text, "timeline-time-solar-system"), SOLAR_SYSTEM) }
                { yardstick(t!(text, "timeline-time-sun"), SUN_HAS_LEFT) }
            </Table>
        </Panel>
    }
}
