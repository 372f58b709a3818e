import { isSoftware, createRenderer, type DebugView, QUALITIES, type Renderer } from '@muster/renderer';
import { type BakedImage, type Entity, type World } from '@muster/shared';
import { CanvasSize } from '../canvas-size.ts';
import { pause } from '../pause.ts';
import { createImageDecoder } from './decode-image.ts';
import { GpuCanvas } from './gpu-canvas.ts';
import { keepDevice } from './keep-device.ts';
import { checkQuality, MAX_PIXEL_RATIOS, type Quality, type QualityChoice } from './quality.ts';
import type { GraphicsSettings, GraphicsStatus } from './settings.ts';
import { TierChoice } from './tier-choice.ts';

/** A call that fails because the device is gone may do so this long before the loss is told. */
const NEWS_OF_LOSS_MS = 250;

export interface GraphicsOptions {
  readonly canvas: HTMLCanvasElement;
  readonly world: World;
  /** Default `auto`. */
  readonly quality?: QualityChoice;
  /** Whether `auto` follows the frame time, and not only the adapter. */
  readonly governed: boolean;
  /** Gives each new renderer what it must hold before it draws. `retired` aborts when that renderer goes. */
  readonly furnish: (renderer: Promise<Renderer>, retired: AbortSignal) => Promise<void>;
  readonly onStatus?: (status: GraphicsStatus) => void;
  readonly onUndecodable?: (image: BakedImage) => void;
}

/** A renderer, from when it is asked for. */
interface Build {
  readonly quality: Quality;
  readonly life: AbortController;
  renderer?: Renderer;
}

/** Keeps a renderer on a canvas, through changes of size and quality and the loss of its device. */
export class Graphics implements GraphicsSettings {
  status: GraphicsStatus = { stage: 'starting' };
  /** How many devices have been lost. */
  losses = 0;
  readonly size: CanvasSize;
  /** Resolves when it can draw, has found that it cannot, or is disposed of. It rejects if the first renderer cannot be furnished. */
  readonly started: Promise<void>;

  readonly #options: GraphicsOptions;
  readonly #start = Promise.withResolvers<void>();
  readonly #life = new AbortController();
  readonly #tier: TierChoice;
  #keeping = new AbortController();
  #surface: GpuCanvas | undefined;
  #inUse: Build | undefined;
  /** It takes over once it is furnished. Meanwhile the one in use goes on drawing. */
  #next: Build | undefined;
  #debugView: DebugView = {};
  #drawnAt = NaN;

  constructor(options: GraphicsOptions) {
    this.#options = options;
    this.#tier = new TierChoice(options.governed);
    this.qualityChoice = options.quality ?? 'auto';
    this.size = new CanvasSize(options.canvas, this.#life.signal);
    this.started = this.#start.promise;
    this.#keepDevice();
  }

  /** None unless the stage is `drawing`. It may be replaced between frames, so do not keep it. */
  get renderer(): Renderer | undefined {
    return this.#inUse?.renderer;
  }

  get quality(): Quality {
    return this.#tier.quality;
  }

  /** The share of the tier's resolution that is drawn, along one side. */
  get resolutionScale(): number {
    return this.#tier.scale;
  }

  get qualityChoice(): QualityChoice {
    return this.#tier.choice;
  }

  set qualityChoice(choice: QualityChoice) {
    this.#tier.choice = checkQuality(choice);
    this.#followTier();
  }

  get debugView(): DebugView {
    return this.#debugView;
  }

  set debugView(view: DebugView) {
    this.renderer?.setDebugView(view);
    this.#debugView = view;
  }

  get canTimePasses(): boolean {
    return this.#surface?.device.features.has('timestamp-query') ?? false;
  }

  /** Whether it has a renderer, and the GPU is not busy with earlier frames. */
  get canDraw(): boolean {
    return this.#inUse !== undefined && this.#surface?.isBusy === false;
  }

  /** Returns false, and draws nothing, unless it `canDraw` and the canvas has some area. */
  draw(camera: Entity, time: number): boolean {
    const { renderer, size } = this;
    const surface = this.#surface;
    if (!renderer || !surface || surface.isBusy) return false;
    const pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIOS[this.quality]) * this.resolutionScale;
    if (!size.fit(pixelRatio, surface.device.limits.maxTextureDimension2D)) return false;
    try {
      renderer.render(surface.beginFrame(), camera, time);
    } catch (error) {
      this.#retireAll();
      void this.#failUnlessLost(error, surface);
      return false;
    }
    surface.endFrame();
    this.#govern(surface.costMs);
    return true;
  }

