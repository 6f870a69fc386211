//! A place as people paste it: coordinates, a `geo:` address or a map link. Nothing is fetched.

use itertools::Itertools;
use percent_encoding::percent_decode_str;

use super::listing::tidy;
use crate::{Coordinates, TargetError};

/// Parameters that hold both angles. Those that mark a place come before those that centre a view.
const PLACE_KEYS: [&str; 5] = ["q", "query", "destination", "daddr", "coordinate"];
const VIEW_KEYS: [&str; 3] = ["ll", "cp", "center"];
const ANGLE_KEYS: [(&str, &str); 3] = [("mlat", "mlon"), ("lat", "lon"), ("lat", "lng")];

pub fn read(typed: &str) -> Result<Coordinates, TargetError> {
    let typed = tidy(typed).trim().to_lowercase();
    if !["geo:", "http:", "https:", "www."]
        .iter()
        .any(|start| typed.starts_with(start))
    {
        return Coordinates::read(typed.trim_end_matches("(wgs84)"));
    }
    let address = percent_decode_str(&typed)
        .decode_utf8_lossy()
        .replace('+', " ");
    let mut readings = places_in(&address)
        .into_iter()
        .map(|place| Coordinates::read(&place));
    let found = readings.find(|reading| *reading != Err(TargetError::Unreadable));
    found.unwrap_or(Err(TargetError::NoPlaceInLink))
}

/// The parts of an address that may be coordinates, the best first.
fn places_in(address: &str) -> Vec<String> {
    let param = |key: &str| {
        let mut values = address
            .split(['?', '&', '#', ';'])
            .filter_map(|part| part.strip_prefix(key)?.strip_prefix('='));
        // A label in brackets may follow.
        values.next()?.trim_start_matches("loc:").split('(').next()
    };
    let behind = |mark: &str| address.rsplit_once(mark).map(|(_, rest)| rest);
    let first_two = |list: &str| list.split([',', '/', '!', '?', ';', '&']).take(2).join(",");
    if param("crs").is_some_and(|system| system != "wgs84") {
        return Vec::new();
    }
    // Yandex puts the longitude first.
    if address.contains("yandex.") {
        return Vec::new();
    }
    let mut places = Vec::new();
    places.extend(behind("sp=point.").map(|pin| first_two(&pin.replace('_', ","))));
    places.extend(behind("!3d").map(|pin| first_two(&pin.replacen("!4d", ",", 1))));
    places.extend(ANGLE_KEYS.iter().filter_map(|(latitude, longitude)| {
        Some(format!("{}, {}", param(latitude)?, param(longitude)?))
    }));
    places.extend(PLACE_KEYS.into_iter().filter_map(param).map(String::from));
    let named = ["/place/", "/search/"].into_iter().find_map(behind);
    places.extend(
        named
            .and_then(|rest| rest.split(['/', '?']).next())
            .map(String::from),
    );
    // The middle of the view is not where a place is that the address only names.
    let names_something = !places.is_empty()
        || ["/dir/", "/node/", "/way/"]
            .into_iter()
            .any(|part| address.contains(part));
    if !names_something {
        places.extend(VIEW_KEYS.into_iter().filter_map(param).map(String::from));
        places.extend(address.strip_prefix("geo:").or(behind("/@")).map(first_two));
        places.extend(
            param("map")
                .and_then(|view| view.split_once('/'))
                .map(|(_, place)| first_two(place)),
        );
    } else {
        places.extend(param("ll").map(String::from));
        places.extend(
            address
                .strip_prefix("geo:")
                .map(first_two)
                .filter(|place| place != "0,0"),
        );
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_gives_its_pin_rather_than_its_view() {
        for link in [
            "geo:48.2,-16.35",
            "GEO:48.2,-16.35,183;crs=WGS84;u=40",
            "geo:0,0?q=48.2,-16.35(The%20oak)",
            "https://www.openstreetmap.org/?mlat=48.2&amp;mlon=-16.35#map=12/48.1/-16.1",
            "https://www.openstreetmap.org/#map=17/48.2/-16.35&layers=C",
            "https://www.google.com/maps/@48.2,-16.35,15z",
            "https://www.google.com/maps/place/Oak/@48.1,-16.1,17z/data=!3m1!8m2!3d48.2!4d-16.35!16s",
            "https://www.google.com/maps/place/48%C2%B012'00.0%22N+16%C2%B021'00.0%22W/@48.1,-16.1,17z",
            "https://www.google.com/maps/search/?api=1&query=48.2%2C-16.35",
            "https://maps.apple.com/?ll=48.2,-16.35&q=Dropped%20Pin",
            "https://www.bing.com/maps?cp=48.2~-16.35&lvl=16",
            "https://www.bing.com/maps?cp=48.1~-16.1&sp=point.48.2_-16.35_Cache",
            "https://www.geocaching.com/map/?lat=48.2&lng=-16.35",
        ] {
            assert_eq!(
                read(link).map(|place| place.to_string()),
                Ok("N48° 12.000 W016° 21.000".into()),
                "{link}"
            );
        }
    }

    #[test]
    fn a_link_that_only_names_a_place_is_refused() {
        for link in [
            "https://maps.app.goo.gl/abc123",
            "https://www.google.com/maps/place/Oak/@48.1,-16.1,17z",
            "https://www.openstreetmap.org/node/240109189#map=12/48.1/16.1",
            "geo:0,0?q=Vienna",
            "https://yandex.com/maps/?ll=11.5755%2C48.13715",
            "geo:48.2,16.35;crs=moon-2011",
        ] {
            assert_eq!(read(link), Err(TargetError::NoPlaceInLink), "{link}");
        }
    }
}
