//! Serves on loopback: the release itself, or Trunk's rebuilding copy.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::{fs, thread};

use crate::command::{Result, Run, announce, command};
use crate::site::media_type;
use crate::{dist, tools};

/// The service worker then leaves alone whatever else is later served on this port.
const SUB_PATH: &str = "/knobel/";

pub fn release(options: &[String]) -> Result {
    let ports = match options
        .concat()
        .trim_start_matches("--port")
        .trim_start_matches("-p")
        .trim_start_matches('=')
    {
        "" => 8080..=8179,
        port => port
            .parse()
            .map(|port: u16| port..=port)
            .map_err(|_| "serve takes one option: --port N")?,
    };
    dist::build()?;
    let listener = ports
        .into_iter()
        .find_map(|port| TcpListener::bind(("127.0.0.1", port)).ok());
    let listener = listener.ok_or("the port is in use; pass another with --port")?;
    announce(&format!(
        "Knobel is at http://{}{SUB_PATH}",
        listener.local_addr()?
    ));
    for stream in listener.incoming().flatten() {
        thread::spawn(move || answer(stream).ok());
    }
    Ok(())
}

pub fn watch(options: &[String]) -> Result {
    tools::install_for_building()?;
    // Its own folder, so that it never overwrites a release.
    command("trunk")
        .args(["serve", "--release", "--dist", "target/serve"])
        .args(options)
        .run()
}

fn answer(mut stream: TcpStream) -> std::io::Result<()> {
    let head: Vec<String> = BufReader::new(&stream)
        .lines()
        .map_while(|line| line.ok().filter(|line| !line.is_empty()))
        .collect();
    let path = head
        .first()
        .and_then(|line| line.split([' ', '?']).nth(1))
        .unwrap_or("/");
    let Some(name) = path.strip_prefix(SUB_PATH) else {
        let target = if path == SUB_PATH.trim_end_matches('/') {
            ""
        } else {
            path.trim_start_matches('/')
        };
        return write!(
            stream,
            "HTTP/1.1 302 Found\r\nLocation: {SUB_PATH}{target}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n"
        );
    };
    let name = if name.is_empty() { "index.html" } else { name };
    let is_inside = name
        .split('/')
        .all(|part| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']));
    let body = is_inside
        .then(|| fs::read(dist::folder().join(name)).ok())
        .flatten();
    let (status, body) = body.map_or(("404 Not Found", Vec::new()), |body| ("200 OK", body));
    write!(
        stream,
        "HTTP/1.1 {status}\r\nContent-Type: {}\r\nContent-Length: {}\r\nConnection: close\r\n\r\n",
        media_type(name),
        body.len()
    )?;
    stream.write_all(&body)
}
