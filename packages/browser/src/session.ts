import type { Connection } from '@muster/net-client';
import { Animator, type Level, Motion } from '@muster/shared';
import type { AssetStats } from './assets/asset-store.ts';
import { addClickListener } from './camera/clicks.ts';
import { groundUnder } from './camera/ground-under.ts';
import { addKeyControls } from './camera/key-controls.ts';
import { addPointerControls } from './camera/pointer-controls.ts';
import type { CameraRig } from './camera/rig.ts';
import { Minimap } from './minimap.ts';
import { RateMeter } from './rate-meter.ts';
import type { SceneView } from './scene-view.ts';

/** Beside the 3D picture, the minimap is redrawn only this often. */
const MINIMAP_INTERVAL = 1 / 15;
/** The camera moves no further than this many seconds' worth after a pause. */
const MAX_FRAME_SECONDS = 0.25;
/** The minimap alone needs no models. */
const NO_ASSETS: AssetStats = { assetsLoaded: 0, assetsPending: 0, modelsHeld: 0 };

export interface Stats extends AssetStats {
  readonly fps: number;
  /** Frames drawn so far: of the 3D picture, or of the minimap without it. */
  readonly frames: number;
  readonly characters: number;
  /** Everything that is streamed: the characters, and such things as carts and banners. */
  readonly entities: number;
  readonly drawCalls: number;
  readonly triangles: number;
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
}

export interface GroundClick {
  readonly x: number;
  readonly z: number;
}

export interface SessionParts {
  readonly connection: Connection;
  readonly level: Level;
  readonly camera: CameraRig;
  readonly canvas: HTMLCanvasElement;
  readonly minimapCanvas: HTMLCanvasElement | undefined;
  /** The 3D picture, or why there is none. */
  readonly scene: SceneView | string;
  readonly onGroundClick: ((place: GroundClick, session: Session) => void) | undefined;
}

/** A running game on a page: the frame loop and what it drives. */
export class Session {
  readonly connection: Connection;
  readonly level: Level;
  readonly camera: CameraRig;
  /** Why there is no 3D picture, in a sentence for the visitor. */
  readonly graphicsProblem: string | undefined;
  /** Resolves when the server or the GPU is lost, with the cause, or after `dispose`, with nothing. */
  readonly ended: Promise<Error | undefined>;

  readonly #scene: SceneView | undefined;
  readonly #minimap: Minimap | undefined;
  readonly #running = new AbortController();
  readonly #applyKeys: ((seconds: number) => void) | undefined;
  readonly #frameRate = new RateMeter();
  readonly #byteRate = new RateMeter();
  #frames = 0;
  #time = 0;
  #lastFrameAt = -Infinity;
  #lastMinimapAt = -Infinity;

  constructor({ connection, level, camera, canvas, minimapCanvas, scene, onGroundClick }: SessionParts) {
    const { signal } = this.#running;
    this.connection = connection;
    this.level = level;
    this.camera = camera;
    const minimap = minimapCanvas && new Minimap(minimapCanvas, connection.world, level);
    this.#minimap = minimap;
    const report = (place: GroundClick | null | undefined): void => {
      if (place && Math.max(Math.abs(place.x), Math.abs(place.z)) <= level.size / 2)
        onGroundClick?.(place, this);
    };

    if (typeof scene === 'string') {
      this.graphicsProblem = scene;
      minimapCanvas?.addEventListener('click', (event) => report(minimap?.placeAt(event)), { signal });
    } else {
      this.#scene = scene;
      this.#applyKeys = addKeyControls(camera, signal);
      addPointerControls(canvas, camera, signal);
      const pick = ({ offsetX, offsetY }: PointerEvent): void => {
        const { clientWidth, clientHeight } = canvas;
        const right = (2 * offsetX - clientWidth) / clientHeight;
        report(groundUnder(camera, level.terrain, right, 1 - (2 * offsetY) / clientHeight));
      };
      addClickListener(canvas, pick, signal);
      const jump = (event: MouseEvent): void => {
        const place = minimap?.placeAt(event);
        if (place) camera.centreOn(place.x, place.z);
      };
      minimapCanvas?.addEventListener('click', jump, { signal });
    }

    const endings = this.#scene ? [connection.closed, this.#scene.lost] : [connection.closed];
    this.ended = Promise.race(endings).then((cause) => {
      const disposed = signal.aborted;
      this.dispose();
      return disposed ? undefined : cause;
    });
    requestAnimationFrame(this.#frame);
  }

  stats(): Stats {
    const { world, replica, pingMs, silentSeconds, facts } = this.connection;
    return {
      fps: this.#frameRate.perSecond,
      frames: this.#frames,
      characters: world.count(Motion, Animator),
      entities: replica.roster.size,
      drawCalls: this.#scene?.stats.drawCalls ?? 0,
      triangles: this.#scene ? this.#scene.stats.triangles + this.#scene.stats.groundTriangles : 0,
      ...(this.#scene?.assetStats() ?? NO_ASSETS),
      pingMs,
      bytesPerSecond: this.#byteRate.perSecond,
      silentSeconds,
      ...facts,
      time: this.#time,
    };
  }

  dispose(): void {
    if (this.#running.signal.aborted) return;
    this.#running.abort();
    this.#scene?.dispose();
    void this.connection.close();
  }

  readonly #frame = (milliseconds: number): void => {
    if (this.#running.signal.aborted) return;
    const { camera, connection } = this;
    const now = milliseconds / 1000;
    this.#applyKeys?.(Math.min(now - this.#lastFrameAt, MAX_FRAME_SECONDS));
    this.#lastFrameAt = now;
    this.#time = connection.update();

    if (this.#scene) connection.look(camera.x, camera.z);
    if (this.#scene?.draw(camera, this.#time) ?? true) this.#frames++;
    if (!this.#scene || now - this.#lastMinimapAt >= MINIMAP_INTERVAL) {
      this.#minimap?.draw(this.#time, this.#scene && camera);
      this.#lastMinimapAt = now;
    }
    this.#frameRate.sample(this.#frames, now);
    this.#byteRate.sample(connection.bytesReceived, now);
    requestAnimationFrame(this.#frame);
  };
}
