//! The settings forms of the simulation and of a plan of one's own.

use knobel_games::link::Settings;
use knobel_games::looks::Story;
use knobel_games::named::Named;
use knobel_games::poison::blueprint;
use knobel_games::poison::settings::{BOTTLES, DEADLINE, DELAY, FeastSettings, PLAN, TASTERS};
use knobel_games::preferences::Preference;
use knobel_puzzles::poison::Method;
use yew::prelude::*;

use crate::components::{Choices, Warning, offers};
use crate::frame::{ChoiceSetting, NumberSetting, use_form};
use crate::hooks::{use_preferences, use_text};
use crate::i18n::t;

#[component]
pub fn FeastFields() -> Html {
    let (text, form) = (use_text(), use_form());
    let shortfall = FeastSettings::read(&form.draft)
        .ok()
        .and_then(FeastSettings::shortfall);
    html! {
        <>
            <NumberSetting parameter={BOTTLES} label={t!(text, "poison-bottles")} />
            <NumberSetting parameter={TASTERS} label={t!(text, "poison-tasters")} />
            <NumberSetting parameter={DELAY} label={t!(text, "poison-delay")} />
            <NumberSetting parameter={DEADLINE} label={t!(text, "poison-deadline")} />
            <ChoiceSetting<Method>
                parameter={PLAN}
                label={t!(text, "plans-plan")}
                name={move |method| text.plan_name(method)}
            />
            <Warning message={shortfall.map(|shortfall| text.shortfall(shortfall))} />
        </>
    }
}

#[component]
pub fn DesignFields() -> Html {
    let text = use_text();
    html! {
        <>
            <NumberSetting parameter={blueprint::BOTTLES} label={t!(text, "poison-bottles")} />
            <NumberSetting parameter={blueprint::TASTERS} label={t!(text, "poison-tasters")} />
        </>
    }
}

/// The story belongs to the device and to no game, so it changes at once.
#[component]
pub fn StoryPreference() -> Html {
    let preferences = use_preferences();
    let on_choose = preferences.on_choose.reform(Preference::Story);
    html! { <StoryChoice chosen={preferences.story} {on_choose} /> }
}

#[derive(PartialEq, Properties)]
pub struct StoryChoiceProps {
    pub chosen: Story,
    pub on_choose: Callback<Story>,
}

#[component]
pub fn StoryChoice(StoryChoiceProps { chosen, on_choose }: &StoryChoiceProps) -> Html {
    let text = use_text();
    let offers = offers(Story::all(), |story| {
        t!(text, "poison-story-name", story = story.name())
    });
    html! {
        <Choices<Story>
            label={t!(text, "poison-story-label")}
            {offers}
            chosen={*chosen}
            {on_choose}
        />
    }
}
