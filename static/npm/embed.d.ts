/** What `knobel-move` and `knobel-finish` carry. */
export interface KnobelDetail {
  /** The position, in the form of the element's `link`. */
  link: string;
}

/** A Knobel puzzle or figure. */
export interface KnobelPuzzleElement extends HTMLElement {
  /** What follows `#/` in a link to Knobel, such as `hanoi?disks=3&figure=play`. */
  link: string;
}

declare global {
  interface HTMLElementTagNameMap {
    "knobel-puzzle": KnobelPuzzleElement;
  }

  interface GlobalEventHandlersEventMap {
    "knobel-move": CustomEvent<KnobelDetail>;
    "knobel-finish": CustomEvent<KnobelDetail>;
  }
}
