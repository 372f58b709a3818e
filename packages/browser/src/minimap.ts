import type { SeenPlayer } from '@muster/net-client';
import {
  drawnPlacement,
  type Level,
  ModelRenderer,
  Motion,
  type Placement,
  TAU,
  Transform,
  type World,
} from '@muster/shared';
import type { CameraRig } from './camera/rig.ts';
import { CanvasSize } from './canvas-size.ts';
import { cssColorOf } from './css-color.ts';
import { paintLevel } from './paint-level.ts';

const COLORS = { camera: '#ffffff', sight: '#ffffff26' };
/** A larger crowd is shown by an even sample, which looks the same at this scale. */
const MAX_MARKS = 6000;
/** Metres. */
const MARK_RADIUS = 0.45;
/** The radius of a player's mark, in CSS pixels. */
const PLAYER_PIXELS = 4;
const SIGHT_ANGLE = 1.2;
const MAX_PIXEL_RATIO = 2;
const MAX_SIDE = 4096;

/** The level from above, with -Z up and +X to the right. */
export class Minimap {
  readonly #canvas: HTMLCanvasElement;
  readonly #size: CanvasSize;
  readonly #context: CanvasRenderingContext2D;
  readonly #world: World;
  readonly #level: Level;
  readonly #mask: number;
  /** The level at the canvas's present size. */
  #backdrop: Uint32Array | undefined;
  /** The same with the crowd on it, and a view of its pixels. */
  #image = new ImageData(1, 1);
  #pixels = new Uint32Array(0);
  #dotSide = 1;
  /** By tint. */
  readonly #styles = new Map<number, string>();
  readonly #placement: Placement = { x: 0, z: 0, yaw: 0 };

  constructor(canvas: HTMLCanvasElement, world: World, level: Level, signal: AbortSignal) {
    // Drawn on the CPU, so that it never waits in line behind the 3D picture.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('The minimap needs a canvas of its own');
    this.#canvas = canvas;
    this.#size = new CanvasSize(canvas, signal);
    this.#context = context;
    this.#world = world;
    this.#level = level;
    this.#mask = world.maskOf(Transform, Motion, ModelRenderer);
    signal.addEventListener('abort', () => context.reset());
  }

  /** The place on the ground under a pointer. */
  placeAt({ offsetX, offsetY }: MouseEvent): { x: number; z: number } {
    const { width, height } = this.#size;
    const metresPerPixel = this.#level.size / Math.min(width, height);
    return {
      x: (offsetX - width / 2) * metresPerPixel,
      z: (offsetY - height / 2) * metresPerPixel,
    };
  }

