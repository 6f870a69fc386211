use proptest::prelude::*;

use super::*;
use crate::engine::code_alphabet::SIGNS;
use crate::engine::link::Link;

fn activity(link: &str) -> Option<Activity> {
    let Link { route, params } = Link::parse(link).0;
    Activity::new(route, &params, Options::read(&params).0).ok()
}

/// Classrooms have these on their walls. Add to them, and never change one.
#[test]
fn released_codes_never_change() {
    for (code, link) in [
        ("RJ9YCG", "juniper?cards=20&opponent=none"),
        ("7WJECQ", "juniper?cards=40&moves=30,5&opponent=perfect"),
        ("CJPXCQ", "hanoi?disks=3&hints=off"),
        ("U7PXC7", "hanoi?disks=5"),
        ("JXXXC9", "poison/design?bottles=8&story=potion"),
        ("XAQXCM", "poison?bottles=1000"),
    ] {
        assert_eq!(write(&activity(link).unwrap()).unwrap(), code);
        assert_eq!(read(code).ok(), activity(link));
    }
}

#[test]
fn a_long_code_never_changes_either() {
    let link = "#/hanoi?disks=4&start=CBAA&moves=CB,AC&from=2&lang=de&hints=off&lock=on";
    assert_eq!(write(&activity(link).unwrap()).unwrap(), "J7K7X3AFHX");
    assert_eq!(read("J7K7X3AFHX").unwrap().link().fragment(), link);
}

#[test]
fn case_spaces_and_dashes_do_not_matter() {
    assert_eq!(write(&read(" 7wj - ecq.").unwrap()).unwrap(), "7WJECQ");
    assert_eq!(
        [read("ab0"), read(""), read(&"A".repeat(100_000))],
        [CodeError::Sign('B'), CodeError::Length, CodeError::Length].map(Err)
    );
}

const LINKS: &str = "(juniper\\?cards=[4-9][0-9]{0,2}(&moves=2(,4)?)?(&opponent=easy)?(&first=computer)?(&opening=any)?(&marks=off)?\
|juniper/chain\\?cards=[1-9][0-9](&moves=3,9,1)?|hanoi\\?(disks=[1-9]|start=A[ABC]{0,9})(&moves=AB)?\
|poison\\?bottles=[1-9][0-9]{1,2}&tasters=1[0-6]&delay=[1-9]&deadline=[1-5][0-9](&plan=rounds)?(&poisoned=[1-9])?(&day=1)?\
|poison/design\\?bottles=[4-9]&tasters=[2-5](&sips=1,3_2,3)?(&story=potion)?)(&lang=(en|de|fr|es))?(&hints=off)?(&lock=on)?";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn an_activity_comes_back_from_its_code_and_from_no_slip_of_it(link in LINKS) {
        let activity = activity(&link).expect("the pattern gives only links that can be played");
        let code = write(&activity).unwrap().into_bytes();
        let reads = |signs: &[u8]| read(std::str::from_utf8(signs).unwrap());
        prop_assert_eq!(reads(&code), Ok(activity));
        for index in 0..code.len() {
            let (before, after) = (&code[..index], &code[index + 1..]);
            let mut slips: Vec<Vec<u8>> = SIGNS.iter().map(|&sign| [before, &[sign], after].concat()).collect();
            slips.push([before, after].concat());
            slips.extend(after.split_first().map(|(&next, rest)| [before, &[next, code[index]], rest].concat()));
            prop_assert!(slips.iter().all(|slip| *slip == code || reads(slip).is_err()));
        }
    }
}
