import type { Connection } from '@muster/net-client';
import type { RenderStats } from '@muster/renderer';
import { Animator, Motion } from '@muster/shared';
import type { AssetStats } from './assets/asset-store.ts';
import type { Quality } from './graphics/quality.ts';
import { RateMeter } from './rate-meter.ts';
import type { SceneView } from './scene-view.ts';

/** Figures of the picture, the stream and the room. */
export interface Stats extends AssetStats {
  readonly fps: number;
  /** Frames drawn so far: of the 3D picture, or of the minimap without it. */
  readonly frames: number;
  readonly characters: number;
  /** Everything that is streamed: the characters, and such things as carts and banners. */
  readonly entities: number;
  /** The live effects in view, and how many have started since the join. */
  readonly effects: number;
  readonly effectsStarted: number;
  readonly drawCalls: number;
  readonly triangles: number;
  /** The tier in use. Null with no 3D picture. */
  readonly quality: Quality | null;
  /** The share of the tier's resolution that is drawn, along one side. */
  readonly resolutionScale: number;
  readonly deviceLosses: number;
  /** Until it is zero, far characters are drawn as meshes. */
  readonly impostorPosesLeft: number;
  /** The far depth of each shadow cascade, in metres. */
  readonly cascadeEnds: readonly number[];
  /** By pass. Null unless the debug view has `timePasses`, and the adapter can. */
  readonly gpuMs: RenderStats['gpuMs'];
  /** NaN until the first round trip. */
  readonly pingMs: number;
  /** Of the stream. */
  readonly bytesPerSecond: number;
  readonly tickMs: number;
  /** Since the server was last heard from. */
  readonly silentSeconds: number;
  /** Connected clients, this one included. */
  readonly tabs: number;
  /** Those of them that control a character. */
  readonly players: number;
  /** The room time on view, in seconds. */
  readonly time: number;
  /** Hours after midnight, at that time. */
  readonly timeOfDay: number;
}

export class StatsMeter {
  readonly #connection: Connection;
  readonly #scene: SceneView;
  readonly #frameRate = new RateMeter();
  readonly #byteRate = new RateMeter();
  #frames = 0;

  constructor(connection: Connection, scene: SceneView) {
    this.#connection = connection;
    this.#scene = scene;
  }

  /** At each of the display's frames. `now` is in seconds. */
  sample(isDrawn: boolean, now: number): void {
    if (isDrawn) this.#frames++;
    this.#frameRate.sample(this.#frames, now);
    this.#byteRate.sample(this.#connection.bytesReceived, now);
  }

  /** `time` is the room time on view. */
  read(time: number): Stats {
    const { world, replica, pingMs, silentSeconds, facts } = this.#connection;
    const { graphics, assets } = this.#scene;
    const drawn = graphics.renderer?.stats;
    return {
      fps: this.#frameRate.perSecond,
      frames: this.#frames,
      characters: world.count(Motion, Animator),
      entities: replica.roster.size,
      effects: drawn?.effects ?? 0,
      effectsStarted: replica.effects.count,
      drawCalls: drawn?.drawCalls ?? 0,
      triangles: drawn ? drawn.triangles + drawn.groundTriangles : 0,
      quality: 'problem' in graphics.status ? null : graphics.quality,
      resolutionScale: graphics.resolutionScale,
      deviceLosses: graphics.losses,
      impostorPosesLeft: drawn?.impostorPosesLeft ?? 0,
      cascadeEnds: Array.from(drawn?.cascadeEnds ?? []),
      gpuMs: drawn?.gpuMs ? { ...drawn.gpuMs } : null,
      ...assets.stats(),
      pingMs,
      bytesPerSecond: this.#byteRate.perSecond,
      silentSeconds,
      ...facts,
      time,
      timeOfDay: this.#connection.timeOfDayAt(time),
    };
  }
}
