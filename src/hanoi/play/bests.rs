//! The player's best results, and the guess that leads to 2ⁿ − 1.

use knobel_puzzles::hanoi::total_moves;

use super::model::{Action, DISKS, Play};
use crate::screen::Shell;
use crate::view::{View, group, send, tag, when};
use crate::widgets::{Button, NumberField, on_enter, table};

impl Play {
    /// The row after the largest tower that the player has finished.
    pub fn row_to_guess(&self) -> u32 {
        DISKS
            .rev()
            .find(|&disks| self.bests.get(disks).is_some())
            .map_or(1, |disks| disks + 1)
    }
}

pub fn bests(play: &Play, shell: &Shell) -> View {
    let (text, next) = (shell.text(), play.row_to_guess());
    let words = &text.lessons;
    let shows_rule = shell.options.reveals() || play.knows_rule;
    let row = |disks: u32| {
        let best = play
            .bests
            .get(disks)
            .map_or(if disks == next { "?" } else { "–" }.into(), View::from);
        tag!(
            "tr",
            tag!("th", disks).attr("scope", "row"),
            tag!("td", best),
            shows_rule.then(|| tag!("td", total_moves(disks) as u32))
        )
    };
    let headings = [text.hanoi.disks, words.your_best, words.fewest];
    let field = NumberField {
        id: "guess",
        label: words.your_guess,
        range: 1..=9999,
        typed: &play.guess,
        is_setting: false,
    };
    let guess = tag!(
        "div.row.guess",
        field.view(text, Action::TypeGuess),
        Button::new(text.common.check, Action::Guess)
            .action("check")
            .main()
    );
    let invitation = if next > 1 {
        group!(
            tag!("p", (words.guess_the_next)(next)),
            on_enter(guess, send(Action::Guess))
        )
    } else {
        tag!("p.soft", words.fill_the_table)
    };
    group!(
        table(
            &headings[..if shows_rule { 3 } else { 2 }],
            (1..=next.max(3)).map(row)
        ),
        when(shell.options.hints, || if shows_rule {
            group!(tag!("p", words.the_rule), tag!("p.sum", "2ⁿ − 1"))
        } else {
            group!(
                invitation,
                Button::new(words.show_rule, Action::ShowRule).action("answer")
            )
        }),
    )
}
