import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:net";
import { userInfo } from "node:os";
import { expect } from "@playwright/test";
import { LINE, TOWER, packaged, playPost, test } from "./support.js";

const POST = `See <a href="#opening?step=3">33</a>.

[knobel link="${LINE}" id="opening" title="The &quot;22&quot; &lt;b&gt;line&#93;"]

[knobel link='${TOWER}' title='" onclick="document.title=1' id='"&gt;&lt;img src=x&gt;']

<script>document.title = "ran"</script><iframe src="about:blank" id="own"></iframe>`;

const settings = (path, url) => `<?php
const DB_NAME = 'blog', DB_USER = 'root', DB_PASSWORD = '', DB_HOST = 'localhost:${path}/socket';
const WP_HOME = '${url}', WP_SITEURL = '${url}', WP_HTTP_BLOCK_EXTERNAL = true, DISABLE_WP_CRON = true, WP_DEBUG = false, FS_METHOD = 'direct';
$table_prefix = 'wp_';
defined('ABSPATH') || define('ABSPATH', __DIR__ . '/');
require_once ABSPATH . 'wp-settings.php';`;

const INSTALL = `<?php
const WP_INSTALLING = true;
function wp_new_blog_notification() {}
require 'site/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('Blog', 'admin', 'admin@example.org', false, '', 'a test password');
update_option('permalink_structure', '');
update_option('show_avatars', false);
switch_theme('twentytwentythree');`;

const PUBLISH_AS_AN_AUTHOR = `<?php
require 'site/wp-load.php';

wp_set_current_user(wp_insert_user(['user_login' => 'author', 'user_pass' => 'a test password', 'role' => 'author']));
echo wp_insert_post(['post_title' => 'Post', 'post_status' => 'publish', 'post_content' => wp_slash(file_get_contents('post.txt'))]);`;

const UPDATE_URI = `<?php
require 'site/wp-load.php';
require ABSPATH . 'wp-admin/includes/plugin.php';
echo get_plugins()['knobel/knobel.php']['UpdateURI'];`;

async function logIn(page, address, name) {
  await page.context().clearCookies();
  await expect(() => page.goto(`http://${address}/wp-login.php`)).toPass();
  // The form moves the focus by itself, a moment after it has loaded.
  await expect(page.locator("#user_login")).toBeFocused();
  await page.waitForTimeout(300);
  await page.locator("#user_login").fill(name);
  await page.locator("#user_pass").fill("a test password");
  await page.locator("#wp-submit").click();
  await page.locator("#wpadminbar").waitFor();
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("the plugin is uploaded to WordPress, an Author publishes figures, and the shortcode's attributes stay text", async ({ page, folder }) => {
  const { path } = folder;
  const address = `127.0.0.1:${await freePort()}`;
  const database = ["--no-defaults", `--datadir=${path}/data`, `--user=${userInfo().username}`];
  folder.run("mariadb-install-db", ...database, "--auth-root-authentication-method=normal");
  const servers = [spawn("/usr/sbin/mariadbd", [...database, `--socket=${path}/socket`, "--skip-networking"], { stdio: "ignore" })];
  try {
    await expect.poll(() => existsSync(`${path}/socket`), { timeout: 60_000 }).toBe(true);
    folder.run("mariadb", "--no-defaults", `--socket=${path}/socket`, "--user=root", "--execute=CREATE DATABASE blog");
    // Debian's copy is a tree of links, some of them to a configuration that is not needed here.
    folder.run("sh", "-c", "mkdir site && tar -ch --ignore-failed-read --exclude=.htaccess -C /usr/share/wordpress . | tar -x -C site");
    folder.run("cp", "-rL", "/var/lib/wordpress/wp-content/themes", "site/wp-content");
    
    folder.write("site/wp-config.php", settings(path, `http://${address}`));
    folder.write("post.txt", POST);
    const runPhp = (program) => {
      folder.write("program.php", program);
      return folder.run("php", "-d", "display_errors=stderr", "program.php");
    };
    runPhp(INSTALL);
    // That is PHP's default limit.
    servers.push(spawn("php", ["-d", "upload_max_filesize=2M", "-S", address, "-t", `${path}/site`], { stdio: "ignore" }));
    await page.route((url) => url.host !== address, (route) => route.abort());

    await logIn(page, address, "admin");
    await page.goto(`http://${address}/wp-admin/plugin-install.php?tab=upload`);
    await page.locator("#pluginzip").setInputFiles(packaged(/wordpress/));
    await page.locator("#install-plugin-submit").click();
    await page.getByRole("link", { name: "Activate Plugin" }).click();
    await expect(page.getByRole("link", { name: "Open Knobel" })).toBeVisible();
    expect(runPhp(UPDATE_URI)).toBe("false");

    const id = runPhp(PUBLISH_AS_AN_AUTHOR);
    await logIn(page, address, "author");
    const copy = await page.locator("#wp-admin-bar-knobel a").getAttribute("href");
    await page.goto(copy.replace("knobel.html", "#/hanoi?disks=3"));
    await expect(page.locator("[data-disk]")).toHaveCount(3);

    await page.context().clearCookies();
    await page.goto(`http://${address}/?p=${id}`);
    await playPost(page);
    const [line, tower] = await page.locator("knobel-puzzle").all();
    await expect(line).toHaveAttribute("title", 'The "22" <b>line]');
    expect(await tower.evaluate((element) => [element.getAttributeNames(), element.title])).toEqual([["link", "title", "id", "style"], '" onclick="document.title=1']);
    await expect(page.locator("#own, img[src=x]")).toHaveCount(0);
    await expect(page).toHaveTitle(/^Post/);
  } finally {
    await Promise.all(servers.map((server) => server.kill() && once(server, "exit")));
  }
});
