import type { Connection } from '@muster/net-client';
import { Animator, type Entity, type Level, Motion, setTimeOfDay, spawnSun } from '@muster/shared';
import type { AssetStats } from './assets/asset-store.ts';
import { addClickListener } from './camera/clicks.ts';
import { groundUnder } from './camera/ground-under.ts';
import { addKeyControls } from './camera/key-controls.ts';
import { addPointerControls } from './camera/pointer-controls.ts';
import type { CameraRig } from './camera/rig.ts';
import type { Graphics } from './graphics/graphics.ts';
import type { Quality } from './graphics/quality.ts';
import { Minimap } from './minimap.ts';
import { RateMeter } from './rate-meter.ts';
import type { SceneView } from './scene-view.ts';

/** Beside the 3D picture, the minimap is redrawn only this often. */
const MINIMAP_INTERVAL = 1 / 15;
/** The camera moves no further than this many seconds' worth after a pause. */
const MAX_FRAME_SECONDS = 0.25;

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

export interface GroundClick {
  readonly x: number;
  readonly z: number;
}

export interface SessionListeners {
  /** A click or tap on the level's ground: in the 3D picture, or on the minimap when there is no picture. */
  readonly onGroundClick?: (place: GroundClick, session: Session) => void;
}

export interface SessionParts {
  readonly connection: Connection;
  readonly level: Level;
  readonly camera: CameraRig;
  readonly canvas: HTMLCanvasElement;
  readonly minimapCanvas: HTMLCanvasElement | undefined;
  readonly scene: SceneView;
  readonly listeners: SessionListeners;
}

/** A running game on a page: the frame loop and what it drives. */
export class Session {
  readonly connection: Connection;
  readonly level: Level;
  readonly camera: CameraRig;
  /** The 3D picture's status, quality and debug view. */
  readonly graphics: Pick<Graphics, 'status' | 'retry' | 'quality' | 'qualityChoice' | 'debugView'>;
  /** Resolves when the server is lost, with the cause, or after `dispose`, with nothing. */
  readonly ended: Promise<Error | undefined>;

  readonly #scene: SceneView;
  readonly #minimap: Minimap | undefined;
  readonly #sun: Entity;
  readonly #running = new AbortController();
  readonly #applyKeys: (seconds: number) => void;
  readonly #frameRate = new RateMeter();
  readonly #byteRate = new RateMeter();
  #frames = 0;
  #time = 0;
  #lastFrameAt = -Infinity;
  #lastMinimapAt = -Infinity;

  constructor({ connection, level, camera, canvas, minimapCanvas, scene, listeners }: SessionParts) {
    const { signal } = this.#running;
    this.connection = connection;
    this.level = level;
    this.camera = camera;
    this.graphics = scene.graphics;
    this.#scene = scene;
    const minimap = minimapCanvas && new Minimap(minimapCanvas, connection.world, level, signal);
    this.#sun = spawnSun(connection.world);
    this.#minimap = minimap;
    const report = (place: GroundClick | null | undefined): void => {
      if (place && Math.max(Math.abs(place.x), Math.abs(place.z)) <= level.size / 2)
        listeners.onGroundClick?.(place, this);
    };

    this.#applyKeys = addKeyControls(camera, signal);
    addPointerControls(canvas, camera, signal);
    const pick = ({ offsetX, offsetY }: PointerEvent): void => {
      const { width, height } = scene.graphics.size;
      report(groundUnder(camera, level.terrain, (2 * offsetX - width) / height, 1 - (2 * offsetY) / height));
    };
    addClickListener(canvas, pick, signal);
    const clickMap = (event: MouseEvent): void => {
      const place = minimap?.placeAt(event);
      if (this.#isMapOnly) report(place);
      else if (place) camera.centreOn(place.x, place.z);
    };
    minimapCanvas?.addEventListener('click', clickMap, { signal });

    this.ended = connection.closed.then((cause) => {
      const disposed = signal.aborted;
      this.dispose();
      return disposed ? undefined : cause;
    });
    requestAnimationFrame(this.#frame);
  }

  stats(): Stats {
    const { world, replica, pingMs, silentSeconds, facts } = this.connection;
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
      quality: this.#isMapOnly ? null : graphics.quality,
      resolutionScale: graphics.resolutionScale,
      deviceLosses: graphics.losses,
      ...assets.stats(),
      pingMs,
      bytesPerSecond: this.#byteRate.perSecond,
      silentSeconds,
      ...facts,
      time: this.#time,
      timeOfDay: this.connection.timeOfDayAt(this.#time),
    };
  }

  dispose(): void {
    if (this.#running.signal.aborted) return;
    this.#running.abort();
    this.#scene.dispose();
    void this.connection.close();
  }

  get #isMapOnly(): boolean {
    return 'problem' in this.graphics.status;
  }

  readonly #frame = (milliseconds: number): void => {
    if (this.#running.signal.aborted) return;
    const { camera, connection } = this;
    const now = milliseconds / 1000;
    this.#applyKeys(Math.min(now - this.#lastFrameAt, MAX_FRAME_SECONDS));
    this.#lastFrameAt = now;
    this.#time = connection.update();
    setTimeOfDay(connection.world, this.#sun, connection.timeOfDayAt(this.#time));

    const isMapOnly = this.#isMapOnly;
    if (isMapOnly) connection.look(0, 0);
    else connection.look(camera.x, camera.z);
    if (isMapOnly || this.#scene.draw(camera, this.#time)) this.#frames++;
    if (isMapOnly || now - this.#lastMinimapAt >= MINIMAP_INTERVAL) {
      this.#minimap?.draw(this.#time, isMapOnly ? undefined : camera);
      this.#lastMinimapAt = now;
    }
    this.#frameRate.sample(this.#frames, now);
    this.#byteRate.sample(connection.bytesReceived, now);
    requestAnimationFrame(this.#frame);
  };
}
