//! `#/poison`: the four plans, day by day and side by side.

mod answer;
mod backwards;
mod calendar;
mod caption;
mod compare;
mod days;
mod feasts;
mod figure;
mod lead;
mod news;

use answer::Answer;
use backwards::Backwards;
use compare::Comparison;
use days::DayByDay;
use feasts::ManyFeasts;
pub use figure::SimulationFigure;
use knobel_games::named::Named;
use knobel_games::poison::settings::{FeastSettings, Remedy};
use knobel_games::poison::simulation::{Action, Simulation, Tool};
use knobel_puzzles::poison::{Cellar, Method};
use lead::Lead;
use yew::prelude::*;

use super::fields::FeastFields;
use crate::components::{Button, Choices, PlayLayout, offers};
use crate::frame::{
    Actions, Explore, Frame, HintButton, OtherGames, SettingsPanel, SettingsProps, StoryPreference,
};
use crate::hooks::{
    KeptHandle, PartProps, use_kept, use_link, use_story, use_text, use_timer, use_toggle_from,
};
use crate::i18n::{Text, t};

#[component]
pub fn SimulationScreen() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let kept = use_kept::<Simulation>();
    let simulation = kept.model();
    use_timer(simulation.feast_delay(), kept.sends(Action::HoldMoreFeasts));
    let settings = simulation.feast().settings();
    let method = settings.method;
    let story = use_story();
    let explore = use_toggle_from(options.reveals() || simulation.tool != Tool::DayByDay);

    let actions = html! {
        <Actions allowed={simulation.session.allowed()} on_command={kept.callback(Action::Run)}>
            <HintButton on_press={kept.sends(Action::Hint)} />
        </Actions>
    };
    let extras = html! {
        <>
            <OtherGames
                allowed={simulation.session.allowed()}
                on_command={kept.callback(Action::Run)}
            />
            if method != Method::Binary {
                <p class="soft">{ t!(text, "plans-idea", plan = method.name()) }</p>
            }
            <Answer kept={&kept} />
            if options.hints || !options.lock {
                <Explore is_open={explore.is_open} on_toggle={explore.flip}>
                    if !options.lock {
                        <div class="panel plans"><Plans kept={&kept} /></div>
                    }
                </Explore>
            }
        </>
    };
    let settings = html! { <Settings {settings} on_action={kept.dispatcher()} /> };
    let class = classes!(
        (simulation.tool != Tool::DayByDay).then_some("studies"),
        (method == Method::Rounds).then_some("rounds")
    );
    html! {
        <Frame standing={kept.standing()} help={move |text: Text| text.poison_help(story)}>
            <main {class}>
                <PlayLayout
                    edits={simulation.session.edits()}
                    lead={html! { <Lead kept={&kept} /> }}
                    {actions}
                    {extras}
                    {settings}
                >
                    <Stage kept={&kept} is_exploring={explore.is_open} />
                </PlayLayout>
            </main>
        </Frame>
    }
}

#[derive(PartialEq, Properties)]
struct StageProps {
    kept: KeptHandle<Simulation>,
    is_exploring: bool,
}

#[component]
fn Stage(StageProps { kept, is_exploring }: &StageProps) -> Html {
    let (text, options) = (use_text(), use_link().options);
    let simulation = kept.model();
    let settings = simulation.feast().settings();
    let tool = match (simulation.tool, simulation.feast().setup().plan()) {
        (Tool::DayByDay, _) => html! { <DayByDay {kept} /> },
        (Tool::Compare, _) => {
            html! { <Comparison cellar={settings.cellar} /> }
        }
        (_, Err(why)) => html! { <p class="caption">{ text.unworkable(why) }</p> },
        (Tool::ManyFeasts, Ok(_)) => html! { <ManyFeasts {kept} /> },
        (Tool::Backwards, Ok(_)) => html! { <Backwards {kept} /> },
    };
    let remedy_label = |remedy| match remedy {
        Remedy::Tasters(tasters) => t!(text, "poison-take-tasters", tasters = tasters),
        Remedy::Deadline(day) => t!(text, "poison-move-feast", day = day),
    };
    let tools = offers(Tool::all(), |tool| {
        t!(text, "plans-tool-name", tool = tool.name())
    });
    html! {
        <div class="simulation">
            if options.hints && (*is_exploring || simulation.tool != Tool::DayByDay) {
                <Choices<Tool>
                    label={t!(text, "plans-tools")}
                    class="unnamed"
                    offers={tools}
                    chosen={simulation.tool}
                    on_choose={kept.callback(Action::Use)}
                />
            }
            if let Some(remedy) = simulation.remedy() {
                <Button
                    label={remedy_label(remedy)}
                    action="mend"
                    main=true
                    on_press={kept.sends(Action::Configure(settings.mended(remedy)))}
                />
            }
            { tool }
        </div>
    }
}

#[component]
fn Plans(PartProps { kept }: &PartProps<Simulation>) -> Html {
    let text = use_text();
    html! {
        <Choices<Method>
            label={t!(text, "plans-plan")}
            offers={offers(Method::ALL, |method| text.plan_name(method))}
            chosen={kept.model().feast().setup().method()}
            on_choose={kept.callback(Action::Follow)}
        />
    }
}

#[component]
fn Settings(
    &SettingsProps {
        settings,
        ref on_action,
    }: &SettingsProps<FeastSettings, Action>,
) -> Html {
    let text = use_text();
    let Cellar {
        bottles, tasters, ..
    } = settings.cellar;
    html! {
        <SettingsPanel<FeastSettings>
            {settings}
            summary={t!(text, "poison-summary", bottles = bottles, tasters = tasters)}
            fields={html! { <><FeastFields /><StoryPreference /></> }}
            on_change={on_action.reform(Action::Configure)}
        />
    }
}
