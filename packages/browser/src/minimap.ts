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
import { paintLevel } from './paint-level.ts';

const COLORS = { camera: '#ffffff', sight: '#ffffff26' };
/** A larger crowd is shown by an even sample, which looks the same at this scale. */
const MAX_MARKS = 6000;
/** Metres. */
const MARK_RADIUS = 0.45;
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
  /** The level at the canvas's present size. */
  #backdrop: OffscreenCanvas | undefined;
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

  draw(time: number, camera?: CameraRig): void {
    const context = this.#context;
    const { size } = this.#level;
    if (!this.#size.fit(MAX_PIXEL_RATIO, MAX_SIDE)) return;
    const { width, height } = this.#canvas;
    const side = Math.min(width, height);
    const pixelsPerMetre = side / size;
    if (this.#backdrop?.width !== side) this.#backdrop = paintLevel(this.#level, side);

    context.reset();
    context.drawImage(this.#backdrop, Math.round((width - side) / 2), Math.round((height - side) / 2));
    context.setTransform(pixelsPerMetre, 0, 0, pixelsPerMetre, width / 2, height / 2);
    this.#drawCharacters(time, pixelsPerMetre);
    if (camera) this.#drawCamera(camera);
  }

  #drawCharacters(time: number, pixelsPerMetre: number): void {
    const context = this.#context;
    const world = this.#world;
    const mask = world.maskOf(Transform, Motion, ModelRenderer);
    const transforms = world.columns(Transform);
    const motions = world.columns(Motion);
    const { tint } = world.columns(ModelRenderer);
    const radius = Math.max(MARK_RADIUS, 0.75 / pixelsPerMetre);
    const showsFacing = radius * pixelsPerMetre > 2;
    // Marks would otherwise paint a large level over.
    const mostMarks = Math.min(MAX_MARKS, (this.#level.size / radius / 2) ** 2 / 5);
    // Odd, since teams are often dealt in turn.
    const stride = Math.ceil(world.rowCount / mostMarks) | 1;
    let style = -1;

    for (let row = 0; row < world.rowCount; row += stride) {
      if ((world.masks[row] & mask) !== mask) continue;
      const { x, z, yaw } = drawnPlacement(transforms, motions, row, time, this.#placement);
      if (tint[row] !== style) context.fillStyle = `#${tint[row].toString(16).padStart(6, '0')}`;
      style = tint[row];
      if (showsFacing) {
        const bearing = Math.PI / 2 - yaw;
        context.beginPath();
        context.arc(x, z, radius, bearing + 1, bearing - 1);
        context.lineTo(x + Math.sin(yaw) * radius * 1.9, z + Math.cos(yaw) * radius * 1.9);
        context.fill();
      } else {
        context.fillRect(x - radius, z - radius, radius * 2, radius * 2);
      }
    }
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
