import { Camera, type Entity, InputError, NO_ENTITY, rowOf, Transform, type World } from '@muster/shared';
import { mat4 } from 'wgpu-matrix';
import { DEBUG_COLORS, type DebugView } from '../debug-view.ts';
import { Frame } from '../shaders/layouts.ts';
import { createWords } from '../shaders/struct.ts';
import { writeTime } from './write-instance.ts';

const { at } = Frame;

/** Packs the camera and the clock as a `Frame`. */
export class FrameUniforms {
  readonly words = createWords(Frame.words);

  readonly #world: World;
  readonly #viewProjection = this.words.f32.subarray(at.viewProjection, at.viewProjection + 16);
  readonly #pose = mat4.create();
  readonly #position = new Float32Array(3);
  readonly #camera = this.words.u32.subarray(0, at.cullsNothing);
  /** The camera that is not in `words`, while culling is frozen. */
  #otherCamera: Uint32Array | undefined;
  #isFrozen = false;

  constructor(world: World, lodErrorPixels: number) {
    this.#world = world;
    this.words.f32[at.lodErrorPixels] = lodErrorPixels;
    this.setHighlight(NO_ENTITY);
  }

  setHighlight(entity: Entity): void {
    this.words.i32[at.highlighted] = entity;
  }

  setDebugView({ colors, culling }: DebugView): void {
    this.words.u32[at.debugColors] = colors ? DEBUG_COLORS.indexOf(colors) + 1 : 0;
    this.words.u32[at.cullsNothing] = Number(culling === 'off');
    this.#isFrozen = culling === 'frozen';
    // Before the first frame there is no camera to keep, so that frame's is kept.
    if (!this.#isFrozen) this.#otherCamera = undefined;
    else if (this.words.f32[at.focalPixels] > 0) this.#otherCamera ??= this.#camera.slice();
  }

  /** While culling is frozen, exchanges the live camera and the frozen one. */
  swapCameras(): void {
    if (!this.#isFrozen) return;
    const camera = this.#camera;
    const other = (this.#otherCamera ??= camera.slice());
    for (let word = 0; word < camera.length; word++) {
      const kept = camera[word];
      camera[word] = other[word];
      other[word] = kept;
    }
  }

  setClock(time: number): void {
    writeTime(this.words, at.now, time);
  }

  setRows(changeCount: number): void {
    this.words.u32[at.rowCount] = this.#world.rowCount;
    this.words.u32[at.changeCount] = changeCount;
  }

  setCamera(camera: Entity, width: number, height: number): void {
    if (!this.#world.has(camera, Camera) || !this.#world.has(camera, Transform)) {
      throw new InputError(`Entity ${camera} cannot be the camera: it needs a Camera and a Transform`);
    }
    const { f32 } = this.words;
    const row = rowOf(camera);
    const { fieldOfView, near, far } = this.#world.columns(Camera);
    const spread = Math.tan(fieldOfView[row] / 2);
    f32[at.near] = near[row];
    f32[at.far] = far[row];
    f32[at.spread] = (spread * width) / height;
    f32[at.spread + 1] = spread;
    f32[at.focalPixels] = height / 2 / spread;

    const pose = this.#poseOf(row);
    for (let axis = 0; axis < 3; axis++) {
      f32[at.right + axis] = pose[axis];
      f32[at.up + axis] = pose[4 + axis];
      f32[at.forward + axis] = -pose[8 + axis];
      f32[at.eye + axis] = pose[12 + axis];
    }
    // No far plane: culling and fog end the view, at the same distance in every direction.
    mat4.perspectiveReverseZ(fieldOfView[row], width / height, near[row], Infinity, this.#viewProjection);
    mat4.multiply(this.#viewProjection, mat4.inverse(pose, pose), this.#viewProjection);
  }

  #poseOf(row: number): Float32Array {
    const { x, y, z, yaw, pitch, roll } = this.#world.columns(Transform);
    const pose = this.#pose;
    this.#position[0] = x[row];
    this.#position[1] = y[row];
    this.#position[2] = z[row];
    mat4.translation(this.#position, pose);
    mat4.rotateY(pose, yaw[row], pose);
    mat4.rotateX(pose, pitch[row], pose);
    return mat4.rotateZ(pose, roll[row], pose);
  }
}
