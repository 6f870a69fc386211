//! Turns Trunk's output into the installable site, the single file and the service worker.

mod files;
mod page;
mod service_worker;
mod single_file;
mod site;

use anyhow::Result;
use xshell::Shell;

use crate::project::root;
use crate::trunk;
use files::Files;
pub use files::media_type;
use page::Page;
use single_file::SingleFile;

pub fn assemble(sh: &Shell, app: trunk::Output) -> Result<Files> {
    let mut files = files::read_folder(&root().join("static/site"), "")?;
    files.extend(files::read_folder(&root().join("static/fonts"), "fonts/")?);

    let page = Page::take_apart(&app.page, &app.bindings);
    let single = SingleFile::new(&page, &app.wasm, &files, &sh.read_file("LICENSE")?);
    files.insert("knobel.html".into(), single.html.into());
    files.extend(site::files(&page, app.wasm));

    // The worker keeps offline what is in the release so far.
    let worker = service_worker::for_release(&files, &sh.read_file("static/worker/sw.js")?);
    files.insert("sw.js".into(), worker.into());
    files.insert("csp.txt".into(), single.security_policy.into());
    Ok(files)
}
