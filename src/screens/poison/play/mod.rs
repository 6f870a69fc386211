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

use answer::answer;
use backwards::backwards;
use compare::Comparison;
use days::day_by_day;
use feasts::many_feasts;
use knobel_games::engine::named::Named;
use knobel_games::poison::model::{Action, PoisonModel, Tool};
use knobel_games::poison::settings::{PoisonSettings, Remedy};
use knobel_puzzles::poison::{Cellar, Method};
use lead::lead;
use yew::prelude::*;

use super::fields::PoisonFields;
use crate::components::{Button, Choices, PlayLayout, offers};
use crate::frame::{
    Actions, Explore, Frame, HintButton, OtherGames, SettingsPanel, SettingsProps, StoryPreference,
};
use crate::hooks::{
    ModelHandle, use_link, use_model, use_story, use_text, use_timer, use_toggle_from,
};
use crate::i18n::{Text, t};

pub use figure::PoisonFigure;

#[component]
pub fn PoisonScreen() -> Html {
    let (text, options) = (use_text(), use_link().options);
    let store = use_model::<PoisonModel>();
    let model = store.model();
    use_timer(model.feast_delay(), store.sends(Action::HoldMoreFeasts));
    let settings = model.game().settings();
    let method = settings.method;
    let story = use_story();
    let explore = use_toggle_from(options.reveals() || model.tool != Tool::DayByDay);

    let actions = html! {
        <Actions allowed={model.session.allowed()} on_command={store.callback(Action::Run)}>
            <HintButton on_press={store.sends(Action::Hint)} />
        </Actions>
    };
    let extras = html! {
        <>
            <OtherGames
                allowed={model.session.allowed()}
                on_command={store.callback(Action::Run)}
            />
            if method != Method::Binary {
                <p class="soft">{ t!(text, "plans-idea", plan = method.name()) }</p>
            }
            { answer(&store) }
            if options.hints || !options.lock {
                <Explore is_open={explore.is_open} on_toggle={explore.flip}>
                    if !options.lock {
                        <div class="panel plans">{ plans(&store) }</div>
                    }
                </Explore>
            }
        </>
    };
    let settings = html! { <Settings {settings} on_action={store.dispatcher()} /> };
    let class = classes!(
        (model.tool != Tool::DayByDay).then_some("studies"),
        (method == Method::Rounds).then_some("rounds")
    );
    html! {
        <Frame frame_state={store.frame_state()} help={move |text: Text| text.poison_help(story)}>
            <main {class}>
                <PlayLayout
                    edits={model.session.edits()}
                    lead={lead(&store)}
                    {actions}
                    {extras}
                    {settings}
                >
                    { stage(&store, explore.is_open) }
                </PlayLayout>
            </main>
        </Frame>
    }
}

fn stage(store: &ModelHandle<PoisonModel>, is_exploring: bool) -> Html {
    let (text, options) = (store.text, store.options);
    let model = store.model();
    let settings = model.game().settings();
    let tool = match (model.tool, model.game().setup().plan()) {
        (Tool::DayByDay, _) => day_by_day(store),
        (Tool::Compare, _) => {
            html! { <Comparison cellar={settings.cellar} /> }
        }
        (_, Err(why)) => html! { <p class="caption">{ text.unworkable(why) }</p> },
        (Tool::ManyFeasts, Ok(_)) => many_feasts(store),
        (Tool::Backwards, Ok(_)) => backwards(store),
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
            if options.hints && (is_exploring || model.tool != Tool::DayByDay) {
                <Choices<Tool>
                    label={t!(text, "plans-tools")}
                    class="unnamed"
                    offers={tools}
                    chosen={model.tool}
                    on_choose={store.callback(Action::Use)}
                />
            }
            if let Some(remedy) = model.remedy() {
                <Button
                    label={remedy_label(remedy)}
                    action="mend"
                    main=true
                    on_press={store.sends(Action::Configure(settings.mended(remedy)))}
                />
            }
            { tool }
        </div>
    }
}

fn plans(store: &ModelHandle<PoisonModel>) -> Html {
    let text = store.text;
    html! {
        <Choices<Method>
            label={t!(text, "plans-plan")}
            offers={offers(Method::ALL, |method| text.plan_name(method))}
            chosen={store.model().game().setup().method()}
            on_choose={store.callback(Action::Follow)}
        />
    }
}

#[component]
fn Settings(
    &SettingsProps {
        settings,
        ref on_action,
    }: &SettingsProps<PoisonSettings, Action>,
) -> Html {
    let text = use_text();
    let Cellar {
        bottles, tasters, ..
    } = settings.cellar;
    html! {
        <SettingsPanel<PoisonSettings>
            {settings}
            summary={t!(text, "poison-summary", bottles = bottles, tasters = tasters)}
            fields={html! { <><PoisonFields /><StoryPreference /></> }}
            on_change={on_action.reform(Action::Configure)}
        />
    }
}
