//! What a worksheet and its key are made of.

use knobel_games::engine::named::Named;
use knobel_games::teach::print::Sheet;
use yew::prelude::*;

use crate::hooks::use_text;
use crate::i18n::t;

pub struct Tasks {
    /// The puzzle's rules, in short.
    pub rules: String,
    pub tasks: Vec<Task>,
}

pub struct Task {
    pub question: String,
    /// The room to answer in.
    pub blank: Html,
    pub answer: Html,
}

#[derive(PartialEq, Properties)]
pub struct HeadingProps {
    pub title: AttrValue,
    pub sheet: Sheet,
    pub code: AttrValue,
}

#[component]
pub fn Heading(HeadingProps { title, sheet, code }: &HeadingProps) -> Html {
    let text = use_text();
    html! {
        <>
            <div class="row spread">
                <h2>{ title }{ " · " }{ t!(text, "sheets-name", sheet = sheet.name()) }</h2>
                <small>{ t!(text, "sheets-code-is", code = code.as_str()) }</small>
            </div>
            if *sheet == Sheet::Worksheet {
                <p class="name-line">{ t!(text, "sheets-name-line") }</p>
            }
        </>
    }
}

impl Task {
    pub fn drawn_on(self, sheet: Sheet) -> Html {
        html! {
            <>
                <p>{ self.question }</p>
                if sheet == Sheet::Key {
                    <div class="solution">{ self.answer }</div>
                } else {
                    { self.blank }
                }
            </>
        }
    }

    pub fn on_one_line(question: String, answer: Html) -> Task {
        Task {
            question,
            blank: html! { <div class="line" /> },
            answer,
        }
    }
}

pub fn table_row(heading: String, cells: impl IntoIterator<Item: ToString>) -> Html {
    html! {
        <tr>
            <th scope="row">{ heading }</th>
            for cell in cells {
                <td>{ cell.to_string() }</td>
            }
        </tr>
    }
}
