import {
  advancePlayback,
  type AnimationSample,
  Animator,
  clamp,
  type Clip,
  createAnimationSample,
  type Entity,
  isFading,
  playClip,
  rowOf,
  sampleAnimation,
  type TrackSample,
  type Travel,
  travelAt,
  type World,
} from '@muster/shared';

/** Plays one entity's clips on a clock of its own, so that pausing and slowing take in a cross-fade. */
export class Player {
  /** 1 is as authored. */
  speed = 1;
  /** Seconds of the player's clock that a change of clip takes. */
  fade = 0.3;
  /** The player's clock, in seconds. */
  time = 0;
  /** How far the clips would have carried the character, in metres. */
  readonly travel: Travel = { x: 0, z: 0 };

  readonly #world: World;
  readonly #entity: Entity;
  readonly #sample = createAnimationSample();
  readonly #carried: Travel = { x: 0, z: 0 };
  #clips: readonly Clip[] = [];
  #clip = 0;
  #paused = false;
  #loop = true;

  constructor(world: World, entity: Entity) {
    this.#world = world;
    this.#entity = entity;
  }

  /** The last that was asked for. It may be waiting for a fade to end. */
  get clip(): number {
    return this.#clip;
  }

  /** False when paused, and once a clip that does not loop has ended. */
  get playing(): boolean {
    return !this.#paused && this.#clips.length > 0 && !this.#hasEnded();
  }

  get loop(): boolean {
    return this.#loop;
  }

  set loop(loop: boolean) {
    this.#loop = loop;
    if (!this.#paused) this.#carryOn();
  }

  /** Cuts to a clip of another model. */
  load(clips: readonly Clip[], clip: number): void {
    this.#clips = clips;
    this.#clip = clip;
    this.#world.add(this.#entity, Animator, { clip, anchor: this.time, loop: Number(this.#loop) });
  }

  /** The pose on view. The result is reused. */
  sample(): Readonly<AnimationSample> {
    if (this.#clips.length === 0) return this.#sample;
    return sampleAnimation(this.#animators, this.#row, this.#clips, this.time, this.#sample);
  }

  /** Cross-fades to a clip, or cuts to it while paused. */
  select(clip: number): void {
    this.#clip = clip;
    const request = { clip, rate: 1, loop: this.#loop, fade: this.fade, phase: 0 };
    if (this.#paused) this.#holdAt(0);
    else playClip(this.#animators, this.#row, this.#clips, this.time, request);
    this.#world.touch(this.#row);
  }

  pause(): void {
    this.#paused = true;
  }

  /** A clip that has ended starts again. */
  play(): void {
    if (this.#hasEnded()) this.#holdAt(0);
    this.#paused = false;
    this.#carryOn();
  }

  /** Pauses at `phase` of the chosen clip, from 0 to 1, and ends any fade. */
  seek(phase: number): void {
    if (this.#clips.length === 0) return;
    const clip = this.#clips[this.#clip];
    this.#addTravel(clip, this.sample().current.phase, -1);
    this.#paused = true;
    this.#holdAt(clamp(phase, 0, 1));
    this.#addTravel(clip, this.sample().current.phase, 1);
  }

  /** `seconds` are of the wall clock. */
  advance(seconds: number): void {
    if (!this.playing) return;
    const step = seconds * this.speed;
    const { current, from, weight } = this.sample();
    this.#travelOn(current, this.#animators.loop[this.#row], step, weight);
    this.#travelOn(from, this.#animators.fromLoop[this.#row], step, 1 - weight);
    this.time += step;
    advancePlayback(this.#animators, this.#row, this.#clips, this.time);
    this.#world.touch(this.#row);
  }

  get #animators() {
    return this.#world.columns(Animator);
  }

  get #row(): number {
    return rowOf(this.#entity);
  }

  #hasEnded(): boolean {
    const animators = this.#animators;
    if (animators.loop[this.#row] || isFading(animators, this.#row, this.time)) return false;
    return this.sample().current.phase === 1;
  }

  /** Does not loop, or the last frame would wrap round to the first. */
  #holdAt(phase: number): void {
    this.#world.add(this.#entity, Animator, { clip: this.#clip, phase, anchor: this.time, loop: 0 });
  }

  #carryOn(): void {
    const { phase } = this.sample().current;
    const loop = Number(this.#loop);
    this.#world.set(this.#entity, Animator, { phase, anchor: this.time, loop, queuedLoop: loop });
  }

  #travelOn({ clip: index, phase }: TrackSample, loops: number, seconds: number, weight: number): void {
    const clip = this.#clips[index];
    if (clip.duration === 0) return;
    const reached = Math.min(phase + seconds / clip.duration, loops ? Infinity : 1);
    this.#addTravel(clip, phase, -weight);
    this.#addTravel(clip, 1, Math.floor(reached) * weight);
    this.#addTravel(clip, reached % 1, weight);
  }

  #addTravel(clip: Clip, phase: number, weight: number): void {
    const carried = travelAt(clip, phase, this.#carried);
    this.travel.x += carried.x * weight;
    this.travel.z += carried.z * weight;
  }
}
