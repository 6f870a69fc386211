//! Going back and forth through a feast.

mod support;

use knobel_games::engine::session::Command::{Restart, Undo};
use knobel_games::poison::comparison::tasters_needed;
use knobel_games::poison::model::{Action, PoisonModel};
use knobel_puzzles::poison::{Bottle, Cellar, Method, Plan, Taster};
use support::{Tab, device};

#[test]
fn working_backwards_is_in_the_link_and_follows_undo_and_restart() {
    let mut tab = Tab::<PoisonModel>::open(&device(), "poison?poisoned=1&view=backwards");
    let marked = tab.act([3, 6].map(|taster| Action::ToggleFall(Taster::new(taster).unwrap())));
    let mut tab = Tab::<PoisonModel>::open(&device(), marked);
    assert_eq!(tab.model().bottle_that_fits(), Bottle::new(36));
    let undone = tab.act([Action::Run(Undo)]);
    assert_eq!(
        undone,
        "poison?bottles=1000&poisoned=1&fallen=3_5&view=backwards"
    );
    assert_eq!(
        tab.act([Action::Run(Restart)]),
        "poison?bottles=1000&poisoned=1&view=backwards"
    );
}

#[test]
fn a_named_bottle_stays_found_on_an_earlier_day() {
    let mut tab = Tab::<PoisonModel>::open(&device(), "poison?seed=7&day=5&named=5");
    let earlier = tab.act([Action::GoToDay(2)]);
    assert_eq!(
        Tab::<PoisonModel>::open(&device(), earlier).model().found(),
        Bottle::new(390)
    );
}

#[test]
fn restart_hides_the_other_of_two_bottles() {
    let mut tab = Tab::<PoisonModel>::open(&device(), "poison?bottles=2");
    let found = [(); 8].map(|()| {
        tab.act([Action::Run(Restart), Action::GoToDay(5), Action::GiveUp]);
        tab.model().found().unwrap()
    });
    assert!(found.windows(2).all(|pair| pair[0] != pair[1]), "{found:?}");
}

#[test]
fn one_glass_is_guilty_and_only_once_the_bottle_is_found() {
    let guilty = |link| {
        Tab::<PoisonModel>::open(&device(), link)
            .model()
            .guilty_glass()
    };
    assert_eq!(
        guilty("poison?plan=rounds&poisoned=569&day=15")
            .unwrap()
            .bottles,
        569..=569
    );
    assert_eq!(guilty("poison?plan=rounds&seed=7&day=15"), None);
}

#[test]
fn each_plan_needs_the_fewest_tasters_with_whom_it_works() {
    for method in Method::ALL {
        for bottles in [2, 9, 100, 1000] {
            let cellar = Cellar {
                bottles,
                ..Cellar::CLASSIC
            };
            let works = |&tasters: &u32| Plan::new(method, Cellar { tasters, ..cellar }).is_ok();
            assert_eq!(
                tasters_needed(method, cellar),
                (1..=16).find(works),
                "{method:?} {bottles}"
            );
        }
    }
}
