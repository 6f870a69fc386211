import axe from "axe-core";

/** What axe finds wrong in a part of the page. A preview is the app once more, and is checked as an embed. */
export async function violations(page, tags, part = "html") {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  return page.evaluate(async ([runOnly, part]) => {
    const found = await window.axe.run(part, { runOnly, iframes: false, resultTypes: ["violations"] });
    return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 150)}`));
  }, [tags, part]);
}
