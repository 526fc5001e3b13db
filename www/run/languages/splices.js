// Changes to a source text that leave every line at its number.

export class Splices {
  /** @type {{ start: number, end: number, text: string }[]} */
  #made = [];
  #source;

  /** @param {string} source */
  constructor(source) {
    this.#source = source;
  }

  /**
   * Several texts at one place stand in the order in which they were given.
   * @param {number} place
   * @param {string} text
   */
  insert(place, text) {
    this.#made.push({ start: place, end: place, text });
  }

  /**
   * @param {{ start: number, end: number }} span
   * @param {string} before
   * @param {string} after
   * @param {() => void} inside makes the splices within the span
   */
  around({ start, end }, before, after, inside) {
    this.insert(start, before);
    inside();
    this.insert(end, after);
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  replace(start, end, text) {
    this.#made.push({ start, end, text: text + this.#source.slice(start, end).replace(/./g, "") });
  }

  toString() {
    let result = "";
    let done = 0;
    for (const { start, end, text } of this.#made.toSorted((a, b) => a.start - b.start)) {
      result += this.#source.slice(done, start) + text;
      done = Math.max(done, end);
    }
    return result + this.#source.slice(done);
  }
}
