import type { Connection, Published } from '@muster/net-client';
import { type Entity, type Level, NO_ENTITY, type Point3, setTimeOfDay, spawnSun } from '@muster/shared';
import type { CameraRig } from './camera/rig.ts';
import { Controls } from './controls/controls.ts';
import { Overlays } from './debug/overlays.ts';
import { runFrames } from './frame-loop.ts';
import type { GraphicsSettings } from './graphics/settings.ts';
import { Minimap } from './minimap.ts';
import type { MountOptions } from './mount.ts';
import { NameTags } from './play/name-tags.ts';
import { Playing } from './play/playing.ts';
import { addClicks, isOnLevel, type Picked } from './pointing.ts';
import type { SceneView } from './scene-view.ts';
import { Selection } from './selection.ts';
import { type Stats, StatsMeter } from './stats.ts';

/** Beside the 3D picture, the minimap is redrawn only this often. */
const MINIMAP_INTERVAL = 1 / 15;
/** The camera moves no further than this many seconds' worth after a pause. */
const MAX_FRAME_SECONDS = 0.25;

/** @internal */
export interface SessionParts {
  readonly connection: Connection;
  readonly level: Level;
  readonly camera: CameraRig;
  readonly scene: SceneView;
}

/** One room on a page. When its connection ends, its last picture stays. */
export class Session {
  /** The room's crowd and players, and the way to send it a command. */
  readonly connection: Connection;
  readonly level: Level;
  /** Where the picture is drawn from. */
  readonly camera: CameraRig;
  readonly controls: Controls;
  /** Takes a character, and gives it up. */
  readonly playing: Playing;
  readonly selection: Selection;
  readonly graphics: GraphicsSettings;
  readonly overlays: Overlays;
  /** @internal The one that has replaced it after a rejoin. */
  successor: Session | undefined;

  readonly #scene: SceneView;
  readonly #minimap: Minimap | undefined;
  readonly #names: NameTags | undefined;
  readonly #meter: StatsMeter;
  readonly #sun: Entity;
  readonly #life = new AbortController();
  /** Ends with the session, or with its connection. */
  readonly #drawing = new AbortController();
  readonly #focus: Point3 = { x: 0, y: 0, z: 0 };
  readonly #onPublish: MountOptions['onPublish'];
  #published: Published | undefined;
  #time = 0;
  #lastMinimapAt = -Infinity;

  /** @internal */
  constructor({ connection, level, camera, scene }: SessionParts, options: MountOptions) {
    const { canvas, minimap, names, modes, onSelectionChange, onPlayChange } = options;
    const { signal } = this;
    this.connection = connection;
    this.level = level;
    this.camera = camera;
    this.graphics = scene.graphics;
    this.overlays = new Overlays(connection, level, scene.lines);
    this.#scene = scene;
    this.#onPublish = options.onPublish;
    this.#minimap = minimap && new Minimap(minimap, connection.world, level, signal);
    this.#names = names && new NameTags(names, connection);
    this.#meter = new StatsMeter(connection, scene);
    this.#sun = spawnSun(connection.world);
    this.selection = new Selection({
      connection,
      terrain: level.terrain,
      camera,
      onChange: () => onSelectionChange?.(this),
    });
    this.controls = new Controls({ canvas, camera, onDismiss: () => this.selection.dismiss(), signal });
    this.playing = new Playing({
      connection,
      level,
      camera,
      controls: this.controls,
      modes,
      onChange: () => {
        if (signal.aborted) return;
        if (this.playing.camera) this.selection.clear();
        onPlayChange?.(this);
      },
    });
    if (this.playing.isOffered) this.controls.onTogglePlay = () => this.playing.toggle();
    addClicks(this, this.#minimap, options);

    const cannotWait = (): boolean => connection.pilot !== undefined;
    runFrames({ advance: this.#advance, draw: this.#draw, cannotWait }, this.#drawing.signal);
    void connection.closed.then(() => this.#drawing.abort());
  }

  /** Aborts when another session replaces it, or the visit is disposed of. */
  get signal(): AbortSignal {
    return this.#life.signal;
  }

  /** @internal There is no 3D picture, and none is coming. */
  get isMapOnly(): boolean {
    return 'problem' in this.graphics.status;
  }

  /** `x` and `y` are CSS pixels from the canvas's top left. It finds nothing while there is no 3D picture. */
  async pick(x: number, y: number): Promise<Picked> {
    const { entity, ground } = await this.#scene.pick(x, y);
    return {
      character: this.selection.accepts(entity) ? entity : NO_ENTITY,
      ground: ground && isOnLevel(ground, this.level) ? ground : null,
    };
  }

  stats(): Stats {
    return this.#meter.read(this.#time);
  }

  /** @internal A game disposes of the visit. */
  dispose(): void {
    if (this.signal.aborted) return;
    this.#drawing.abort();
    this.#life.abort();
    this.#scene.dispose();
    this.#names?.clear();
    void this.connection.close();
  }

  readonly #advance = (seconds: number): void => {
    this.controls.update(Math.min(seconds, MAX_FRAME_SECONDS));
    this.playing.readControls();
    this.#time = this.connection.update();
    this.playing.follow(seconds);
    this.selection.update(this.#time, seconds);
    const { published } = this.connection;
    if (published === this.#published) return;
    this.#published = published;
    this.#onPublish?.(published, this);
  };

  readonly #draw = (now: number): void => {
    const { camera, connection, isMapOnly } = this;
    const time = this.#time;
    const focus = camera.getFocus(this.#focus);
    setTimeOfDay(connection.world, this.#sun, connection.timeOfDayAt(time));

    // A followed character must stay in the stream's view, however far the eye is from it.
    const viewpoint = isMapOnly || this.selection.isFollowing || this.playing.camera ? focus : camera;
    connection.look(viewpoint.x, viewpoint.z);
    if (!isMapOnly) this.overlays.update(focus, time);
    const isDrawn = !isMapOnly && this.#scene.draw(camera, this.selection.entity, time);
    if (isDrawn) this.#names?.draw(camera, this.#scene.graphics.size);
    else if (isMapOnly) this.#names?.clear();
    if (isMapOnly || now - this.#lastMinimapAt >= MINIMAP_INTERVAL) {
      this.#minimap?.draw(time, connection.players, isMapOnly ? undefined : camera);
      this.#lastMinimapAt = now;
    }
    this.#meter.sample(isDrawn || isMapOnly, now);
  };
}
