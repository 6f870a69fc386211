import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { figure } from "../support/blog.js";

const PACKAGES = join(import.meta.dirname, "../../target/package");
export const packaged = (pattern) => join(PACKAGES, readdirSync(PACKAGES).find((name) => pattern.test(name)));

export const LINE = "juniper?cards=40&moves=22,11,33&figure=steps";
export const TOWER = "hanoi?disks=1&figure=play";

export const test = base.extend({
  /** A folder outside the checkout, with ways to write files and to run programs in it. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const path = mkdtempSync(join(tmpdir(), "knobel-host-"));
    await use({
      path,
      run: (program, ...args) => execFileSync(program, args, { cwd: path, encoding: "utf8" }),
      write(name, text) {
        mkdirSync(dirname(join(path, name)), { recursive: true });
        writeFileSync(join(path, name), text);
      },
    });
    rmSync(path, { recursive: true });
  },
});

/** Plays a post that has LINE with the id "opening", a link "33" to its step 3, and TOWER. */
export async function playPost(page) {
  const line = await figure(page, 0);
  await line.action("step-forward").click();
  await line.expectFact("step", 1);
  await page.getByRole("link", { name: "33", exact: true }).click();
  await expect(line.card(33)).toHaveAttribute("data-state", "last");
  const tower = await figure(page, 1);
  await tower.move("AC");
  await tower.expectFact("solved", true);
}
