import type { MovementMode } from '@muster/character';
import type { Connection } from '@muster/net-client';
import type { RenderStats } from '@muster/renderer';
import {
  Animator,
  type Entity,
  type Level,
  Motion,
  NO_ENTITY,
  type Point3,
  setTimeOfDay,
  spawnSun,
} from '@muster/shared';
import type { AssetStats } from './assets/asset-store.ts';
import { addClickListener } from './camera/clicks.ts';
import type { CameraRig } from './camera/rig.ts';
import { Controls } from './controls/controls.ts';
import { Overlays } from './debug/overlays.ts';
import type { Graphics } from './graphics/graphics.ts';
import type { Quality } from './graphics/quality.ts';
import { Minimap } from './minimap.ts';
import { NameTags } from './play/name-tags.ts';
import { Playing } from './play/playing.ts';
import { RateMeter } from './rate-meter.ts';
import type { SceneView } from './scene-view.ts';
import { Selection } from './selection.ts';

/** Beside the 3D picture, the minimap is redrawn only this often. */
const MINIMAP_INTERVAL = 1 / 15;
/** The camera moves no further than this many seconds' worth after a pause. */
const MAX_FRAME_SECONDS = 0.25;
const LATE_FRAME_SECONDS = 0.05;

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

export interface GroundClick {
  readonly x: number;
  readonly z: number;
}

/** What is seen at a point of the picture. */
export interface Picked {
  /** `NO_ENTITY` unless the nearest thing there is a character. */
  readonly character: Entity;
  /** Where the line of sight meets the level's walking heights, through props and characters. */
  readonly ground: GroundClick | null;
}

export interface SessionListeners {
  /** A click or tap on the level's ground: in the 3D picture, or on the minimap when there is no picture. */
  readonly onGroundClick?: (place: GroundClick, session: Session) => void;
  /** A click or tap on a character. By default it is selected. */
  readonly onCharacterClick?: (character: Entity, session: Session) => void;
  /** Another character or none is selected, or the camera has begun or ceased to follow it. */
  readonly onSelectionChange?: (session: Session) => void;
  /** The `status` of `session.playing` has changed. */
  readonly onPlayChange?: (session: Session) => void;
}

export interface SessionParts {
  readonly connection: Connection;
  readonly level: Level;
  readonly camera: CameraRig;
  readonly canvas: HTMLCanvasElement;
  readonly minimapCanvas: HTMLCanvasElement | undefined;
  readonly namesLayer: HTMLElement | undefined;
  readonly modes: readonly MovementMode[] | undefined;
  readonly scene: SceneView;
  readonly listeners: SessionListeners;
}

/** One room on a page: the frame loop and what it drives. When its connection ends, its last picture stays. */
export class Session {
  readonly connection: Connection;
  readonly level: Level;
  readonly camera: CameraRig;
  readonly controls: Controls;
  readonly playing: Playing;
  readonly overlays: Overlays;
  readonly selection: Selection;
  /** The 3D picture's status, quality and debug view. */
  readonly graphics: Pick<
    Graphics,
    'status' | 'retry' | 'quality' | 'qualityChoice' | 'debugView' | 'canTimePasses'
  >;
  /** @internal The session that has replaced it, for a panel that outlives it. */
  successor: Session | undefined;

  readonly #scene: SceneView;
  readonly #listeners: SessionListeners;
  readonly #focus: Point3 = { x: 0, y: 0, z: 0 };
  readonly #minimap: Minimap | undefined;
  readonly #names: NameTags | undefined;
  readonly #sun: Entity;
  readonly #running = new AbortController();
  readonly #frameRate = new RateMeter();
  readonly #byteRate = new RateMeter();
  #isOver = false;
  #frames = 0;
  #time = 0;
  #advancedAt = performance.now() / 1000;
  #lastMinimapAt = -Infinity;

