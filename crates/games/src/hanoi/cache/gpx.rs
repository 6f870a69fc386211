//! The solved coordinates as a GPX file.

use knobel_geocache::Coordinates;

/// One waypoint, as GPS units and map apps read it.
pub fn gpx(name: &str, coordinates: Coordinates) -> String {
    let [latitude, longitude] = coordinates.decimal();
    // GPX wants longitudes below 180.
    let longitude = if longitude.starts_with("180") {
        "-180.000000"
    } else {
        &longitude
    };
    // c:geo keeps one waypoint of each name.
    let name = if name.is_empty() {
        format!("Final {coordinates}")
    } else {
        name.to_owned()
    };
    // XML forbids these even when they are escaped.
    let name = name.replace(
        |sign: char| sign.is_control() || matches!(sign, '\u{fffe}' | '\u{ffff}'),
        "",
    );
    let name = html_escape::encode_double_quoted_attribute(&name);
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<gpx version="1.1" creator="Knobel" xmlns="http://www.topografix.com/GPX/1/1">
<wpt lat="{latitude}" lon="{longitude}"><name>{name}</name><sym>Geocache</sym></wpt>
</gpx>
"#
    )
}
