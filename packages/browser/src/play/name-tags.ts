import { DEFAULT_MOVEMENT } from '@muster/character';
import type { Connection, SeenPlayer } from '@muster/net-client';
import { clamp, type Point3 } from '@muster/shared';
import { type PictureSize, spanOf } from '../camera/lens.ts';
import { type Eye, projectOnPicture } from '../camera/sight-line.ts';
import { cssColorOf } from '../css-color.ts';

/** Metres. A name is smallest at the first, and gone past the second. */
const SMALL_AT = 40;
const FARTHEST = 250;
const LEAST_SCALE = 0.75;
/** A name floats this many metres over a head. */
const HEADROOM = 0.3;

/** Other players' names, as elements of the class `muster-name` with the player's colour in `--tint`. */
export class NameTags {
  readonly #layer: HTMLElement;
  readonly #connection: Connection;
  readonly #heights: { readonly height: number; readonly crouchHeight: number };
  readonly #tags = new Map<SeenPlayer, HTMLElement>();
  readonly #point: Point3 = { x: 0, y: 0, z: 0 };

  /** `layer` lies exactly over the canvas. */
  constructor(layer: HTMLElement, connection: Connection) {
    this.#layer = layer;
    this.#connection = connection;
    this.#heights = { ...DEFAULT_MOVEMENT, ...connection.manifest.play?.movement };
  }

  draw(eye: Eye, size: PictureSize): void {
    const { width, height } = size;
    const span = spanOf(size);
    const { players, pilot } = this.#connection;
    for (const [player, tag] of this.#tags) {
      if (players.get(player.id) === player && player.id !== pilot?.id) continue;
      tag.remove();
      this.#tags.delete(player);
    }
    for (const player of players) {
      if (player.id === pilot?.id) continue;
      const tag = this.#tags.get(player) ?? this.#add(player);
      const { pose } = player;
      const point = this.#point;
      point.x = pose.x;
      point.y = pose.y + HEADROOM + (pose.crouched ? this.#heights.crouchHeight : this.#heights.height);
      point.z = pose.z;
      const { x: right, y: up, z: depth } = projectOnPicture(eye, point);
      const [left, top] = [(width + right * span) / 2, (height - up * span) / 2];
      tag.hidden = !(depth > 0 && depth < FARTHEST && left > 0 && left < width && top > 0 && top < height);
      if (tag.hidden) continue;
      if (tag.textContent !== player.name) tag.textContent = player.name;
      tag.style.setProperty('--tint', cssColorOf(player.tint));
      const scale = clamp(1 - ((1 - LEAST_SCALE) * depth) / SMALL_AT, LEAST_SCALE, 1);
      tag.style.transform = `translate(${left}px, ${top}px) scale(${scale}) translate(-50%, -100%)`;
      tag.style.zIndex = `${Math.round(FARTHEST - depth)}`;
    }
  }

  clear(): void {
    for (const tag of this.#tags.values()) tag.remove();
    this.#tags.clear();
  }

  #add(player: SeenPlayer): HTMLElement {
    const tag = this.#layer.appendChild(document.createElement('bdi'));
    tag.className = 'muster-name';
    tag.style.cssText = 'position: absolute; left: 0; top: 0; transform-origin: 0 0; white-space: nowrap';
    this.#tags.set(player, tag);
    return tag;
  }
}
