import type { GpuGround } from '../ground/gpu-ground.ts';
import { Lines } from '../lines/lines.ts';
import { Particles } from '../particles/particles.ts';
import type { Pipelines } from '../pipelines.ts';
import type { Plan } from '../scene/plan.ts';
import { Frame } from '../shaders/layouts.ts';
import type { Words } from '../shaders/struct.ts';
import type { ShadowMaps } from '../shadows/shadow-maps.ts';
import type { DebugView } from '../debug-view.ts';
import { Sky } from '../sky/sky.ts';
import { Attachments } from './attachments.ts';
import { encodeComputePass } from './compute-pass.ts';
import { PassTimer } from './pass-timer.ts';
import type { RecordedPlan } from './plans.ts';
import { Readback } from './readback.ts';
import { countDrawn, type RenderStats } from './stats.ts';

const FRAME_LABEL = { label: 'frame' };
const COUNT_SECONDS = 0.2;

/** Submits the passes of a frame, in order, and counts what they drew. */
export class FrameEncoder {
  readonly particles: Particles;
  readonly lines: Lines;
  readonly #sky: Sky;
  readonly #pipelines: Pipelines;
  readonly #shadowMaps: ShadowMaps;
  readonly #stats: RenderStats;
  readonly #attachments: Attachments;
  readonly #counts: Readback<Plan>;
  readonly #computePass: GPUComputePassDescriptor = { label: 'update, cull and pose' };
  #timer: PassTimer | undefined;
  #view: DebugView = {};
  #drawnAt = NaN;
  #countedAt = NaN;

  constructor(pipelines: Pipelines, shadowMaps: ShadowMaps, stats: RenderStats) {
    const { main } = pipelines;
    this.particles = new Particles(main.device, pipelines.particles);
    this.lines = new Lines(main);
    this.#sky = new Sky(main.device, pipelines.sky);
    this.#pipelines = pipelines;
    this.#shadowMaps = shadowMaps;
    this.#stats = stats;
    this.#attachments = new Attachments(main, pipelines.edgeFilter);
    this.#counts = new Readback(main.device, 'stats readback', (bytes, plan) =>
      countDrawn(stats, new Uint32Array(bytes), plan),
    );
  }

  setDebugView(view: DebugView): void {
    const { device } = this.#pipelines.main;
    this.#view = view;
    if (view.timePasses && device.features.has('timestamp-query')) {
      this.#timer ??= new PassTimer(device);
    } else {
      this.#timer?.destroy();
      this.#timer = undefined;
    }
    this.#stats.gpuMs = this.#timer?.times ?? null;
  }

  submit(
    target: GPUTexture,
    time: number,
    frame: Words,
    plan: RecordedPlan,
    ground: GpuGround | undefined,
  ): void {
    const { device } = this.#pipelines.main;
    const { at } = Frame;
    const cascades = frame.u32[at.cascadeCount];
    const encoder = device.createCommandEncoder(FRAME_LABEL);
    this.#computePass.timestampWrites = this.#timer?.next();
    encodeComputePass(
      encoder,
      this.#computePass,
      this.#pipelines,
      plan,
      frame.u32[at.rowCount],
      frame.u32[at.changeCount],
    );
    this.#stats.drawCalls =
      this.#encodeShadows(encoder, plan, cascades) +
      this.#encodeMainPass(encoder, target, plan, ground) +
      (this.#view.colors === 'mask' ? 0 : this.#attachments.encodeFilter(encoder, this.#timer));
    if (this.#isTimeToCount(time)) this.#counts.encodeCopy(encoder, plan.commands, plan);
    this.#timer?.encodeCopy(encoder, cascades);
    device.queue.submit([encoder.finish(FRAME_LABEL)]);
    this.#counts.read();
    this.#timer?.read();
  }

  destroy(): void {
    this.particles.destroy();
    this.lines.destroy();
    this.#sky.destroy();
    this.#attachments.destroy();
    this.#counts.destroy();
    this.#timer?.destroy();
  }

  /** A readback is dear beside the rest of a frame's calls, so a running clock gets a few a second. */
  #isTimeToCount(time: number): boolean {
    const isDue = time === this.#drawnAt || !(Math.abs(time - this.#countedAt) < COUNT_SECONDS);
    this.#drawnAt = time;
    if (isDue) this.#countedAt = time;
    return isDue;
  }

  #encodeShadows(encoder: GPUCommandEncoder, plan: RecordedPlan, cascades: number): number {
    let drawCalls = 0;
    for (let cascade = 0; cascade < cascades; cascade++) {
      const descriptor = this.#shadowMaps.passes[cascade];
      descriptor.timestampWrites = this.#timer?.next();
      const pass = encoder.beginRenderPass(descriptor);
      pass.executeBundles(plan.cascades[cascade].bundles);
      pass.end();
      drawCalls += plan.cascades[cascade].drawCalls;
    }
    return drawCalls;
  }

  #encodeMainPass(
    encoder: GPUCommandEncoder,
    target: GPUTexture,
    plan: RecordedPlan,
    ground: GpuGround | undefined,
  ): number {
    const { colors } = this.#view;
    const isMask = colors === 'mask';
    const descriptor = this.#attachments.describePass(target, isMask);
    descriptor.timestampWrites = this.#timer?.next();
    const pass = encoder.beginRenderPass(descriptor);
    pass.executeBundles(plan.main.bundles);
    pass.setBindGroup(0, plan.sceneGroup);
    // After the objects, which hide much of it.
    let drawCalls = plan.main.drawCalls + (ground?.draw(pass, colors !== undefined) ?? 0);
    if (!isMask) drawCalls += this.#sky.draw(pass);
    if (colors === undefined) drawCalls += this.particles.draw(pass);
    if (!isMask) drawCalls += this.lines.draw(pass);
    pass.end();
    return drawCalls;
  }
}
