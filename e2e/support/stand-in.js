import { App } from "./app.js";
import { serve } from "./server.js";

/**
 * Runs in the page. It has the habits of Moodle's and of ILIAS's SCORM player that can cost a pupil a grade.
 * `window.stored` is what has reached the server.
 */
function startPlayer({ kind, stored, forcesCompleted, refuses }) {
  const [STATUS, SCORE] = ["cmi.core.lesson_status", "cmi.core.score.raw"];
  window.stored = { [STATUS]: "not attempted", "cmi.core.student_id": "7", ...stored };
  const values = { ...window.stored };
  let unsent = {};
  let isRunning = false;

  function send() {
    const changed = unsent;
    unsent = {};
    if (!navigator.onLine || window.isDown) return String(kind === "moodle");
    if (kind === "ilias" && window.isLeaving) return "false";
    Object.assign(window.stored, changed, forcesCompleted && SCORE in changed && { [STATUS]: "completed" });
    return "true";
  }

  window.API = {
    LMSInitialize: () => String((isRunning = !refuses)),
    LMSGetValue: (name) => values[name] ?? "",
    LMSSetValue(name, value) {
      // Moodle sends only what differs from what it believes to have sent.
      if (isRunning && (kind === "ilias" || values[name] !== value)) unsent[name] = values[name] = value;
      return String(isRunning);
    },
    LMSCommit: () => (isRunning ? send() : "false"),
    LMSFinish() {
      if (values[STATUS] === "not attempted") unsent[STATUS] = "completed";
      isRunning = false;
      return send();
    },
  };
  document.body.append(Object.assign(document.createElement("iframe"), { src: "index.html", width: 900, height: 680 }));
}

export async function standInWith(files, page) {
  const site = await serve({ folder: "/nonexistent", files: { ...files, "player.html": "<!doctype html><title>Course</title><body>" } });
  const stored = () => page.evaluate(() => window.stored);
  return {
    site,
    stored,
    async launch(options) {
      await page.goto(`${site.url}player.html`);
      await page.evaluate(startPlayer, options);
      return new App(page.frameLocator("iframe"));
    },
    grade: async () => stored().then((values) => [values["cmi.core.lesson_status"], values["cmi.core.score.raw"]]),
    leave: () => page.evaluate(() => {
      window.isLeaving = true;
      document.querySelector("iframe").remove();
    }),
  };
}
