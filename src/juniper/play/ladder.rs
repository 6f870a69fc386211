//! The ladder of challenges: the list, and what a rung says before and after it is won.

use knobel_puzzles::juniper::{LADDER, Rung, forced_lines};

use super::model::{Action, Play};
use super::reason::line_tables;
use crate::juniper::Match;
use crate::screen::Shell;
use crate::text::Text;
use crate::view::{View, group, send, tag, when};
use crate::widgets::{Button, Icon, dialog, panel};

pub fn list(text: &Text, play: &Play) -> View {
    let words = &text.coach;
    let item = |(index, &rung): (usize, &Rung)| {
        let is_won = play.ladder.get(index as u32 + 1).is_some();
        let tick = is_won.then(|| tag!("span.won", Icon::Tick.view(), words.rung_is_done));
        let button = tag!(
            "button.button",
            tag!("b", index as u32 + 1),
            " ",
            tag!("span", (words.rung)(rung)),
            " ",
            tick
        );
        tag!(
            "li",
            button
                .attr("data-rung", index as u32 + 1)
                .on_click(Action::Climb(index))
        )
    };
    let body = tag!(
        "div.prose",
        tag!("p", words.ladder_intro),
        tag!("ol.ladder").all(LADDER.iter().enumerate().map(item))
    );
    dialog(
        text,
        words.challenges,
        send(Action::ShowLadder(false)),
        body,
    )
}

pub fn progress(shell: &Shell, current: &Match) -> Option<View> {
    let (text, index) = (
        shell.text(),
        current.rung().filter(|_| shell.options.may_leave())?,
    );
    let words = &text.coach;
    let content = if current.is_won_by_person() {
        let next = Button::new(words.next_challenge, Action::Climb(index + 1))
            .action("next-challenge")
            .main();
        group!(
            tag!("p", words.lessons[index]),
            when(
                LADDER[index].moves.is_empty() && shell.options.hints,
                || both_branches(text, current)
            ),
            (index + 1 < LADDER.len()).then_some(next),
        )
    } else {
        tag!("p", (words.rung)(LADDER[index]))
    };
    Some(panel((words.challenge)(index + 1, LADDER.len()), content))
}

fn both_branches(text: &Text, current: &Match) -> View {
    line_tables(
        text,
        &forced_lines(
            &current.history.position_after(0),
            current.game().chain()[0],
        ),
    )
}
