import {
  Animator,
  type Asset,
  type Entity,
  ModelRenderer,
  type PlayerPose,
  rowOf,
  shadeForTint,
  startFade,
  Transform,
  type World,
} from '@muster/shared';

/** The entity that shows a player. A pose has one clip, and this blends from the one before. */
export class Puppet {
  readonly entity: Entity;

  readonly #world: World;
  readonly #isDyed: boolean;
  #plays = NaN;
  #time = 0;

  constructor(world: World, { index: asset, hasTeamColors }: Pick<Asset, 'index' | 'hasTeamColors'>) {
    this.#world = world;
    this.#isDyed = hasTeamColors === false;
    this.entity = world.spawn();
    world.add(this.entity, Transform);
    world.add(this.entity, ModelRenderer, { asset });
    world.add(this.entity, Animator);
  }

  /** `time` is the room time to be drawn, and `seconds` how long it is since the last call. */
  show(pose: Readonly<PlayerPose>, tint: number, time: number, seconds: number): void {
    const world = this.#world;
    const row = rowOf(this.entity);
    const { x, y, z, yaw } = world.columns(Transform);
    x[row] = pose.x;
    y[row] = pose.y;
    z[row] = pose.z;
    yaw[row] = pose.yaw;
    world.columns(ModelRenderer).tint[row] = tint;
    if (this.#isDyed) world.columns(ModelRenderer).shade[row] = shadeForTint(tint);
    this.#animate(row, pose, time, seconds);
    world.touch(row);
  }

  remove(): void {
    this.#world.despawn(this.entity);
  }

  #animate(row: number, pose: Readonly<PlayerPose>, time: number, seconds: number): void {
    const animators = this.#world.columns(Animator);
    // The room's time holds while the server is silent, and a predicted player carries on.
    const slip = time - this.#time - seconds;
    animators.fadeStart[row] += slip;
    animators.fromAnchor[row] += slip;
    this.#time = time;

    const fadeAge = time - animators.fadeStart[row];
    if (Number.isNaN(this.#plays)) {
      animators.fadeStart[row] = animators.fromAnchor[row] = time;
    } else if (pose.plays !== this.#plays && fadeAge >= animators.fadeDuration[row] / 2) {
      // Earlier in a fade, the clip that has the lesser share is the one to be replaced.
      startFade(animators, row, time, { ...pose, loop: pose.loop === 1 });
    }
    this.#plays = pose.plays;
    animators.clip[row] = pose.clip;
    animators.phase[row] = pose.phase;
    animators.anchor[row] = time;
    animators.rate[row] = pose.rate;
    animators.loop[row] = pose.loop;
  }
}