  /** Without a `camera` the map is the only picture, and has room for the players' names. */
  draw(time: number, players: Iterable<SeenPlayer>, camera?: CameraRig): void {
    const context = this.#context;
    const { size } = this.#level;
    if (!this.#size.fit(MAX_PIXEL_RATIO, MAX_SIDE)) return;
    const { width, height } = this.#canvas;
    const side = Math.min(width, height);
    const pixelsPerMetre = side / size;
    if (!this.#backdrop || this.#image.width !== side) this.#backdrop = this.#paintBackdrop(side);
    const radius = Math.max(MARK_RADIUS, 0.75 / pixelsPerMetre);
    const showsFacing = radius * pixelsPerMetre > 2;

    context.reset();
    this.#pixels.set(this.#backdrop);
    // Dots are many, and writing their pixels is far quicker than a call for each.
    if (!showsFacing) this.#markCharacters(time, radius, this.#plotDot);
    context.putImageData(this.#image, Math.round((width - side) / 2), Math.round((height - side) / 2));
    context.setTransform(pixelsPerMetre, 0, 0, pixelsPerMetre, width / 2, height / 2);
    if (showsFacing) this.#markCharacters(time, radius, this.#drawPointer);
    if (camera) this.#drawCamera(camera);
    for (const player of players) this.#drawPlayer(player, pixelsPerMetre, !camera);
  }

  #paintBackdrop(side: number): Uint32Array {
    this.#image = paintLevel(this.#level, side);
    this.#pixels = new Uint32Array(this.#image.data.buffer);
    return this.#pixels.slice();
  }

  /** `mark` finds the place in `#placement`. */
  #markCharacters(time: number, radius: number, mark: (tint: number) => void): void {
    const world = this.#world;
    const mask = this.#mask;
    const transforms = world.columns(Transform);
    const motions = world.columns(Motion);
    const { tint } = world.columns(ModelRenderer);
    // Marks would otherwise paint a large level over.
    const mostMarks = Math.min(MAX_MARKS, (this.#level.size / radius / 2) ** 2 / 5);
    // Odd, since teams are often dealt in turn.
    const stride = Math.ceil(world.rowCount / mostMarks) | 1;
    this.#dotSide = Math.round((2 * radius * this.#image.width) / this.#level.size);

    for (let row = 0; row < world.rowCount; row += stride) {
      if ((world.masks[row] & mask) !== mask) continue;
      drawnPlacement(transforms, motions, row, time, this.#placement);
      mark(tint[row]);
    }
  }

  readonly #plotDot = (tint: number): void => {
    const side = this.#image.width;
    const dot = this.#dotSide;
    const left = Math.round((this.#placement.x / this.#level.size + 0.5) * side - dot / 2);
    const top = Math.round((this.#placement.z / this.#level.size + 0.5) * side - dot / 2);
    // Red is the lowest byte of a pixel, and the highest of a tint.
    const color = 0xff000000 | ((tint & 0xff) << 16) | (tint & 0xff00) | (tint >> 16);
    for (let y = Math.max(top, 0); y < Math.min(top + dot, side); y++) {
      for (let x = Math.max(left, 0); x < Math.min(left + dot, side); x++) this.#pixels[y * side + x] = color;
    }
  };

  readonly #drawPointer = (tint: number): void => {
    const context = this.#context;
    const { x, z, yaw } = this.#placement;
    const bearing = Math.PI / 2 - yaw;
    context.fillStyle = this.#styleOf(tint);
    context.beginPath();
    context.arc(x, z, MARK_RADIUS, bearing + 1, bearing - 1);
    context.lineTo(x + Math.sin(yaw) * MARK_RADIUS * 1.9, z + Math.cos(yaw) * MARK_RADIUS * 1.9);
    context.fill();
  };

  #drawPlayer({ pose, tint, name }: SeenPlayer, pixelsPerMetre: number, isNamed: boolean): void {
    const context = this.#context;
    const { width, height } = this.#canvas;
    const scale = width / this.#size.width;
    context.setTransform(
      scale,
      0,
      0,
      scale,
      width / 2 + pose.x * pixelsPerMetre,
      height / 2 + pose.z * pixelsPerMetre,
    );
    context.fillStyle = this.#styleOf(tint);
    context.strokeStyle = COLORS.camera;
    context.beginPath();
    context.arc(0, 0, PLAYER_PIXELS, 0, TAU);
    context.fill();
    context.stroke();
    if (!isNamed) return;
    context.font = '600 13px system-ui';
    context.textAlign = 'center';
    context.fillStyle = COLORS.camera;
    context.fillText(name, 0, -2 * PLAYER_PIXELS);
  }

  #styleOf(tint: number): string {
    // A game that fades its tints would fill it for ever.
    if (this.#styles.size > MAX_MARKS) this.#styles.clear();
    if (!this.#styles.has(tint)) this.#styles.set(tint, cssColorOf(tint));
    return this.#styles.get(tint)!;
  }

  #drawCamera({ x, z, yaw }: CameraRig): void {
    const context = this.#context;
    const bearing = -Math.PI / 2 - yaw;
    context.fillStyle = COLORS.sight;
    context.beginPath();
    context.moveTo(x, z);
    context.arc(x, z, this.#level.size * 0.3, bearing - SIGHT_ANGLE / 2, bearing + SIGHT_ANGLE / 2);
    context.fill();
    context.fillStyle = COLORS.camera;
    context.beginPath();
    context.arc(x, z, this.#level.size * 0.014, 0, TAU);
    context.fill();
  }
}
