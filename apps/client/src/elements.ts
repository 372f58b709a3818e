export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}`);
  return found;
}

/** The text stays text, whatever it holds. */
export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  text = '',
  className = '',
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** For each frame: writing the same text again would lay the page out anew. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** `color` is 0xRRGGBB. */
export function setSwatch({ style }: HTMLElement, color: number): void {
  style.setProperty('--swatch', `rgb(${color >> 16} ${(color >> 8) & 0xff} ${color & 0xff})`);
}
