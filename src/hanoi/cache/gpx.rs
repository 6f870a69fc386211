use knobel_puzzles::cache::Coordinates;

use crate::text::escaped_markup;

/// One waypoint, as GPS units and map apps read it.
pub fn gpx(name: &str, coordinates: Coordinates) -> String {
    let [latitude, longitude] = coordinates.decimal();
    // GPX wants longitudes below 180.
    let longitude = if longitude.starts_with("180") {
        "-180.000000"
    } else {
        &longitude
    };
    let name = escaped_markup(if name.is_empty() { "Final" } else { name });
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<gpx version="1.1" creator="Knobel" xmlns="http://www.topografix.com/GPX/1/1">
<wpt lat="{latitude}" lon="{longitude}"><name>{name}</name><sym>Geocache</sym></wpt>
</gpx>
"#
    )
}
