//! Serves the release on loopback.

use std::fs;
use std::io::{self, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::{Result, anyhow};
use tiny_http::{HTTPVersion, Header, Method, Request, Response, ResponseBox, Server};
use xshell::Shell;

use crate::dist;
use crate::project::announce;
use crate::release::media_type;

/// The service worker then leaves alone whatever else is later served on this port.
const SUB_PATH: &str = "/knobel/";
const USUAL_PORTS: RangeInclusive<u16> = 8080..=8179;

pub fn release(sh: &Shell, port: Option<u16>) -> Result<()> {
    dist::build(sh)?;
    let addresses: Vec<SocketAddr> = port
        .map_or(USUAL_PORTS, |port| port..=port)
        .map(|port| (Ipv4Addr::LOCALHOST, port).into())
        .collect();
    let server = Server::http(addresses.as_slice())
        .map_err(|why| anyhow!("{why}; pass another port with --port"))?;
    let address = server.server_addr();
    announce(&format!("Knobel is at http://{address}{SUB_PATH}"));

    for request in server.incoming_requests() {
        let response = answer(&dist::folder(), request.url());
        // A browser that has hung up is no reason to stop.
        respond(request, response).ok();
    }
    Ok(())
}

/// Answers in HTTP/1.0, so that the browser closes the connection. When several connections open
/// at once, tiny_http can leave one waiting until another has closed.
fn respond(request: Request, response: ResponseBox) -> io::Result<()> {
    let omit_body = *request.method() == Method::Head;
    let mut writer = request.into_writer();
    response.raw_print(&mut writer, HTTPVersion(1, 0), &[], omit_body, None)?;
    writer.flush()
}

fn answer(folder: &Path, url: &str) -> ResponseBox {
    let path = url.split_once('?').map_or(url, |(path, _query)| path);
    match path.strip_prefix(SUB_PATH) {
        Some("") => file(folder, "index.html"),
        Some(name) => file(folder, name),
        None if path == SUB_PATH.trim_end_matches('/') => redirect(""),
        None => redirect(path.trim_start_matches('/')),
    }
}

fn file(folder: &Path, name: &str) -> ResponseBox {
    let is_plain =
        |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
    let is_inside = name.split('/').all(is_plain);
    if is_inside && let Ok(bytes) = fs::read(folder.join(name)) {
        let content_type = header("Content-Type", &media_type(name));
        Response::from_data(bytes).with_header(content_type).boxed()
    } else {
        Response::empty(404).boxed()
    }
}

fn redirect(name: &str) -> ResponseBox {
    let location = header("Location", &format!("{SUB_PATH}{name}"));
    Response::empty(302).with_header(location).boxed()
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("tiny_http accepts only addresses in ASCII")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::project::root;

    fn get(url: &str) -> ResponseBox {
        answer(&root().join("static/site"), url)
    }

    fn header_of(response: &ResponseBox, name: &'static str) -> String {
        let mut headers = response.headers().iter();
        let header = headers.find(|header| header.field.equiv(name)).unwrap();
        header.value.to_string()
    }

    #[test]
    fn a_file_comes_with_its_type_whatever_the_query() {
        let response = get("/knobel/icons/icon.svg?version");
        assert_eq!(response.status_code(), 200);
        assert_eq!(header_of(&response, "Content-Type"), "image/svg+xml");
    }

    #[test]
    fn other_addresses_lead_into_the_sub_path() {
        assert_eq!(header_of(&get("/"), "Location"), "/knobel/");
        assert_eq!(header_of(&get("/knobel"), "Location"), "/knobel/");
        assert_eq!(header_of(&get("/embed.js"), "Location"), "/knobel/embed.js");
    }

    #[test]
    fn nothing_outside_the_folder_is_served() {
        let outside = root().join("static/worker/sw.js");
        assert!(outside.is_file());
        let absolute = format!("/knobel/{}", outside.display());
        assert_eq!(get(&absolute).status_code(), 404);
        assert_eq!(get("/knobel/../worker/sw.js").status_code(), 404);
    }
}
