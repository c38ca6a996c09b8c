/** A game's log of what happened. It keeps the newest lines, and the last of them in sight. */

export class Log {
  #element;
  #mostLines;

  /** @param {HTMLElement} element one that scrolls, with `role="log"` */
  constructor(element, mostLines = 200) {
    this.#element = element;
    this.#mostLines = mostLines;
    new ResizeObserver(() => this.#showLatest()).observe(element);
  }

  /** @param {Element[]} lines */
  add(lines) {
    if (!lines.length) return;
    this.#element.append(...lines.slice(-this.#mostLines));
    while (this.#element.childElementCount > this.#mostLines) this.#element.firstElementChild.remove();
    requestAnimationFrame(() => this.#showLatest());
  }

  /** @param {Element[]} lines */
  replace(lines) {
    this.#element.replaceChildren();
    this.add(lines);
  }

  #showLatest() {
    this.#element.scrollTop = this.#element.scrollHeight;
  }
}
