/** By a subsystem's name, what its `publish` last gave. */
export type Published = Readonly<Record<string, unknown>>;

/** Parses the room's JSON only when it has changed, so that a new object means news. */
export class PublishedReader {
  readonly #texts = new Map<string, string>();
  #values: Published = {};

  read(texts: ReadonlyMap<string, string>): Published {
    for (const [name, text] of texts) {
      if (this.#texts.get(name) === text) continue;
      this.#texts.set(name, text);
      this.#values = { ...this.#values, [name]: JSON.parse(text) as unknown };
    }
    return this.#values;
  }
}
