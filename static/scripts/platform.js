// Talks SCORM 1.2 to the learning platform round a packaged lesson. src/browser/platform.rs is the other side.
/* exported knobelPlatform */
var knobelPlatform = (() => {
  "use strict";

  /** All that SCORM 1.2 promises to keep. */
  const LONGEST_SUSPEND_DATA = 4096;
  const MS_BETWEEN_COMMITS = 3000;
  const STATUS = "cmi.core.lesson_status";
  const SCORE = "cmi.core.score.raw";
  const SUSPEND_DATA = "cmi.suspend_data";

  /** Only while it takes results. @type {ScormApi | undefined} */
  let api;
  /** @typedef {"kept" | "waiting" | "not-kept"} Grade */
  /** @type {Grade} */
  let grade = "not-kept";
  /** @type {string | undefined} */
  let saved;
  /** All that the platform should hold. @type {Record<string, string>} */
  const values = {};
  /** What it held at the start, which no later report may lower. */
  let earned = { score: 0, isComplete: false };
  /** Where the browser holds this pupil's work until the platform has it. */
  let unsentKey = "";
  /** @type {number | undefined} */
  let timer;

  const lesson = () => document.getElementById("lesson")?.getAttribute("content") ?? undefined;
  /** @param {unknown} answer */
  const isTrue = (answer) => String(answer) === "true";

  /** It is on a window above this one, or above the one that opened it. @param {() => Window | null} start @returns {ScormApi | undefined} */
  function find(start) {
    try {
      for (let holder = start(); holder; holder = holder.parent === holder ? null : holder.parent) {
        if (holder.API) return holder.API;
      }
    } catch {
      // A window of another origin ends the search.
    }
    return undefined;
  }

  /** @template T @param {() => T} attempt @returns {T | undefined} */
  function unlessItThrows(attempt) {
    try {
      return attempt();
    } catch {
      return undefined;
    }
  }

  /** @param {Grade} next */
  function tell(next) {
    if (grade === next) return;
    grade = next;
    dispatchEvent(new Event("knobel-platform"));
  }

  /** Moodle takes a value for sent even if its request fails, so nothing is handed over while offline. */
  function setValues() {
    if (!navigator.onLine) return false;
    const refused = Object.keys(values).filter((name) => !isTrue(api?.LMSSetValue(name, values[name])));
    return !refused.some((name) => [STATUS, SCORE, SUSPEND_DATA].includes(name));
  }

  /** Sets every value again, since a failed commit may have dropped them. */
  function commit() {
    clearTimeout(timer);
    timer = undefined;
    if (!api) return;
    values["cmi.core.session_time"] = new Date(performance.now()).toISOString().slice(11, 19);
    const isSent = unlessItThrows(() => setValues() && isTrue(api?.LMSCommit("")));
    if (unsentKey && values[SUSPEND_DATA]) {
      unlessItThrows(() => (isSent ? localStorage.removeItem(unsentKey) : localStorage.setItem(unsentKey, values[SUSPEND_DATA])));
    }
    if (!isSent) timer = setTimeout(commit, MS_BETWEEN_COMMITS);
    tell(isSent ? "kept" : "waiting");
  }

  function connect() {
    const found = find(() => window) ?? find(() => window.top?.opener);
    if (!found || !isTrue(unlessItThrows(() => found.LMSInitialize("")))) return tell("not-kept");
    const read = (/** @type {string} */ name) => String(found.LMSGetValue(name) ?? "");
    const pupil = read("cmi.core.student_id");
    unsentKey = pupil && `knobel.1.unsent ${pupil} ${location.pathname} ${lesson()?.split("&")[0]}`;
    saved = `${read(SUSPEND_DATA)}\n${unlessItThrows(() => localStorage.getItem(unsentKey)) ?? ""}`;
    // A platform stores what it is sent even when it only shows the lesson for review.
    if (["review", "browse"].includes(read("cmi.core.lesson_mode")) || read("cmi.core.credit") === "no-credit") return;

    api = found;
    earned = { score: Number(read(SCORE)) || 0, isComplete: ["completed", "passed"].includes(read(STATUS)) };
    // Without this, a platform starts the next visit afresh.
    values["cmi.core.exit"] = "suspend";
    // Moodle counts a lesson that ends with no status as completed, so this waits neither for the app nor for a connection.
    if (!earned.isComplete) api.LMSSetValue(STATUS, (values[STATUS] ??= "incomplete"));
    commit();
  }

  /** A page that the browser keeps for Back goes on with the same session. @param {PageTransitionEvent} event */
  function leave({ persisted }) {
    commit();
    if (persisted) return;
    if (navigator.onLine) api?.LMSFinish("");
    api = undefined;
  }

  return {
    lesson,
    saved: () => saved,
    grade: () => grade,

    start() {
      if (!lesson()) return;
      connect();
      addEventListener("pagehide", leave);
      addEventListener("pageshow", ({ persisted }) => persisted && (api ? commit() : connect()));
      addEventListener("online", commit);
      addEventListener("offline", commit);
      // ILIAS can no longer send once the page is going.
      document.addEventListener("visibilitychange", () => document.hidden && commit());
    },

    /** @param {string} progress The step and the results @param {string} moves @param {number} score @param {boolean} isComplete */
    report(progress, moves, score, isComplete) {
      const isNews = progress !== values["cmi.core.lesson_location"];
      const whole = moves ? `${progress}&${moves}` : progress;
      values["cmi.core.lesson_location"] = progress;
      values[SUSPEND_DATA] = whole.length <= LONGEST_SUSPEND_DATA ? whole : progress;
      if (!earned.isComplete) values[STATUS] = isComplete ? "completed" : "incomplete";
      // A platform may take any score for completion, so there is none until something is earned.
      if (score > earned.score) Object.assign(values, { "cmi.core.score.min": "0", "cmi.core.score.max": "100", [SCORE]: String(score) });
      // A commit can be a blocking request, so single moves wait for the next.
      if (isNews) commit();
      else timer ??= setTimeout(commit, MS_BETWEEN_COMMITS);
    },
  };
})();
