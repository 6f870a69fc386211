use knobel_puzzles::poison::{Illegal, Tasters};

use super::{count, list, number};
use crate::text::poison::{Poison, Telling};
use crate::text::{Section, joined, power};

/// The subject of a sentence, followed by `one` or `many` as fits.
fn tasters_do(tasters: Tasters, one: &str, many: &str) -> String {
    match tasters.count() {
        0 => format!("Niemand {one}."),
        1 => format!("Vorkoster {} {one}.", list(tasters.iter())),
        _ => format!("Die Vorkoster {} {many}.", list(tasters.iter().rev())),
    }
}

const CLASSIC: Telling = Telling {
    question: "Wo ist das Gift?",
    story: |cellar| {
        format!(
            "In {} feiert der König, doch eine seiner {} Flaschen Wein ist vergiftet. Ein Tropfen tötet, aber erst nach {}. Wie findest du sie rechtzeitig mit {}?",
            count(cellar.deadline, "Tag", "Tagen"),
            number(cellar.bottles),
            count(cellar.delay, "Tag", "Tagen"),
            count(cellar.tasters, "Vorkoster", "Vorkostern"),
        )
    },
    rules: Section {
        heading: "Das Rätsel",
        paragraphs: &[
            "Genau eine Flasche ist vergiftet. Der König lässt Gefangene den Wein vorkosten, denn alle anderen Flaschen will er beim Fest ausschenken.",
            "Ein Vorkoster darf aus beliebig vielen Flaschen kosten. Ein Tropfen Gift genügt, auch stark verdünnt. Nach einer festen Zahl von Tagen fällt der Vorkoster dann um. Ein Ergebnis am Tag des Festes kommt noch rechtzeitig.",
            "Das Warten macht es schwer: Für eine Flasche nach der anderen reicht die Zeit nicht.",
        ],
    },
    answer: "Gib den Vorkostern die Werte 1, 2, 4, 8 und so weiter. Jede Flaschennummer ist auf genau eine Art eine Summe dieser Werte, und wer in der Summe vorkommt, kostet. Addiere die Werte aller, die umfallen: Das ist die vergiftete Flasche.",
    put_it_here: "Diese vergiften",
    is_hidden: "Das Gift ist in einer Flasche versteckt.",
    is_in: |bottle| format!("Das Gift ist in Flasche {bottle}."),
    fell: |tasters| tasters_do(tasters, "ist umgefallen", "sind umgefallen"),
    taster_fell: |taster| format!("Vorkoster {taster}, umgefallen"),
    sipped_but_stands: |bottle, taster| format!("Nicht die {bottle}: Vorkoster {taster} hat davon gekostet und steht noch."),
    fell_without_sip: |bottle, taster| {
        format!("Nicht die {bottle}: Vorkoster {taster} ist umgefallen, ohne davon zu kosten.")
    },
    most_lost: "fallen höchstens",
tasters_lost: "Es fallen",
lost_at: ["Es fallen mindestens", "Es fallen im Schnitt", "Es fallen höchstens"],
mark_the_fallen: "Tipp auf die Vorkoster, die umgefallen sind.",
design_task: "Eine Flasche ist vergiftet. Alle kosten einmal. Daran, wer umfällt, musst du sie erkennen.",
clash: |one, other, anyone| format!("Ob {one} oder {other} vergiftet ist: {}. Welche ist es?", if anyone { "Es fallen dieselben um" } else { "Niemand fällt um" }),
};

const POTION: Telling = Telling {
    question: "Wo ist der Schlaftrunk?",
    story: |cellar| {
        format!(
            "In {} feiert der König, doch in einer seiner {} Flaschen Saft ist ein Schlaftrunk. Ein Tropfen wirkt, aber erst nach {}. Wie findest du sie rechtzeitig mit {}?",
            count(cellar.deadline, "Tag", "Tagen"),
            number(cellar.bottles),
            count(cellar.delay, "Tag", "Tagen"),
            count(cellar.tasters, "Vorkoster", "Vorkostern"),
        )
    },
    rules: Section {
        heading: "Das Rätsel",
        paragraphs: &[
            "In genau einer Flasche ist der Schlaftrunk. Freiwillige kosten den Saft vor, denn alle anderen Flaschen will der König beim Fest ausschenken.",
            "Ein Vorkoster darf aus beliebig vielen Flaschen kosten. Ein Tropfen Schlaftrunk genügt, auch stark verdünnt. Nach einer festen Zahl von Tagen schläft der Vorkoster dann ein. Ein Ergebnis am Tag des Festes kommt noch rechtzeitig.",
            "Das Warten macht es schwer: Für eine Flasche nach der anderen reicht die Zeit nicht.",
        ],
    },
    answer: "Gib den Vorkostern die Werte 1, 2, 4, 8 und so weiter. Jede Flaschennummer ist auf genau eine Art eine Summe dieser Werte, und wer in der Summe vorkommt, kostet. Addiere die Werte aller, die einschlafen: Das ist die Flasche mit dem Schlaftrunk.",
    put_it_here: "Trunk hier hinein",
    is_hidden: "Der Schlaftrunk ist in einer Flasche versteckt.",
    is_in: |bottle| format!("Der Schlaftrunk ist in Flasche {bottle}."),
    fell: |tasters| tasters_do(tasters, "ist eingeschlafen", "sind eingeschlafen"),
    taster_fell: |taster| format!("Vorkoster {taster}, schläft"),
    sipped_but_stands: |bottle, taster| format!("Nicht die {bottle}: Vorkoster {taster} hat davon gekostet und ist noch wach."),
    fell_without_sip: |bottle, taster| format!("Nicht die {bottle}: Vorkoster {taster} schläft, hat aber nicht davon gekostet."),
    most_lost: "schlafen höchstens",
tasters_lost: "Es schlafen",
lost_at: ["Es schlafen mindestens", "Es schlafen im Schnitt", "Es schlafen höchstens"],
mark_the_fallen: "Tipp auf die Vorkoster, die eingeschlafen sind.",
design_task: "In einer Flasche ist ein Schlaftrunk. Alle kosten einmal. Daran, wer einschläft, musst du sie erkennen.",
clash: |one, other, anyone| format!("Ob der Trunk in {one} oder {other} ist: {}. Wo ist er?", if anyone { "Es schlafen dieselben ein" } else { "Niemand schläft ein" }),
};

