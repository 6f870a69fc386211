//! The Share dialog: a link, two snippets, a preview and a picture.

mod site;

pub use site::Site;
use yew::Callback;

use crate::app::Request;
use crate::browser::{address, host, page};
use crate::frame::Overlay;
use crate::link::{Link, Options, Params, Route};
use crate::screen::{Shell, State};
use crate::text::escaped_markup;
use crate::view::{View, group, tag, when};
use crate::widgets::{Button, choices, copyable};

/// What play adds to a link.
const PROGRESS: &[&str] = &["moves", "from", "helped", "day", "named", "sips", "at"];
/// What can be saved as a picture. The maker has none: it would show where the cache is.
const BOARDS: &str = ".stage, .map, .questions";

/// For a plain iframe, which cannot fit its height.
fn frame_height(route: Route) -> u32 {
    if route == Route::Poison { 900 } else { 720 }
}

/// Makes the moves so far the starting position, on the screens that can.
pub fn pinned(route: Route, params: Params) -> Params {
    match params.list("moves").count() {
        moves @ 1.. if matches!(route, Route::Juniper | Route::Hanoi) => params.with("from", moves),
        _ => params,
    }
}

/// The app itself in a frame, as an embed. A new link gets a new frame, which adds nothing to the history.
pub fn preview(name: &'static str, link: &Link) -> View {
    let embedded = Link {
        params: link.params.clone().with("embed", "on"),
        ..*link
    }
    .fragment();
    let key = embedded.bytes().fold(0u32, |key, byte| {
        key.wrapping_mul(31).wrapping_add(byte.into())
    });
    // Browsers refuse to frame a page in itself unless the addresses differ before the #.
    tag!("iframe.preview")
        .attr("title", name)
        .attr("src", format!("{}?preview{embedded}", address::page()))
        .key(key)
}

pub fn view(shell: &Shell, route: Route, state: &State, from_here: bool) -> View {
    let (text, beginning) = (shell.text(), state.params.clone().without(PROGRESS));
    let (words, has_progress) = (&text.sharing, beginning != state.params);
    let params = match (from_here, state.is_finished) {
        (false, _) => beginning,
        (true, true) => state.params.clone(),
        (true, false) => pinned(route, state.params.clone()),
    };
    let link = Link::new(
        route,
        params,
        Options {
            lock: false,
            embed: false,
            ..shell.options
        },
    );
    let snippets = Site::current(&shell.given_address).map(|site| {
        let (title, fragment) = (route.title(text), link.fragment());
        let framed = Link { params: link.params.clone().with("embed", "on"), ..link }.fragment();
        let iframe = format!(
            "<iframe src=\"{}\" title=\"{title}\" width=\"100%\" height=\"{}\" style=\"border:0\" loading=\"lazy\"></iframe>",
            escaped_markup(&(site.single_file() + &framed)),
            frame_height(route),
        );
        let element = format!(
            "<script src=\"{}\" defer></script>\n<knobel-puzzle link=\"{}\" title=\"{title}\">{title}</knobel-puzzle>",
            escaped_markup(&site.embed_script()),
            escaped_markup(&fragment[2..]),
        );
        group!(
            copyable(shell, "link", words.link, &format!("{}{fragment}", site.page())),
            copyable(shell, "element", words.element, &element),
            copyable(shell, "iframe", words.iframe, &iframe),
        )
    });
    let start_name = |from_here| {
        if from_here {
            words.this_position
        } else {
            words.the_beginning
        }
    };
    tag!(
        "div.prose.share",
        when(has_progress, || choices(
            words.readers_start,
            &[true, false],
            start_name,
            from_here,
            |from_here| Request::Show(Overlay::Share { from_here })
        )),
        Site::field(text, &shell.given_address),
        snippets,
        page::find(BOARDS).map(|_| Button::calling(
            words.save_picture,
            Callback::from(|()| host::save_picture(BOARDS))
        )
        .action("picture")),
        tag!("img").attr("id", "picture").attr("alt", words.picture),
        tag!("h3", words.preview),
        preview(words.preview, &link),
    )
}
