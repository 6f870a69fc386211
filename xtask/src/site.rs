//! Turns Trunk's output into the installable site, the single file and the service worker.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::command::{Result, root};

/// By path inside the release.
pub type Files = BTreeMap<String, Vec<u8>>;

pub struct Build {
    /// With its styles and scripts inline.
    pub page: String,
    pub bindings: String,
    pub wasm: Vec<u8>,
}

pub fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("wasm") => "application/wasm",
        Some("webmanifest") => "application/manifest+json",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("woff2") => "font/woff2",
        _ => "text/plain; charset=utf-8",
    }
}

pub fn assemble(
    Build {
        mut page,
        bindings,
        wasm,
    }: Build,
) -> Result<Files> {
    let mut files = Files::new();
    read_folder(&root().join("static/site"), "", &mut files)?;
    read_folder(&root().join("static/fonts"), "fonts/", &mut files)?;

    let styles = tightened(&take_all(&mut page, "<style", "</style>"), &["/*"]).replace('\n', " ");
    let styles = [": ", "; ", " { ", "} ", ", ", " > "]
        .iter()
        .fold(styles, |styles, sign| styles.replace(sign, sign.trim()))
        .replace(";}", "}")
        .replace(" 0.", " .")
        .replace(":0.", ":.");
    // The bindings would work out their own address, which throws in a frame that has none.
    let bindings = bindings.replace("document.currentScript !== null", "false");
    let script = tightened(
        &(bindings + &take_all(&mut page, "<script", "</script>")),
        &["//", "/**", "* ", "*/", "/* "],
    );
    take_all(&mut page, "<link", ">");
    let page = tightened(&page, &["<!--"]);
    let with_head = |tags: &str| page.replacen("</head>", &format!("{tags}\n</head>"), 1);

    let data_url = |name: &str| {
        format!(
            "data:{};base64,{}",
            media_type(name),
            BASE64_STANDARD.encode(&files[name])
        )
    };
    let fonts = files.keys().filter(|name| name.ends_with(".woff2"));
    let inline_styles = fonts.fold(styles.clone(), |styles, font| {
        styles.replace(font, &data_url(font))
    });
    let licences = format!(
        "{}\n{}",
        fs::read_to_string(root().join("LICENSE"))?,
        String::from_utf8_lossy(&files["fonts/LICENSE.txt"])
    );
    let single = with_head(&format!(
        "<link rel=\"icon\" href=\"{}\">\n<style>{inline_styles}</style>\n<script>{script}</script>\n\
         <script id=\"wasm\" type=\"application/wasm\">{}</script>\n<script type=\"text/plain\">{licences}</script>",
        data_url("icons/icon.svg"),
        BASE64_STANDARD.encode(&wasm),
    ));
    let policy = format!(
        "default-src 'self' data:; script-src 'self' 'wasm-unsafe-eval' 'sha256-{}'; style-src 'self' 'sha256-{}'\n",
        hash(script.as_bytes()),
        hash(inline_styles.as_bytes()),
    );

    let [styles, script, wasm] = [
        ("css", styles.into_bytes()),
        ("js", script.into_bytes()),
        ("wasm", wasm),
    ]
    .map(|(ending, bytes)| {
        let name = format!("knobel-{}.{ending}", fingerprint(&bytes));
        files.insert(name.clone(), bytes);
        name
    });
    let index = with_head(&format!(
        r#"<link rel="stylesheet" href="{styles}">
<script id="bindings" src="{script}" data-wasm="{wasm}" defer></script>
<link rel="preload" href="fonts/nunito-600.woff2" as="font" crossorigin>
<link rel="preload" href="fonts/nunito-850.woff2" as="font" crossorigin>
<link rel="icon" href="icons/icon.svg">
<link rel="apple-touch-icon" href="icons/apple.png">
<link rel="manifest" href="manifest.webmanifest">"#
    ));
    files.extend([
        ("index.html".into(), index.into()),
        ("knobel.html".into(), single.into()),
    ]);
    let worker = service_worker(&files)?;
    files.extend([
        ("sw.js".into(), worker.into()),
        ("csp.txt".into(), policy.into()),
    ]);
    Ok(files)
}

/// Its list and version come from the final bytes.
fn service_worker(files: &Files) -> Result<String> {
    let entry = |(name, bytes): (&String, &Vec<u8>)| {
        format!(
            "  {name:?}: {{ \"hash\": {:?}, \"type\": {:?} }}",
            hash(bytes),
            media_type(name)
        )
    };
    let list = files.iter().map(entry).collect::<Vec<_>>().join(",\n");
    let code = fs::read_to_string(root().join("static/worker/sw.js"))?;
    let version = fingerprint(format!("{list}{code}").as_bytes());
    Ok(format!(
        "const RELEASE = {{ \"version\": \"{version}\", \"files\": {{\n{list}\n}} }};\n{code}"
    ))
}

fn read_folder(folder: &Path, prefix: &str, files: &mut Files) -> Result {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            read_folder(&entry.path(), &format!("{name}/"), files)?;
        } else if !entry.file_name().to_string_lossy().starts_with('.') {
            files.insert(name, fs::read(entry.path())?);
        }
    }
    Ok(())
}

/// Removes these elements from the page, and returns what they held.
fn take_all(page: &mut String, opening: &str, closing: &str) -> String {
    let mut contents = String::new();
    while let Some((start, length)) = page
        .find(opening)
        .and_then(|start| Some((start, page[start..].find(closing)?)))
    {
        contents += page[start..start + length]
            .split_once('>')
            .map_or("", |(_, content)| content);
        contents.push('\n');
        page.replace_range(start..start + length + closing.len(), "");
    }
    contents
}

/// Drops indentation and lines of comment. A real minifier would rewrite the styles into syntax that old tablets lack.
fn tightened(code: &str, comment_marks: &[&str]) -> String {
    let is_code =
        |line: &&str| !line.is_empty() && !comment_marks.iter().any(|mark| line.starts_with(mark));
    code.lines()
        .map(str::trim)
        .filter(is_code)
        .collect::<Vec<_>>()
        .join("\n")
}

fn hash(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(Sha256::digest(bytes))
}

fn fingerprint(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..6]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect()
}
