//! The task, the counts, and what just happened.

use knobel_games::engine::link::Options;
use knobel_games::engine::view_data::DiskEvent;
use knobel_games::hanoi::game::HanoiGame;
use knobel_games::hanoi::model::{HanoiModel, Note};
use knobel_puzzles::hanoi::fewest_moves;
use yew::prelude::*;

use crate::components::{Fact, Figure, Status};
use crate::hooks::ModelHandle;
use crate::i18n::{Text, plural_of, t};

pub fn lead(store: &ModelHandle<HanoiModel>) -> Html {
    let (text, options) = (store.text, store.options);
    let play = store.model();
    let tower = play.tower();
    let made = tower.moves_made() as u32;
    let is_solved = tower.position().is_solved();
    let is_refusal = matches!(
        play.notes.latest,
        Some(Note::Refused(_) | Note::Handled(DiskEvent::Covered(_) | DiskEvent::EmptyPeg(_)))
    );
    html! {
        <>
            <h2>
                if is_solved {
                    <Fact name="solved" value="true">{ t!(text, "hanoi-solved") }</Fact>
                } else {
                    { t!(text, "hanoi-goal") }
                }
            </h2>
            <div class="figures">
                <Figure
                    fact="moves-made"
                    number={made}
                    caption={t!(text, "hanoi-moves-made", count = made)}
                />
                if let Some(best) = play.best().filter(|_| is_solved) {
                    <Figure fact="best" number={best} caption={t!(text, "hanoi-your-best")} />
                }
                if options.reveals() {
                    <Figure
                        fact="moves-left"
                        number={fewest_moves(tower.position()) as u32}
                        caption={t!(text, "hanoi-still-needed")}
                    />
                }
                if options.hints && !is_solved && (options.reveal || tower.is_scrambled()) {
                    <Figure
                        number={play.fewest_possible as u32}
                        caption={t!(text, "hanoi-fewest-possible")}
                    />
                }
            </div>
            <Status
                message={message(text, &play, options)}
                serial={play.notes.serial}
                {is_refusal}
            />
        </>
    }
}

fn message(text: Text, play: &HanoiModel, options: Options) -> String {
    let tower = play.tower();
    match play.notes.latest {
        Some(Note::Handled(event)) if !matches!(event, DiskEvent::PutBack(_)) => {
            text.disk_handled(event)
        }
        Some(Note::Refused(why)) => text.illegal_disk_move(why),
        _ if tower.position().is_solved() => [
            text.credit(play.session.credit()),
            finish(text, tower, play.fewest_possible, options),
        ]
        .join(" "),
        Some(Note::Handled(event)) => text.disk_handled(event),
        Some(Note::Moved(disk, step)) => text.disk_moved(disk, step),
        Some(Note::Hint(disk, step)) => text.disk_hint(disk, step, fewest_moves(tower.position())),
        Some(Note::Scrambled) => t!(text, "hanoi-scrambled"),
        Some(Note::Solving) => t!(text, "hanoi-solving"),
        Some(Note::Changed(change)) => {
            let moves = tower.moves_made();
            let now = t!(
                text,
                "hanoi-now-at",
                moves = moves,
                count = plural_of(moves)
            );
            [text.change_made(change), now].join(" ")
        }
        None => t!(text, "hanoi-how-to-move"),
    }
}

fn finish(text: Text, tower: &HanoiGame, fewest: u128, options: Options) -> String {
    let moves = tower.moves_made();
    let count = plural_of(moves);
    if !options.hints {
        t!(text, "hanoi-done-in", moves = moves, count = count)
    } else if moves == fewest {
        t!(text, "hanoi-finish-shortest", moves = moves, count = count)
    } else {
        t!(
            text,
            "hanoi-finish-longer",
            moves = moves,
            count = count,
            fewest = fewest
        )
    }
}
