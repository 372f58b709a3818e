import {
  ANIMATION_EVENT,
  Animator,
  type Animators,
  type Asset,
  type BitReader,
  type Clip,
  type ClipRequest,
  createRoughAnimation,
  type Entity,
  ModelRenderer,
  readAnimator,
  readRoughAnimation,
  repeatAnimationEvent,
  ROUGH_RATE_STEP,
  rowOf,
  setRate,
  startFade,
  type World,
} from '@muster/shared';

const NO_CLIPS: readonly Clip[] = [];
const ROUGH_FADE_SECONDS = 0.2;
/** Multiples of it spread evenly, which keeps a crowd whose phases are not sent out of step. */
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

/** Decodes animation state into a world. `time` is the tick's. */
export class AnimationReader {
  readonly #world: World;
  readonly #assets: readonly Asset[];
  readonly #animators: Animators;
  readonly #models: { readonly asset: Uint16Array };
  readonly #animatorBit: number;
  readonly #rough = createRoughAnimation();
  readonly #request: ClipRequest = { clip: 0, rate: 1, loop: true, fade: 0, phase: 0 };

  constructor(world: World, assets: readonly Asset[]) {
    this.#world = world;
    this.#assets = assets;
    this.#animators = world.columns(Animator);
    this.#models = world.columns(ModelRenderer);
    this.#animatorBit = world.maskOf(Animator);
  }

  readEvent(reader: BitReader, entity: Entity, time: number): void {
    const event = reader.unary();
    const row = rowOf(entity);
    if (event >= ANIMATION_EVENT.whole) this.readWhole(reader, entity, time);
    else repeatAnimationEvent(reader, event, this.#animators, row, this.#clipsOf(row), time);
  }

  readWhole(reader: BitReader, entity: Entity, time: number): void {
    if (this.#readPresence(reader, entity)) readAnimator(reader, this.#animators, rowOf(entity), time);
  }

  readRough(reader: BitReader, entity: Entity, time: number): void {
    const row = rowOf(entity);
    const animators = this.#animators;
    const clips = this.#clipsOf(row);
    const playing = this.#hasAnimator(row) && animators.clip[row] < clips.length;
    if (!this.#readPresence(reader, entity)) return;
    readRoughAnimation(reader, this.#rough);
    const { clip, loop, rate, phase } = this.#rough;
    if (playing && loop && animators.loop[row] && animators.clip[row] === clip) {
      return setRate(animators, row, clips, time, rate * ROUGH_RATE_STEP);
    }
    const request = this.#request;
    request.clip = clip;
    request.loop = loop;
    request.rate = rate * ROUGH_RATE_STEP;
    request.phase = loop ? (row * GOLDEN_RATIO) % 1 : phase;
    request.fade = playing ? ROUGH_FADE_SECONDS : 0;
    if (!playing) animators.clip[row] = clip;
    startFade(animators, row, time, request);
  }

  #readPresence(reader: BitReader, entity: Entity): boolean {
    const present = reader.flag();
    if (present === this.#hasAnimator(rowOf(entity))) return present;
    if (present) this.#world.add(entity, Animator);
    else this.#world.remove(entity, Animator);
    return present;
  }

  #hasAnimator(row: number): boolean {
    return (this.#world.masks[row] & this.#animatorBit) !== 0;
  }

  #clipsOf(row: number): readonly Clip[] {
    const asset = this.#models.asset[row];
    return asset < this.#assets.length ? this.#assets[asset].clips : NO_CLIPS;
  }
}
