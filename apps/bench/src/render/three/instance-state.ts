import { Animator, type Clip, ModelRenderer, Motion, Transform, type World } from '@muster/shared';
import { cos, Fn, instancedArray, instanceIndex, select, sin, smoothstep, uniform, vec4 } from 'three/tsl';
import { Color, type Node, type WebGPURenderer } from 'three/webgpu';

/** Vectors of a character's state, which changes only with a packet. */
const STATE = { motion: 0, shape: 1, current: 2, faded: 3, fade: 4, vectors: 5 };
/** Vectors that a compute pass makes of it for each frame, so that no vertex repeats that work. */
const DRAWN = { place: 0, scale: 1, frames: 2, weights: 3, vectors: 4 };

export interface InstanceState {
  readonly count: number;
  /** X, Z, and the sine and cosine of the yaw. */
  readonly place: Node<'vec4'>;
  readonly scale: Node<'vec4'>;
  /** Two baked frames of each clip, and their shares of the pose. */
  readonly frames: Node<'vec4'>;
  readonly weights: Node<'vec4'>;
  readonly tint: Node<'vec4'>;
  readonly shade: Node<'vec4'>;
  update(time: number, renderer: WebGPURenderer): void;
}

/** For a field, whose characters are its first rows and whose clips all loop. Times count from `epoch`. */
export function createInstanceState(world: World, clips: readonly Clip[], epoch: number): InstanceState {
  const count = world.count(Animator);
  const state = instancedArray(count * STATE.vectors, 'vec4');
  const drawn = instancedArray(count * DRAWN.vectors, 'vec4');
  const colors = instancedArray(packColors(world, count), 'vec4');
  const now = uniform(0);
  const stateOf = (vector: number) => state.element(instanceIndex.mul(STATE.vectors).add(vector));
  const drawnOf = (vector: number) => drawn.element(instanceIndex.mul(DRAWN.vectors).add(vector));

  const advance = Fn(() => {
    const [motion, shape, fade] = [STATE.motion, STATE.shape, STATE.fade].map((vector) =>
      stateOf(vector).toVar(),
    );
    const [current, faded] = [STATE.current, STATE.faded].map((vector) => {
      const track = stateOf(vector).toVar();
      const position = track.z.add(track.w.mul(now)).fract().mul(track.y).toVar();
      const frame = position.floor();
      return {
        frame: track.x.add(frame),
        next: track.x.add(frame.add(1).min(track.y)),
        ratio: position.fract(),
      };
    });
    const share = select(fade.y.greaterThan(0), smoothstep(0, 1, now.sub(fade.x).div(fade.y)), 1).toVar();
    const rest = share.oneMinus();
    drawnOf(DRAWN.place).assign(vec4(motion.xy.add(motion.zw.mul(now)), sin(shape.w), cos(shape.w)));
    drawnOf(DRAWN.scale).assign(shape);
    drawnOf(DRAWN.frames).assign(vec4(current.frame, current.next, faded.frame, faded.next));
    drawnOf(DRAWN.weights).assign(
      vec4(current.ratio.oneMinus(), current.ratio, faded.ratio.oneMinus(), faded.ratio).mul(
        vec4(share, share, rest, rest),
      ),
    );
  })().compute(count);

  const pack = createPacker(world, clips, epoch, state.value.array as Float32Array);
  const packed = new Uint32Array(count);
  return {
    count,
    place: drawnOf(DRAWN.place),
    scale: drawnOf(DRAWN.scale),
    frames: drawnOf(DRAWN.frames),
    weights: drawnOf(DRAWN.weights),
    tint: colors.element(instanceIndex.mul(2)),
    shade: colors.element(instanceIndex.mul(2).add(1)),
    update(time, renderer) {
      const { revisions } = world;
      let hasChanged = false;
      for (let row = 0; row < count; row++) {
        if (packed[row] === revisions[row]) continue;
        packed[row] = revisions[row];
        pack(row);
        hasChanged = true;
      }
      // One write of it all is quicker than a write for each of thousands of scattered rows.
      if (hasChanged) state.value.needsUpdate = true;
      now.value = time - epoch;
      void renderer.compute(advance);
    },
  };
}

function createPacker(
  world: World,
  clips: readonly Clip[],
  epoch: number,
  out: Float32Array,
): (row: number) => void {
  const { x, z, yaw, scaleX, scaleY, scaleZ } = world.columns(Transform);
  const { vx, vz, since } = world.columns(Motion);
  const animator = world.columns(Animator);

  function put(row: number, vector: number, a: number, b: number, c: number, d: number): void {
    const at = (row * STATE.vectors + vector) * 4;
    out[at] = a;
    out[at + 1] = b;
    out[at + 2] = c;
    out[at + 3] = d;
  }

  function putTrack(
    row: number,
    vector: number,
    clip: Clip,
    phase: number,
    anchor: number,
    rate: number,
  ): void {
    const cyclesPerSecond = clip.duration > 0 ? rate / clip.duration : 0;
    put(
      row,
      vector,
      clip.firstFrame,
      clip.frameCount - 1,
      phase + (epoch - anchor) * cyclesPerSecond,
      cyclesPerSecond,
    );
  }

  const { clip, phase, anchor, rate, fromClip, fromPhase, fromAnchor, fromRate } = animator;
  return (row) => {
    const elapsed = epoch - since[row];
    put(row, STATE.motion, x[row] + vx[row] * elapsed, z[row] + vz[row] * elapsed, vx[row], vz[row]);
    put(row, STATE.shape, scaleX[row], scaleY[row], scaleZ[row], yaw[row]);
    putTrack(row, STATE.current, clips[clip[row]], phase[row], anchor[row], rate[row]);
    putTrack(row, STATE.faded, clips[fromClip[row]], fromPhase[row], fromAnchor[row], fromRate[row]);
    put(row, STATE.fade, animator.fadeStart[row] - epoch, animator.fadeDuration[row], 0, 0);
  };
}

/** Each character's tint, then its shade, in linear light. */
function packColors(world: World, count: number): Float32Array {
  const { tint, shade } = world.columns(ModelRenderer);
  const colors = new Float32Array(count * 8);
  const color = new Color();
  for (let row = 0; row < count; row++) {
    color.setHex(tint[row]).toArray(colors, row * 8);
    colors.set(
      [16, 8, 0].map((shift) => ((shade[row] >> shift) & 0xff) / 0x80),
      row * 8 + 4,
    );
  }
  return colors;
}