pub const WORDS: Poison = Poison {
    title: "Die 1000 Flaschen",
    teaser: "Eine Flasche darf nicht auf den Tisch. Du hast zehn Vorkoster und nur eine Woche.",
    classic: CLASSIC,
    potion: POTION,
    history: Section {
        heading: "Was dahintersteckt",
        paragraphs: &[
            "Das Rätsel wird in vielen Fassungen weitererzählt. Die Idee darin wird wirklich gebraucht: Labore mischen viele Proben zu wenigen Tests, und Computer finden ganz ähnlich ein falsches Bit.",
        ],
    },

    hint: |cellar| {
        let (needed, bottles) = (cellar.tasters_needed(), number(cellar.bottles));
        let (power, outcomes) = (power(2, needed), number(1u32 << needed));
        format!("Jeder Vorkoster liefert ein Ja oder Nein. Bei {needed} sind das {power} = {outcomes} Fälle: genug für {bottles}.")
    },
    adding_hint: "Jeder Vorkoster hat einen Wert. Addiere die Werte aller, die eine 1 zeigen.",
    the_answer: "Die Lösung",
    days_needed: "Tage",
    drops_poured: "Tropfen",
    losses: |bottles| format!("Flaschen, die 0, 1, 2 … Vorkoster treffen: {}", joined(bottles, ", ")),

    cellar: "Der Keller",
    bottle: "Flasche",
    bottle_named: |bottle| format!("Flasche {bottle}"),
    choose_something: "Tipp auf eine Flasche oder einen Vorkoster.",
    bottle_goes_to: |bottle, sum, tasters| {
        let who = tasters_do(tasters, "kostet davon", "kosten davon");
        sum.map_or_else(|| format!("Flasche {bottle}. {who}"), |sum| format!("{bottle} = {sum}. {who}"))
    },
    taster_sips: |taster, bottles| match bottles {
        0 => format!("Vorkoster {taster} wird nicht gebraucht."),
        1 => format!("Vorkoster {taster} kostet aus der markierten Flasche."),
        _ => format!("Vorkoster {taster} kostet aus den {} markierten Flaschen.", number(bottles)),
    },
    taster_number: |taster| format!("Nr.\u{a0}{taster}"),
    taster_stands: |taster| format!("Vorkoster {taster}"),
    taster_counts: |value| format!("Wert {value}"),
    taster_sipped: "kostet aus dieser Flasche",
    hide_one: "Irgendwo verstecken",

    days: "Tage",
    day: "Tag",
    feast: "Fest",
    next_day: "Nächster Tag",
    first_day: "Tag 0: Die Vorkoster kosten. Jetzt heißt es warten.",
    quiet_day: |day| format!("Tag {day}: Nichts passiert."),
    it_is_day: |day| format!("Tag {day}."),
    feast_is_safe: |good| format!("Das Fest beginnt, mit {}!", count(good, "guten Flasche", "guten Flaschen")),
    feast_is_today: "Heute ist das Fest, und die Flasche ist noch nicht gefunden.",

    which_was_it: "Welche Flasche war es?",
    your_answer: "Deine Antwort",
    show_me: "Verraten",
    right: "Richtig!",
    it_was: |bottle| format!("Es war Flasche {bottle}"),
    only_untasted: |bottle| format!("Flasche {bottle} ist die einzige, aus der niemand gekostet hat."),
    illegal: |why, telling| match why {
        Illegal::Unworkable(why) => super::plans::unworkable(why),
        Illegal::NoMoreDays => "Das war der letzte Tag.".into(),
        Illegal::TooEarly => "Das kann noch niemand wissen.".into(),
Illegal::OtherDay { bottle, taster, day } => format!("Nicht die {bottle}: Sie hätte bei Vorkoster {taster} an Tag {day} gewirkt."),
Illegal::AlreadyFound(bottle) => format!("Flasche {bottle} ist schon gefunden."),
        Illegal::NotInCellar { bottles } => format!("Gib die Nummer einer Flasche ein, von 1 bis {}.", number(bottles)),
        Illegal::SippedButStands { bottle, taster } => (telling.sipped_but_stands)(bottle, taster),
        Illegal::FellWithoutSip { bottle, taster } => (telling.fell_without_sip)(bottle, taster),
    },
    too_little_time: |days, deadline| format!("Zu spät: Das Ergebnis braucht {}, aber das Fest ist an Tag {deadline}.", count(days, "Tag", "Tage")),
take_tasters: |tasters| format!("{tasters} Vorkoster nehmen"),
    move_feast: |day| format!("Fest auf Tag {day} verschieben"),

    summary: |cellar| format!("{} Flaschen · {}\u{a0}Vorkoster", number(cellar.bottles), cellar.tasters),
    bottles: "Flaschen",
    tasters: "Vorkoster",
    delay: "Tage bis zur Wirkung",
    deadline: "Tage bis zum Fest",
    story: "Geschichte",
    story_name: |story| ["Der Klassiker", "Der Schlaftrunk"][story as usize],
};
