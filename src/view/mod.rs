//! Builds Yew's virtual DOM through plain calls.
//!
//! `html!` expands to a few hundred bytes of wasm an element, and each component or hook to thousands.
//! With ten screens that would not fit the size budget.

mod effect;
mod lazy;
mod message;

use std::rc::Rc;

pub use effect::{Effect, after_draw, run_effects, run_effects_before_the_frame};
pub use lazy::{lazy, patched};
pub use message::{Message, On, dispatch, listen_with, send};
use yew::virtual_dom::{VList, VTag};
use yew::{AttrValue, Html};

/// A piece of the page. Boxed, so that it travels in a register.
#[derive(Clone, Default)]
pub struct View(Box<Html>);

/// `tag!("p.soft", first_child, second_child)`.
macro_rules! tag {
    ($selector:expr $(, $child:expr)* $(,)?) => { $crate::view::View::element($selector)$(.with($child))* };
}

/// Siblings with no element round them.
macro_rules! group {
    ($($child:expr),+ $(,)?) => { $crate::view::View::default()$(.with($child))+ };
}

pub(crate) use {group, tag};

pub fn when(condition: bool, view: impl FnOnce() -> View) -> View {
    if condition { view() } else { View::default() }
}

impl View {
    /// A tag name, then its classes, each after a dot.
    pub fn element(selector: &'static str) -> View {
        let (name, classes) = selector.split_once('.').unwrap_or((selector, ""));
        let element = View::from(Html::from(VTag::new(name)));
        if classes.is_empty() {
            element
        } else {
            element.attr("class", classes.replace('.', " "))
        }
    }

    /// Markup from Knobel's own files. Never a user's text.
    pub fn trusted(markup: &'static str) -> View {
        Html::from_html_unchecked(markup.into()).into()
    }

    #[inline(never)]
    pub fn with(self, child: impl Into<View>) -> View {
        self.push(child.into())
    }

    /// Adds a list of children that may grow and shrink.
    pub fn all(self, children: impl IntoIterator<Item = View>) -> View {
        self.push(View::list(&mut children.into_iter()))
    }

    #[inline(never)]
    pub fn attr(self, name: &'static str, value: impl Attribute) -> View {
        self.set(name, value.into_value())
    }

    pub fn class(mut self, class: &'static str) -> View {
        let before = self
            .as_tag()
            .and_then(|tag| tag.attributes.iter().find(|&(name, _)| name == "class"));
        let classes = before.map_or(class.to_owned(), |(_, before)| format!("{before} {class}"));
        self.attr("class", classes)
    }

    pub fn class_if(self, condition: bool, class: &'static str) -> View {
        if condition { self.class(class) } else { self }
    }

    /// Names the element for screen readers.
    pub fn named(self, role: &'static str, name: impl Attribute) -> View {
        self.attr("role", role).attr("aria-label", name)
    }

    /// An element with another key is another element: it loses its focus and restarts its animation.
    pub fn key(mut self, key: u32) -> View {
        if let Some(tag) = self.as_tag() {
            tag.key = Some(key.into());
        }
        self
    }

    /// What a text field holds.
    pub fn value(mut self, value: &str) -> View {
        if let Some(tag) = self.as_tag() {
            tag.set_value(value.to_owned());
        }
        self
    }

    pub fn checked(mut self, checked: bool) -> View {
        if let Some(tag) = self.as_tag() {
            tag.set_checked(checked);
        }
        self
    }

    /// As a property, since the attribute counts only until the user has chosen.
    pub fn selected(mut self, selected: bool) -> View {
        if let Some(tag) = self.as_tag() {
            tag.add_property("selected", selected);
        }
        self
    }

    pub fn into_html(self) -> Html {
        *self.0
    }

    fn as_tag(&mut self) -> Option<&mut VTag> {
        match &mut *self.0 {
            Html::VTag(tag) => Some(Rc::make_mut(tag)),
            _ => None,
        }
    }

    #[inline(never)]
    fn set(mut self, name: &'static str, value: Option<AttrValue>) -> View {
        if let (Some(tag), Some(value)) = (self.as_tag(), value) {
            // A strict CSP forbids the style attribute, but not the property.
            if name == "style" {
                tag.add_property(name, value.as_str())
            } else {
                tag.add_attribute(name, value)
            }
        }
        self
    }

    #[inline(never)]
    fn push(mut self, child: View) -> View {
        match self.as_tag() {
            Some(tag) => tag.add_child(*child.0),
            None => self.0.to_vlist_mut().add_child(*child.0),
        }
        self
    }

    /// Yew pairs unkeyed children from the end, so those without a key get their place as one.
    fn list(children: &mut dyn Iterator<Item = View>) -> View {
        let mut list = VList::new();
        for (place, child) in (0..).zip(children) {
            list.add_child(if child.0.has_key() {
                *child.0
            } else {
                *child.key(place).0
            });
        }
        Html::from(list).into()
    }
}

impl From<Html> for View {
    fn from(html: Html) -> View {
        View(Box::new(html))
    }
}

impl<T: Into<View>> From<Option<T>> for View {
    fn from(view: Option<T>) -> View {
        view.map_or_else(View::default, Into::into)
    }
}

/// An attribute's value. `None` leaves the attribute out.
pub trait Attribute {
    fn into_value(self) -> Option<AttrValue>;
}

impl<T: Attribute> Attribute for Option<T> {
    fn into_value(self) -> Option<AttrValue> {
        self?.into_value()
    }
}

macro_rules! as_text {
    ($($kind:ty: $convert:expr),+) => {$(
        impl Attribute for $kind {
            fn into_value(self) -> Option<AttrValue> {
                Some($convert(self).into())
            }
        }

        impl From<$kind> for View {
            fn from(text: $kind) -> View {
                Html::VText(yew::virtual_dom::VText::new(AttrValue::from($convert(text)))).into()
            }
        }
    )+};
}

as_text!(
    &'static str: std::convert::identity,
    String: std::convert::identity,
    AttrValue: std::convert::identity,
    u32: |number: u32| number.to_string(),
    bool: |truth| if truth { "true" } else { "false" }
);
