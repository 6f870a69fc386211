//! The boards and the plain widgets. Props go in and callbacks come out: nothing here knows
//! a rule, the device's storage or a route.

mod button;
mod card_board;
mod card_button;
mod card_web;
mod choices;
mod confetti;
mod copy;
mod dialog;
mod figures;
mod form;
mod icon;
mod number_field;
mod panel;
mod pegs;
mod play_layout;
mod poison_panel;
mod qr_code;
mod status;
mod strip;
mod table;
mod tasting_table;
mod text_field;
mod tower_picture;

pub use button::{Button, OutsideLink};
pub use card_board::CardBoard;
pub use card_web::{CardWeb, Knot, Thread};
pub use choices::{Choices, Offer, Presets, Select, Switch, offers};
pub use confetti::Confetti;
pub use copy::{CopyButton, Copyable};
pub use dialog::{Dialog, DialogFoot};
pub use figures::{Fact, Figure, ProgressBar};
pub use form::Form;
pub use icon::{Glyph, Icon};
pub use number_field::NumberField;
pub use panel::{Covered, Panel, Prose};
pub use pegs::Pegs;
pub use play_layout::PlayLayout;
pub use poison_panel::{PanelOrder, PoisonPanel, TasterFace};
pub use qr_code::QrCode;
pub use status::{Status, Warning};
pub use strip::Strip;
pub use table::{Bar, Table};
pub use tasting_table::TastingTable;
pub use text_field::{Labelled, TextField, typed_in};
pub use tower_picture::TowerPicture;
