// Talks SCORM 1.2 to the learning platform round a packaged lesson. src/browser/platform.rs is the other side.
/* exported knobelPlatform */
var knobelPlatform = (() => {
  "use strict";

  /** All that SCORM 1.2 promises to keep. */
  const LONGEST_SUSPEND_DATA = 4096;
  const MS_BETWEEN_COMMITS = 3000;

  /** @type {ScormApi | undefined} */
  let api;
  /** @type {number | undefined} */
  let timer;
  let committed = "";

  const lesson = () => document.getElementById("lesson")?.getAttribute("content");

  /** It is on a window above this one, or above the one that opened it. @param {Window | null} start @returns {ScormApi | undefined} */
  function find(start) {
    try {
      for (let holder = start; holder; holder = holder.parent === holder ? null : holder.parent) {
        if (holder.API) return holder.API;
      }
    } catch {
      // A window of another origin ends the search.
    }
    return undefined;
  }

  function commit() {
    clearTimeout(timer);
    timer = undefined;
    api?.LMSSetValue("cmi.core.session_time", new Date(performance.now()).toISOString().slice(11, 19));
    api?.LMSCommit("");
  }

  return {
    isPackaged: () => Boolean(lesson()),

    /** Puts the lesson into the address, as the pupil left it. */
    start() {
      if (!lesson()) return;
      api = find(window) ?? find(window.top?.opener);
      if (String(api?.LMSInitialize("")) !== "true") api = undefined;
      // Without this, a platform starts the next visit afresh.
      api?.LMSSetValue("cmi.core.exit", "suspend");
      const left = api?.LMSGetValue("cmi.suspend_data");
      if (left || !location.hash) history.replaceState(null, "", `#/${lesson()}${left ? `&${left}` : ""}`);
      addEventListener("pagehide", () => {
        commit();
        api?.LMSFinish("");
        api = undefined;
      });
    },

    /** @param {string} progress The step and the results @param {string} moves @param {number} score @param {boolean} isComplete */
    report(progress, moves, score, isComplete) {
      if (!api) return;
      const whole = moves ? `${progress}&${moves}` : progress;
      const values = {
        "cmi.core.lesson_location": progress,
        "cmi.suspend_data": whole.length <= LONGEST_SUSPEND_DATA ? whole : progress,
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(score),
        "cmi.core.lesson_status": isComplete ? "completed" : "incomplete",
      };
      for (const [name, value] of Object.entries(values)) api.LMSSetValue(name, value);
      // A commit can be a blocking request, so single moves wait for the next.
      if (progress === committed) timer ??= setTimeout(commit, MS_BETWEEN_COMMITS);
      else commit();
      committed = progress;
    },
  };
})();
