//! Publishes figures with real Hugo, WordPress and npm, and plays them in a browser.

use anyhow::{Result, bail};
use xshell::Shell;

use crate::project::{announce, find};
use crate::{baseline, debian, node, package};

/// A program or a folder that shows a host to be there, and the Debian package that brings it.
const NEEDED: [(&str, &str); 6] = [
    ("hugo", "hugo"),
    ("unzip", "unzip"),
    ("php", "php-cli"),
    ("/usr/sbin/mariadbd", "mariadb-server"),
    ("/usr/share/wordpress", "wordpress"),
    (
        "/var/lib/wordpress/wp-content/themes/twentytwentythree",
        "wordpress-theme-twentytwentythree",
    ),
];

pub fn test(sh: &Shell, playwright_options: &[String]) -> Result<()> {
    for (sign, package) in NEEDED {
        match find(sh, sign).is_ok() || sh.path_exists(sign) {
            true => {}
            false if debian::can_install(sh) => debian::install(sh, package)?,
            false => bail!("this needs Debian's package {package}"),
        }
    }
    node::install_packages(sh)?;
    node::choose_chromium(sh)?;
    package::build(sh)?;
    let built_by_a_clone = baseline::release_of(sh, "HEAD")?;

    announce("Tests on real hosts");
    let playwright = node::package_command(sh, "playwright")?;
    Ok(playwright
        .args(["test", "--config", "e2e/hosts"])
        .args(playwright_options)
        .env("KNOBEL_CLONE", built_by_a_clone)
        .run()?)
}
