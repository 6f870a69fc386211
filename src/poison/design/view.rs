use knobel_puzzles::poison::{Cellar, Taster, Tasters};

use super::grid::sips;
use super::{Action, Note, Workshop};
use crate::link::poison::STORIES;
use crate::link::{Params, Route};
use crate::poison::Story;
use crate::poison::tasters::face;
use crate::screen::Shell;
use crate::text::Text;
use crate::view::{View, group, tag, when};
use crate::widgets::{
    Button, PlayLayout, actions, confetti, fact, figure, hint_button, link, panel, settings_panel,
    status,
};

pub fn view(workshop: &Workshop, shell: &Shell) -> View {
    let (text, options, design, story) = (
        shell.text(),
        shell.options,
        workshop.design(),
        workshop.session.game.story,
    );
    let (words, size, confused) = (
        &text.design,
        *workshop.session.game.history.setup(),
        design.confused(),
    );
    let has_passed = workshop.notes.latest == Some(Note::Works);
    let shows_numbers = options.hints && confused == 0 && (has_passed || options.reveal);
    let preset = |(bottles, tasters): (u32, u32)| {
        Button::new(
            (words.size)(bottles, tasters),
            Action::Resize(bottles, tasters),
        )
        .pressed(size == (bottles, tasters))
        .into()
    };
    let counting = when(design.is_hopeless() && options.hints, || {
        match (
            workshop.shows_counting || options.reveal,
            workshop.has_failed,
        ) {
            (true, _) => counting(text, workshop),
            (false, has_failed) => has_failed
                .then(|| Button::new(words.can_it_work, Action::Explain).action("answer"))
                .into(),
        }
    });
    let layout = PlayLayout {
        lead: group!(
            tag!(
                "h2",
                if has_passed {
                    words.it_works
                } else {
                    words.goal
                }
            ),
            tag!("p", text.poison.telling(story).design_task),
            tag!(
                "div.row.spread",
                figure(fact("confused", confused, confused), words.confused),
                Button::new(words.test, Action::Test).action("test").main(),
            ),
            status(
                message(text, workshop),
                workshop.notes.serial,
                matches!(workshop.notes.latest, Some(Note::Clash(..)))
            ),
        ),
        stage: group!(
            sips(text, workshop, shows_numbers),
            when(has_passed, confetti)
        ),
        actions: actions(
            shell,
            &workshop.session,
            Some(hint_button(text.common.hint, Action::Hint)),
        ),
        extras: group!(when(shows_numbers, || onwards(shell, story)), counting),
        settings: settings_panel(
            shell,
            (text.poison.summary)(Cellar {
                bottles: size.0,
                tasters: size.1,
                ..Cellar::CLASSIC
            }),
            tag!("div.presets").all([(4, 2), (8, 3), (16, 4)].map(preset)),
        ),
    };
    tag!("main.design", layout.view())
}

fn message(text: &Text, workshop: &Workshop) -> String {
    let (words, design) = (&text.design, workshop.design());
    match (workshop.notes.latest, design.clash()) {
        (None, _) => words.how_to.to_owned(),
        (Some(Note::Toggled(sip)), _) => {
            (words.toggled)(sip, design.sippers(sip.bottle).contains(sip.taster))
        }
        (Some(Note::Clash(one, other)), _) => (text
            .poison
            .telling(workshop.session.game.story)
            .clash)(
            one, other, design.sippers(one).count() > 0
        ),
        (Some(Note::Works), _) => words.every_outcome_differs.to_owned(),
        (Some(Note::Hint), None) => words.try_the_test.to_owned(),
        (Some(Note::Hint), Some((one, other))) => design
            .unused_outcome()
            .map_or(words.no_outcome_left.to_owned(), |free| {
                (words.hint)(one, other, free)
            }),
        (Some(Note::Changed(change)), _) => (text.common.change_made)(change).to_owned(),
    }
}

fn onwards(shell: &Shell, story: Story) -> View {
    let words = &shell.text().design;
    let mut thousand = Params::default().with("bottles", 1000);
    thousand.set_choice("story", STORIES, story, Story::Classic);
    let way = when(shell.options.may_leave(), || {
        link("a.button.main", shell.href_with(Route::Poison, thousand)).with(words.on_to_1000)
    });
    panel(
        words.patterns_are_numbers,
        group!(tag!("p", words.numbers_explained), way),
    )
}

fn counting(text: &Text, workshop: &Workshop) -> View {
    let (blueprint, (bottles, tasters)) = (
        &workshop.session.game,
        *workshop.session.game.history.setup(),
    );
    let outcome = |fallen: Tasters| {
        let faces = Taster::up_to(tasters)
            .rev()
            .map(|taster| face(fallen.contains(taster), blueprint.story));
        tag!(
            "li",
            tag!("span")
                .all(faces)
                .named("img", (text.poison.telling(blueprint.story).fell)(fallen))
        )
    };
    let outcomes = workshop.design().outcomes();
    let argument = tag!(
        "p",
        (text.design.counting)(tasters, outcomes.len() as u32, bottles)
    );
    panel(
        text.design.it_cannot_work,
        group!(argument, tag!("ol.outcomes").all(outcomes.map(outcome))),
    )
}
