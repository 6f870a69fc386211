// A browser's translator puts nodes of its own in the place of text nodes, and Yew goes on using the ones that are gone.
// This puts such a node back as soon as Yew touches it. The translator then translates it anew.
(() => {
  "use strict";

  const { insertBefore, removeChild } = Node.prototype;
  /** @type {WeakMap<Node, Node[]>} */
  const standIns = new WeakMap();

  /** @param {Node | null} text */
  function putBack(text) {
    if (!text || text.parentNode) return;
    noteStandIns(changes.takeRecords());
    const nodes = standIns.get(text)?.filter((node) => node.parentNode) ?? [];
    if (nodes[0]) insertBefore.call(nodes[0].parentNode, text, nodes[0]);
    for (const node of nodes) removeChild.call(node.parentNode, node);
  }

  /** A translator replaces a node in one step, or adds its own beside it first or afterwards. @param {MutationRecord[]} records */
  function noteStandIns(records) {
    const removals = records.filter((record) => [...record.removedNodes].some((node) => node instanceof Text));
    if (removals.length === 0) return;
    const added = new Set(records.flatMap((record) => [...record.addedNodes]));
    for (const { removedNodes, addedNodes, previousSibling, nextSibling, target } of removals) {
      const inItsPlace = previousSibling ? previousSibling.nextSibling : target.firstChild;
      const beside = [previousSibling, inItsPlace, nextSibling].filter((node) => node && added.has(node)).slice(0, 1);
      const nodes = /** @type {Node[]} */ (addedNodes.length > 0 ? [...addedNodes] : beside);
      for (const text of removedNodes) {
        if (!(text instanceof Text) || nodes.length === 0) continue;
        standIns.set(text, nodes);
        edits.observe(text, { characterData: true });
      }
    }
  }

  const changes = new MutationObserver(noteStandIns);
  const edits = new MutationObserver((records) => records.forEach((record) => putBack(record.target)));
  changes.observe(document.documentElement, { subtree: true, childList: true });

  // Yew names a node when it removes it, or puts another in front of it. Either would fail on one that is gone.
  /** @template {Node} T @param {T} node @param {Node | null} next */
  Node.prototype.insertBefore = function (node, next) {
    putBack(next);
    return /** @type {T} */ (insertBefore.call(this, node, next));
  };
  /** @template {Node} T @param {T} child */
  Node.prototype.removeChild = function (child) {
    putBack(child);
    return /** @type {T} */ (removeChild.call(this, child));
  };
})();