  constructor({
    connection,
    level,
    camera,
    canvas,
    minimapCanvas,
    namesLayer,
    modes,
    scene,
    listeners,
  }: SessionParts) {
    const { signal } = this.#running;
    this.connection = connection;
    this.level = level;
    this.camera = camera;
    this.graphics = scene.graphics;
    this.overlays = new Overlays(connection, level, scene.lines);
    this.#scene = scene;
    const minimap = minimapCanvas && new Minimap(minimapCanvas, connection.world, level, signal);
    this.#sun = spawnSun(connection.world);
    this.#minimap = minimap;
    this.#listeners = listeners;
    this.selection = new Selection({
      connection,
      terrain: level.terrain,
      camera,
      onChange: () => listeners.onSelectionChange?.(this),
    });

    this.controls = new Controls({ canvas, camera, onDismiss: () => this.#escape(), signal });
    this.playing = new Playing({
      connection,
      level,
      camera,
      controls: this.controls,
      modes,
      onChange: () => {
        if (this.playing.camera) this.selection.clear();
        listeners.onPlayChange?.(this);
      },
    });
    this.controls.onTogglePlay = () => this.playing.toggle();
    this.#names = namesLayer && new NameTags(namesLayer, connection);
    addClickListener(canvas, (event) => this.controls.isPlaying || void this.#click(event), signal);
    minimapCanvas?.addEventListener('click', (event) => this.#clickMap(minimap!.placeAt(event)), { signal });

    void connection.closed.then(() => (this.#isOver = true));
    const pulse = setInterval(() => this.#keepPlaying(), LATE_FRAME_SECONDS * 1000);
    signal.addEventListener('abort', () => clearInterval(pulse));
    requestAnimationFrame(this.#frame);
  }

  /** Aborts when it is disposed of, as it is when another replaces it. */
  get signal(): AbortSignal {
    return this.#running.signal;
  }

  /** `x` and `y` are CSS pixels from the canvas's top left. It finds nothing while there is no 3D picture. */
  async pick(x: number, y: number): Promise<Picked> {
    const { entity, ground } = await this.#scene.pick(x, y);
    return {
      character: this.selection.accepts(entity) ? entity : NO_ENTITY,
      ground: ground && this.#isOnLevel(ground) ? ground : null,
    };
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
      impostorPosesLeft: drawn?.impostorPosesLeft ?? 0,
      cascadeEnds: Array.from(drawn?.cascadeEnds ?? []),
      gpuMs: drawn?.gpuMs ? { ...drawn.gpuMs } : null,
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
    this.#names?.clear();
    void this.connection.close();
  }

  get #isMapOnly(): boolean {
    return 'problem' in this.graphics.status;
  }

  #isOnLevel({ x, z }: GroundClick): boolean {
    return Math.max(Math.abs(x), Math.abs(z)) <= this.level.size / 2;
  }

  async #click({ offsetX, offsetY }: PointerEvent): Promise<void> {
    const { character, ground } = await this.pick(offsetX, offsetY);
    const { onCharacterClick, onGroundClick } = this.#listeners;
    if (this.#running.signal.aborted) return;
    if (character === NO_ENTITY) {
      if (ground) onGroundClick?.(ground, this);
    } else if (onCharacterClick) {
      onCharacterClick(character, this);
    } else {
      this.selection.select(character);
    }
  }

  #clickMap(place: GroundClick): void {
    if (this.playing.camera) return;
    if (!this.#isMapOnly) this.camera.centreOn(place.x, place.z);
    else if (this.#isOnLevel(place)) this.#listeners.onGroundClick?.(place, this);
  }

  #escape(): void {
    if (this.selection.isFollowing) this.selection.stopFollowing();
    else this.selection.clear();
  }

  /** All of a frame but its picture. */
  #advance(now: number): void {
    const seconds = Math.max(now - this.#advancedAt, 0);
    this.#advancedAt = now;
    this.controls.update(Math.min(seconds, MAX_FRAME_SECONDS));
    this.playing.readControls();
    this.#time = this.connection.update();
    this.playing.follow(seconds);
    this.selection.update(this.#time, seconds);
  }

  /** A slow GPU holds frames back, and a player must go on sending inputs meanwhile. */
  #keepPlaying(): void {
    const now = performance.now() / 1000;
    if (this.connection.pilot && !document.hidden && now - this.#advancedAt > LATE_FRAME_SECONDS)
      this.#advance(now);
  }

  readonly #frame = (milliseconds: number): void => {
    if (this.#running.signal.aborted || this.#isOver) return;
    const { camera, connection } = this;
    const now = milliseconds / 1000;
    this.#advance(now);
    setTimeOfDay(connection.world, this.#sun, connection.timeOfDayAt(this.#time));

    const isMapOnly = this.#isMapOnly;
    // A followed character must stay in the stream's view, however far the eye is from it.
    const viewpoint =
      isMapOnly || this.selection.isFollowing || this.playing.camera ? camera.getFocus(this.#focus) : camera;
    connection.look(viewpoint.x, viewpoint.z);
    if (!isMapOnly) this.overlays.update(camera.getFocus(this.#focus), this.#time);
    const isDrawn = !isMapOnly && this.#scene.draw(camera, this.selection.entity, this.#time);
    if (isDrawn) this.#names?.draw(camera, this.#scene.graphics.size);
    else if (isMapOnly) this.#names?.clear();
    if (isDrawn || isMapOnly) this.#frames++;
    if (isMapOnly || now - this.#lastMinimapAt >= MINIMAP_INTERVAL) {
      this.#minimap?.draw(this.#time, connection.players, isMapOnly ? undefined : camera);
      this.#lastMinimapAt = now;
    }
    this.#frameRate.sample(this.#frames, now);
    this.#byteRate.sample(connection.bytesReceived, now);
    requestAnimationFrame(this.#frame);
  };
}
