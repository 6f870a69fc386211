//! The pages of a lesson on paper.

use crate::engine::exercise::Secret;
use crate::lessons::Lesson;

/// As many boards as fit on a page.
const TASKS_A_PAGE: usize = 4;

/// The indexes of the tasks on each. A task whose words tell the answer to an earlier one begins a
/// new page, to be handed out later.
pub fn pages(lesson: &Lesson) -> Vec<Vec<usize>> {
    let secret = |index: usize| {
        let exercise = lesson.tasks[index].exercise();
        (exercise.puzzle(), exercise.secret())
    };
    let mut pages: Vec<Vec<usize>> = Vec::new();
    for index in 0..lesson.tasks.len() {
        let (puzzle, own) = secret(index);
        let is_told =
            |&earlier: &usize| own == Secret::Tells && secret(earlier) == (puzzle, Secret::Asks);
        match pages.last_mut() {
            Some(page) if page.len() < TASKS_A_PAGE && !page.iter().any(is_told) => {
                page.push(index)
            }
            _ => pages.push(vec![index]),
        }
    }
    pages
}
