//! What a worksheet and its key are made of.

use yew::prelude::*;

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

impl Task {
    pub fn on_one_line(question: String, answer: Html) -> Task {
        Task {
            question,
            blank: html! { <div class="line" /> },
            answer,
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct TableRowProps {
    pub heading: AttrValue,
    pub cells: Vec<String>,
}

#[component]
pub fn TableRow(TableRowProps { heading, cells }: &TableRowProps) -> Html {
    html! {
        <tr>
            <th scope="row">{ heading }</th>
            for cell in cells {
                <td>{ cell }</td>
            }
        </tr>
    }
}
