use std::any::Any;

use yew::Callback;

use super::Icon;
use crate::browser::{address, page};
use crate::view::{On, View, send, tag};

/// Every ordinary button, built in one place.
pub struct Button(Box<Parts>);

struct Parts {
    element: View,
    label: String,
    icon: Option<Icon>,
    shows_label: bool,
    /// `None` while it is disabled.
    on_press: Option<Callback<()>>,
}

impl Button {
    #[inline(never)]
    pub fn new(label: impl AsRef<str>, action: impl Any + Clone) -> Self {
        Self::calling(label.as_ref(), send(action))
    }

    pub fn calling(label: &str, on_press: Callback<()>) -> Self {
        let element = tag!("button.button").attr("type", "button");
        Self(Box::new(Parts {
            element,
            label: label.to_owned(),
            icon: None,
            shows_label: true,
            on_press: Some(on_press),
        }))
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.element = self.0.element.class(class);
        self
    }

    /// The one to press next.
    pub fn main(self) -> Self {
        self.class("main")
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.0.icon = Some(icon);
        self
    }

    /// The label is then for screen readers and the tooltip.
    pub fn only_icon(mut self, icon: Icon) -> Self {
        self.0.shows_label = false;
        self.icon(icon).class("square")
    }

    /// The public `data-action` hook.
    pub fn action(mut self, action: &'static str) -> Self {
        self.0.element = self.0.element.attr("data-action", action);
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.0.on_press.take_if(|_| !enabled);
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.element = self.0.element.attr("aria-pressed", pressed);
        self
    }
}

impl From<Button> for View {
    fn from(button: Button) -> View {
        let Parts {
            element,
            label,
            icon,
            shows_label,
            on_press,
        } = *button.0;
        let element = match on_press {
            Some(on_press) => element.on_emit(On::onclick, on_press),
            // Not `disabled`: a button that runs out while it has the focus would drop it.
            None => element.attr("aria-disabled", true),
        };
        let element = element.with(icon.map(Icon::view));
        if shows_label {
            element.with(tag!("span", label))
        } else {
            element
                .attr("aria-label", label.clone())
                .attr("title", label)
        }
    }
}

/// A link to another screen. Back must find the address that this one was left with.
pub fn link(selector: &'static str, href: String) -> View {
    tag!(selector)
        .attr("href", href.clone())
        .on(On::onclick, move |event| {
            address::flush();
            // A frame's history is its host's.
            if page::find("html.embed").is_some() {
                event.prevent_default();
                address::go(&href, true);
            }
        })
}

/// Opens in a new tab, and tells the other site nothing of where it came from.
pub fn outside_link(selector: &'static str, href: String) -> View {
    tag!(selector)
        .attr("href", href)
        .attr("target", "_blank")
        .attr("rel", "noopener noreferrer")
}
