//! How the play screen is put together.

use knobel_puzzles::hanoi::Position;

use super::bests::bests;
use super::board::board;
use super::graph::graph;
use super::lead::lead;
use super::model::{Action, DISKS, Lesson, Note, Play};
use super::solve::solver_controls;
use super::trick::trick;
use crate::app::Request;
use crate::screen::Shell;
use crate::view::{View, group, send, tag, when};
use crate::widgets::{
    Button, Icon, PlayLayout, actions, choices, confetti, hint_button, presets, settings_panel,
};

pub fn view(play: &Play, shell: &Shell) -> View {
    let (text, position) = (shell.text(), play.session.game.position());
    let (words, disks, is_solved) = (&text.hanoi, position.disk_count(), position.is_solved());
    let hint = match play.notes.latest {
        Some(Note::Hint(_, step)) => Some(step),
        _ => None,
    };
    let one_more = Button::new(
        words.one_more_disk,
        Action::Start(Position::tower(disks + 1)),
    )
    .icon(Icon::Plus)
    .main();
    let layout = PlayLayout {
        lead: lead(shell, play),
        stage: group!(
            board(text, position, &play.hand.gesture, hint),
            when(is_solved, confetti),
            (is_solved && DISKS.contains(&(disks + 1)) && !shell.options.lock)
                .then(|| one_more.class("offer")),
        ),
        actions: actions(
            shell,
            &play.session,
            Some(hint_button(text.common.hint, Action::Hint).enabled(!is_solved)),
        ),
        extras: group!(
            when(!is_solved && shell.options.hints, || solver_controls(
                text, play
            )),
            when(!shell.options.embed, || lessons(play, shell))
        ),
        settings: settings_panel(
            shell,
            (words.summary)(disks),
            group!(
                presets(words.disks, &[3, 4, 5], disks, &|size| send(Request::Set(
                    "disks", size
                ))),
                Button::new(words.scramble, Action::Scramble)
                    .only_icon(Icon::Shuffle)
                    .action("scramble"),
            ),
        ),
    };
    tag!("main", layout.view())
}

fn lessons(play: &Play, shell: &Shell) -> View {
    let text = shell.text();
    // The trick starts from a whole tower, and must not replace a locked position.
    let tower = &play.session.game;
    let is_set = shell.options.lock && (tower.is_scrambled() || tower.history.pinned() > 0);
    let offered = &[Lesson::Graph, Lesson::Bests, Lesson::Trick]
        [..if shell.options.hints && !is_set { 3 } else { 2 }];
    let lesson = match play.lesson {
        Lesson::Graph => graph(text, &play.session.game),
        Lesson::Bests => bests(play, shell),
        Lesson::Trick => trick(text, play),
    };
    let tabs = choices(
        text.lessons.heading,
        offered,
        text.lessons.name,
        play.lesson,
        Action::Study,
    );
    tag!("div.panel.lessons", tabs.class("unnamed"), lesson)
        .class_if(play.lesson == Lesson::Graph, "fits")
}
