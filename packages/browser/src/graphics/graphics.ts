import { isSoftware, createRenderer, type DebugView, QUALITIES, type Renderer } from '@muster/renderer';
import { type BakedImage, type Entity, InputError, type World } from '@muster/shared';
import { CanvasSize } from '../canvas-size.ts';
import { createImageDecoder } from './decode-image.ts';
import { Governor } from './governor.ts';
import { GpuCanvas } from './gpu-canvas.ts';
import { keepDevice } from './keep-device.ts';
import {
  isQualityChoice,
  MAX_PIXEL_RATIOS,
  type Quality,
  type QualityChoice,
  startingQuality,
  tierBelow,
  TIERS,
} from './quality.ts';

/** From this many losses in a row, each costs a tier: the load may be their cause. */
const LOSSES_BEFORE_A_LOWER_TIER = 3;
/** The resolution is not lowered past this many pixels. */
const LEAST_PIXELS = 480 * 270;
/** A call that fails because the device is gone may do so this long before the loss is told. */
const NEWS_OF_LOSS_MS = 250;

export type GraphicsStatus =
  | { readonly stage: 'starting' | 'drawing' | 'recovering' }
  /** It is `unavailable` if there never was a device. `problem` is a sentence for the visitor. */
  | { readonly stage: 'unavailable' | 'failed'; readonly problem: string };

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
export class Graphics {
  status: GraphicsStatus = { stage: 'starting' };
  /** How many devices have been lost. */
  losses = 0;
  readonly size: CanvasSize;
  /** Resolves when it can draw, or has found that it cannot. It rejects if the first renderer cannot be furnished. */
  readonly started: Promise<void>;

  readonly #options: GraphicsOptions;
  readonly #start = Promise.withResolvers<void>();
  readonly #life = new AbortController();
  #keeping = new AbortController();
  #surface: GpuCanvas | undefined;
  #adapter: GPUAdapterInfo | undefined;
  #inUse: Build | undefined;
  /** It takes over once it is furnished. Meanwhile the one in use goes on drawing. */
  #next: Build | undefined;
  #choice: QualityChoice = 'auto';
  /** The best tier that repeated losses have left. */
  #ceiling: Quality = 'high';
  #governor: Governor | undefined;
  #quality: Quality = 'low';
  #debugView: DebugView = {};
  #drawnAt = NaN;

  constructor(options: GraphicsOptions) {
    this.#options = options;
    this.qualityChoice = options.quality ?? 'auto';
    this.size = new CanvasSize(options.canvas, this.#life.signal);
    this.started = this.#start.promise;
    this.#keepDevice();
  }

  /** None unless the stage is `drawing`. It may be replaced between frames, so do not keep it. */
  get renderer(): Renderer | undefined {
    return this.#inUse?.renderer;
  }

  /** The tier in use. */
  get quality(): Quality {
    return this.#quality;
  }

  /** The share of the tier's resolution that is drawn, along one side. */
  get resolutionScale(): number {
    return this.#governor?.scale ?? 1;
  }

  get qualityChoice(): QualityChoice {
    return this.#choice;
  }

  set qualityChoice(choice: QualityChoice) {
    if (!isQualityChoice(choice)) {
      throw new InputError(`There is no quality "${String(choice)}". Use low, medium, high or auto.`);
    }
    this.#choice = choice;
    this.#ceiling = 'high';
    this.#chooseQuality();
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
    const pixelRatio = Math.min(devicePixelRatio, MAX_PIXEL_RATIOS[this.#quality]) * this.resolutionScale;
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

  /** Starts again after it has given up. */
  retry(): void {
    if (!('problem' in this.status) || this.#life.signal.aborted) return;
    this.#report({ stage: 'recovering' });
    this.#keepDevice();
  }

  dispose(): void {
    this.#life.abort();
    this.#stop();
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
    const before = this.#adapter;
    const adapter = (this.#adapter = device.adapterInfo);
    this.#surface = new GpuCanvas(this.#options.canvas, device, isSoftware(adapter));
    // What was learnt of the frame time holds for as long as the GPU is the same.
    const isSame = before?.vendor === adapter.vendor && before.architecture === adapter.architecture;
    if (isSame) this.#useQuality(this.#quality);
    else this.#chooseQuality();
  }

  #loseDevice(inARow: number): void {
    this.losses++;
    this.#surface = undefined;
    this.#retireAll();
    if (inARow >= LOSSES_BEFORE_A_LOWER_TIER) {
      this.#ceiling = tierBelow(this.#quality);
      if (this.#choice !== 'auto') this.#choice = this.#ceiling;
      this.#chooseQuality();
    }
    if (this.status.stage === 'drawing') this.#report({ stage: 'recovering' });
  }

  #chooseQuality(): void {
    const adapter = this.#adapter;
    if (!adapter) return;
    const wanted = this.#choice === 'auto' ? startingQuality(adapter) : this.#choice;
    const start = TIERS[Math.max(TIERS.indexOf(wanted), TIERS.indexOf(this.#ceiling))];
    // A software GPU takes seconds over the shaders of another tier, and could not keep it up.
    const options = isSoftware(adapter)
      ? { start, best: start, isSoftware: true }
      : { start, best: this.#ceiling, isSoftware: false };
    this.#governor = this.#choice === 'auto' && this.#options.governed ? new Governor(options) : undefined;
    this.#useQuality(start);
  }

  #govern(costMs: number): void {
    const now = performance.now();
    const intervalMs = now - this.#drawnAt;
    const governor = this.#governor;
    this.#drawnAt = now;
    // Filling impostors passes, so it is no reason to leave a tier. At `low` it may last long, and steps are free.
    const isFilling = this.#quality !== 'low' && this.renderer!.stats.impostorPosesLeft > 0;
    if (!governor || this.#next || isFilling || Number.isNaN(intervalMs)) return;
    governor.leastScale = Math.sqrt(LEAST_PIXELS / (this.size.width * this.size.height));
    governor.sample(intervalMs, costMs);
    if (governor.quality !== this.#quality) this.#useQuality(governor.quality);
  }

  #useQuality(quality: Quality): void {
    this.#quality = quality;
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
    await new Promise((resolve) => setTimeout(resolve, NEWS_OF_LOSS_MS));
    if (this.#surface === surface) this.#fail(error);
  }

  #fail(error: unknown): void {
    if (this.status.stage === 'starting') this.#start.reject(error);
    else console.error(error);
    this.#giveUp(`${(error instanceof Error ? error.message : String(error)).replace(/\.$/, '')}.`);
  }

  #giveUp(problem: string): void {
    this.#stop();
    this.#report({ stage: this.#adapter ? 'failed' : 'unavailable', problem });
  }

  #stop(): void {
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