  retry(): void {
    if (!('problem' in this.status) || this.#life.signal.aborted) return;
    this.#report({ stage: 'recovering' });
    this.#keepDevice();
  }

  dispose(): void {
    this.#life.abort();
    this.#stop();
    this.#start.resolve();
  }

  #keepDevice(): void {
    const { signal } = (this.#keeping = new AbortController());
    keepDevice({
      signal,
      onDevice: (device) => this.#takeDevice(device),
      onLoss: (inARow) => this.#loseDevice(inARow),
    }).then(
      (problem) => problem && !signal.aborted && this.#giveUp(problem),
      (error: unknown) => signal.aborted || this.#fail(error),
    );
  }

  #takeDevice(device: GPUDevice): void {
    this.#tier.useAdapter(device.adapterInfo);
    this.#surface = new GpuCanvas(this.#options.canvas, device, isSoftware(device.adapterInfo));
    this.#followTier();
  }

  #loseDevice(inARow: number): void {
    this.losses++;
    this.#surface = undefined;
    this.#retireAll();
    this.#tier.loseDevice(inARow);
    if (this.status.stage === 'drawing') this.#report({ stage: 'recovering' });
  }

  #govern(costMs: number): void {
    const now = performance.now();
    const intervalMs = now - this.#drawnAt;
    this.#drawnAt = now;
    // Filling impostors passes, so it is no reason to leave a tier. At `low` it may last long, and steps are free.
    const isFilling = this.quality !== 'low' && this.renderer!.stats.impostorPosesLeft > 0;
    if (this.#next || isFilling || Number.isNaN(intervalMs)) return;
    this.#tier.judgeFrame(intervalMs, costMs, this.size.width * this.size.height);
    this.#followTier();
  }

  #followTier(): void {
    const { quality } = this;
    if (!this.#surface || this.#next?.quality === quality) return;
    retire(this.#next);
    this.#next = undefined;
    if (this.#inUse?.quality !== quality) void this.#build(this.#surface, quality);
  }

  async #build(surface: GpuCanvas, quality: Quality): Promise<void> {
    const { world, furnish, onUndecodable } = this.#options;
    const { device, format } = surface;
    const build: Build = (this.#next = { quality, life: new AbortController() });
    const { signal } = build.life;
    const decodeImage = createImageDecoder(device.limits.maxTextureDimension2D, onUndecodable);
    const starting = createRenderer({ ...QUALITIES[quality], device, format, world, decodeImage }).then(
      (renderer) => {
        build.renderer = renderer;
        if (signal.aborted) renderer.dispose();
        return renderer;
      },
    );
    try {
      const [renderer] = await Promise.all([starting, furnish(starting, signal)]);
      if (signal.aborted) return;
      renderer.setDebugView(this.#debugView);
    } catch (error) {
      if (!signal.aborted) await this.#failUnlessLost(error, surface);
      return;
    }
    retire(this.#inUse);
    this.#inUse = build;
    this.#next = undefined;
    this.#drawnAt = NaN;
    this.#report({ stage: 'drawing' });
  }

  async #failUnlessLost(error: unknown, surface: GpuCanvas): Promise<void> {
    await pause(NEWS_OF_LOSS_MS, this.#life.signal);
    if (this.#surface === surface) this.#fail(error);
  }

  #fail(error: unknown): void {
    if (this.status.stage === 'starting') this.#start.reject(error);
    else console.error(error);
    this.#giveUp(`${(error instanceof Error ? error.message : String(error)).replace(/\.$/, '')}.`);
  }

  #giveUp(problem: string): void {
    this.#stop();
    this.#report({ stage: this.#tier.hasHadAdapter ? 'failed' : 'unavailable', problem });
  }

  #stop(): void {
    this.#surface?.release();
    this.#surface = undefined;
    this.#retireAll();
    this.#keeping.abort();
  }

  #retireAll(): void {
    retire(this.#inUse);
    retire(this.#next);
    this.#inUse = this.#next = undefined;
  }

  #report(status: GraphicsStatus): void {
    this.status = status;
    this.#start.resolve();
    this.#options.onStatus?.(status);
  }
}

function retire(build: Build | undefined): void {
  build?.life.abort();
  build?.renderer?.dispose();
}
