import { type CameraRig, CanvasSize } from '@muster/browser';
import { type AnimationSample, TAU } from '@muster/shared';
import { mat4, vec3 } from 'wgpu-matrix';
import { FIELD_OF_VIEW } from './framing.ts';
import type { JointTree } from './joint-tree.ts';

const BONE_COLOR = '#f2b52c';
const OUTLINE_COLOR = '#11161d';
/** In CSS pixels. */
const JOINT_RADIUS = 2;

/** Draws a skeleton on a 2D canvas that lies over the picture, so that the model does not hide it. */
export class SkeletonOverlay {
  readonly #canvas: HTMLCanvasElement;
  readonly #size: CanvasSize;
  readonly #pen: CanvasRenderingContext2D;
  readonly #view = mat4.create();
  readonly #joint = vec3.create();
  readonly #parent = vec3.create();

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    this.#size = new CanvasSize(canvas);
    this.#pen = canvas.getContext('2d')!;
  }

  clear(): void {
    this.#pen.reset();
  }

  draw(skeleton: JointTree, sample: Readonly<AnimationSample>, { x, y, z, yaw, pitch }: CameraRig): void {
    const pen = this.#pen;
    const canvas = this.#canvas;
    const joint = this.#joint;
    if (!this.#size.fit()) return;
    pen.reset();
    pen.translate(canvas.width / 2, canvas.height / 2);
    pen.scale(devicePixelRatio, devicePixelRatio);
    mat4.rotateY(mat4.rotationX(-pitch, this.#view), -yaw, this.#view);
    mat4.translate(this.#view, vec3.set(-x, -y, -z, joint), this.#view);

    const places = skeleton.pose(sample);
    const focalPixels = this.#size.height / 2 / Math.tan(FIELD_OF_VIEW / 2);
    for (const { node, parent } of skeleton.joints) {
      if (!this.#project(places, node, focalPixels, joint)) continue;
      pen.moveTo(joint[0] + JOINT_RADIUS, joint[1]);
      pen.arc(joint[0], joint[1], JOINT_RADIUS, 0, TAU);
      if (parent < 0 || !this.#project(places, parent, focalPixels, this.#parent)) continue;
      pen.moveTo(joint[0], joint[1]);
      pen.lineTo(this.#parent[0], this.#parent[1]);
    }
    this.#stroke(OUTLINE_COLOR, 4);
    this.#stroke(BONE_COLOR, 2);
  }

  /** To CSS pixels from the middle. Returns false for a node behind the eye. */
  #project(places: Float32Array, node: number, focalPixels: number, out: Float32Array): boolean {
    vec3.set(places[node * 3], places[node * 3 + 1], places[node * 3 + 2], out);
    const depth = -vec3.transformMat4(out, this.#view, out)[2];
    out[0] *= focalPixels / depth;
    out[1] *= -focalPixels / depth;
    return depth > 0;
  }

  #stroke(color: string, width: number): void {
    this.#pen.strokeStyle = color;
    this.#pen.lineWidth = width;
    this.#pen.stroke();
  }
}
