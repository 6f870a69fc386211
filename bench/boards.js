// The largest board of each puzzle: what is tapped there, and what the page shows once a tap has had its effect.
import { shortestSolution } from "../e2e/support/hanoi.js";

/**
 * @typedef {object} Sight Something that the page shows.
 * @property {string} selector
 * @property {string} attribute
 * @property {(string | number)[]} values That attribute of all the elements that fit the selector, in the page's order.
 *
 * @typedef {object} Tap
 * @property {string} target The selector of the element to tap.
 * @property {Sight[]} result
 *
 * @typedef {object} Board
 * @property {string} name
 * @property {string} link
 * @property {(index: number) => Tap} tap
 */

/** The elements that have this attribute and fit the condition. @param {string} attribute @param {string} condition @param {Sight["values"]} values @returns {Sight} */
export const sight = (attribute, condition, values) => ({ selector: `[${attribute}]${condition}`, attribute, values });

const CARDS = Array.from({ length: 1000 }, (_, index) => index + 1);
/** Hundreds of cards change with each of these. After them the game starts again. */
const CHAIN = [2, 4, 600, 30];

/** @param {number} index @returns {Tap} */
function cardTap(index) {
  const taken = CHAIN.slice(0, (index + 1) % (CHAIN.length + 1));
  const last = taken.at(-1);
  /** @param {number} card */
  const isLegal = (card) => (last ? !taken.includes(card) && (card % last === 0 || last % card === 0) : card % 2 === 0);
  return {
    target: last ? `[data-card="${last}"]` : "[data-action=restart]",
    // Every legal card counts, so that a board which is half drawn does not pass.
    result: [sight("data-card", "[data-state=last]", taken.slice(-1)), sight("data-card", "[data-state=legal]", CARDS.filter(isLegal))],
  };
}

const SOLUTION = shortestSolution(10);

/** One tap lifts a disk, and the next puts it down. @param {number} index @returns {Tap} */
function diskTap(index) {
  const [disk, from, to] = SOLUTION[Math.floor(index / 2)];
  const lifts = index % 2 === 0;
  const peg = lifts ? from : to;
  return {
    target: `[data-peg=${peg}]`,
    result: [sight("data-peg", "[aria-pressed=true]", lifts ? [from] : []), sight("data-on", `[data-disk="${disk}"]`, [peg])],
  };
}

/** A taster lights up their bottles, a tap on a bottle puts them out again, and then the day changes. @param {number} index @returns {Tap} */
function bottleTap(index) {
  const taster = (index % 14) + 1;
  const day = index % 8;
  /** @param {number[]} tasters */
  const litBy = (tasters) => [
    sight("data-taster", "[aria-pressed=true]", tasters),
    sight("data-shade", "[data-shade=marked][d^=M]", tasters.map(() => "marked")),
  ];
  return [
    { target: `[data-taster="${taster}"]`, result: litBy([taster]) },
    { target: ".cellar svg", result: litBy([]) },
    { target: `[data-day="${day}"]`, result: [sight("data-day", "[aria-current=step]", [day])] },
  ][index % 3];
}

/** @type {Board[]} */
export const BOARDS = [
  { name: "1000 cards", link: "juniper?cards=1000&opponent=none", tap: cardTap },
  { name: "10 disks", link: "hanoi?disks=10", tap: diskTap },
  { name: "10,000 bottles", link: "poison?bottles=10000&tasters=14&poisoned=9999", tap: bottleTap },
];
