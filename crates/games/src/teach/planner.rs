//! `#/teach`: choosing an activity.

use super::activity::{Activity, Ready};
use super::{code, link_to, linked_activity};
use crate::link::{CodeError, Link, LinkError, Options, Params, Route};
use crate::looks::Story;
use crate::model::{Model, Opened, Snapshot, Visit};
use crate::preferences::Preferences;

const NUMBER_FIELDS: [&str; 6] = ["cards", "disks", "bottles", "tasters", "delay", "deadline"];

#[derive(Clone, Debug)]
pub enum Action {
    TakeReady(Ready),
    Choose(Route),
    Edit {
        key: &'static str,
        value: String,
    },
    /// Starts from the position in this link, which play in the preview has led to.
    TakePosition(String),
}

pub struct Planner {
    pub route: Route,
    /// The screen's parameters and the class's options, as typed.
    pub draft: Params,
    /// The last draft that was usable.
    pub activity: Activity,
    /// Why the present draft is not.
    pub error: Option<LinkError>,
    /// The ready activity that was chosen last, even if it has been changed since.
    pub last_ready: Option<Ready>,
    /// The story of this device, which a new activity takes.
    usual_story: Option<Story>,
}

impl Model for Planner {
    type Action = Action;

    fn open(visit: &Visit) -> Opened<Self> {
        linked_activity(&visit.params).map(|activity| Planner {
            route: activity.route,
            draft: activity.options.appended_to(activity.params.clone()),
            error: None,
            last_ready: activity.as_ready(),
            usual_story: visit
                .options
                .story
                .or(Preferences::read(&visit.device).story),
            activity,
        })
    }

    fn apply(&mut self, action: Action) {
        let options = self.activity.options;
        let story = options.story.or(self.usual_story);
        match action {
            Action::TakeReady(ready) => {
                let ready = ready.activity();
                self.route = ready.route;
                self.draft = Options {
                    hints: ready.options.hints,
                    story: ready.options.story.or(story),
                    ..options
                }
                .appended_to(ready.params);
            }
            Action::Choose(route) => {
                self.route = route;
                self.draft = Options { story, ..options }.appended_to(Params::default());
            }
            Action::Edit { key, value } => {
                self.draft = std::mem::take(&mut self.draft)
                    .without(outdated_by(key))
                    .with(key, value);
            }
            Action::TakePosition(link) => {
                let (Link { params, .. }, _) = Link::parse(&link);
                self.draft = options.appended_to(
                    params.without(&["from", "seed", "named", "lang", "theme", "view"]),
                );
            }
        }
        self.error = self.take_draft().err();
    }

    fn snapshot(&self) -> Snapshot {
        let params = link_to(&self.activity);
        Snapshot {
            carried: params.clone(),
            params,
            ..Snapshot::default()
        }
    }
}

impl Planner {
    /// A number that has been rubbed out is no error in a link, but it is in a form.
    pub fn is_usable(&self) -> bool {
        let is_rubbed_out =
            |key: &&str| self.draft.as_typed(key).is_some() && self.draft.get(key).is_none();
        self.error.is_none() && !NUMBER_FIELDS.iter().any(is_rubbed_out)
    }

    fn take_draft(&mut self) -> Result<(), LinkError> {
        let (options, _) = Options::read(&self.draft);
        let activity = Activity::new(self.route, &self.draft, options)?;
        if code::write(&activity).len() > code::LONGEST {
            return Err(LinkError::NotACode(CodeError::TooLong));
        }
        self.last_ready = activity.as_ready().or(self.last_ready);
        self.activity = activity;
        Ok(())
    }
}

/// A position belongs to its board, and a day to its plan.
fn outdated_by(key: &str) -> &'static [&'static str] {
    match key {
        "cards" | "disks" | "bottles" | "opening" => &["moves", "start", "sips", "poisoned", "day"],
        "delay" | "deadline" | "plan" | "tasters" => &["day"],
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{open, problem_with, query};

    fn edit(planner: &mut Planner, key: &'static str, value: &str) {
        planner.apply(Action::Edit {
            key,
            value: value.into(),
        });
    }

    #[test]
    fn the_last_usable_activity_stands_while_the_draft_is_wrong() {
        let mut planner: Planner = open("teach?code=7WJECQ");
        edit(&mut planner, "moves", "30,7");
        assert!(matches!(planner.error, Some(LinkError::JuniperMove(_))));
        assert_eq!(query(&planner), "code=7WJECQ");
        assert!(problem_with::<Planner>("teach?code=7WJECC").is_some());
    }

    #[test]
    fn another_board_drops_the_position_and_keeps_the_lock() {
        let mut planner: Planner = open("teach");
        edit(&mut planner, "lock", "on");
        planner.apply(Action::TakeReady(Ready::Trap));
        edit(&mut planner, "cards", "20");
        assert_eq!(
            planner.activity.link().to_string(),
            "juniper?cards=20&opponent=perfect&lock=on"
        );
        assert_eq!(
            (planner.activity.as_ready(), planner.last_ready),
            (None, Some(Ready::Trap))
        );
    }

    #[test]
    fn a_position_from_the_preview_is_pinned_and_leaves_the_previews_look_behind() {
        let mut planner: Planner = open("teach");
        planner.apply(Action::Choose(Route::Hanoi));
        planner.apply(Action::TakePosition(
            "hanoi?disks=5&moves=AC,AB&lang=de&theme=dark".into(),
        ));
        assert_eq!(
            planner.activity.link().to_string(),
            "hanoi?disks=5&moves=AC,AB&from=2"
        );
    }
}
