import { BUTTONS, type MovementMode } from '@muster/character';
import { type Connection, ConnectionError } from '@muster/net-client';
import { type Level, ModelRenderer, wrapAngle } from '@muster/shared';
import type { CameraRig } from '../camera/rig.ts';
import type { Controls } from '../controls/controls.ts';
import { ChaseCamera } from './chase-camera.ts';

const BUTTON_NAMES = Object.keys(BUTTONS) as (keyof typeof BUTTONS)[];
/** Metres. A camera that a wall has pushed nearer than this would be inside the player's own model. */
const HIDING_DISTANCE = 0.7;

/** Whether a tab has a character. */
export type PlayStatus =
  | { readonly stage: 'joining' | 'playing' }
  /** `problem` says why the latest try failed, in a sentence for the visitor. */
  | { readonly stage: 'watching'; readonly problem?: string };

/** @internal */
export interface PlayingParts {
  readonly connection: Connection;
  readonly level: Level;
  readonly camera: CameraRig;
  readonly controls: Controls;
  readonly modes: readonly MovementMode[] | undefined;
  readonly onChange: () => void;
}

/** Takes a tab from watching to playing and back, and meanwhile joins its controls to its player and camera. */
export class Playing {
  /** What others see above the player, from the next `start`. If it is blank, the server chooses. */
  name = '';
  /** @internal Whether it plays or is about to, or did until the connection was lost. */
  isWanted = false;
  /** @internal There while it plays. */
  camera: ChaseCamera | undefined;

  readonly #parts: PlayingParts;
  #status: PlayStatus = { stage: 'watching' };

  /** @internal */
  constructor(parts: PlayingParts) {
    this.#parts = parts;
  }

  get status(): PlayStatus {
    return this.#status;
  }

  /** Whether the game has players at all. */
  get isOffered(): boolean {
    return this.#parts.connection.manifest.play !== undefined;
  }

  /** Never rejects: a failure shows in `status`. */
  async start(): Promise<void> {
    if (this.status.stage !== 'watching') return;
    const { connection, level, modes, camera } = this.#parts;
    const joining = { stage: 'joining' } as const;
    this.#report(joining);
    try {
      const pilot = await connection.play({ name: this.name, level, modes });
      this.camera = new ChaseCamera(camera, pilot);
      this.#report({ stage: 'playing' });
    } catch (error) {
      const problem = error instanceof Error ? error.message : String(error);
      if (Object.is(this.status, joining)) this.#report({ stage: 'watching', problem });
      if (error instanceof ConnectionError) this.isWanted = true;
    }
  }

  stop(): void {
    if (this.status.stage === 'watching') return;
    this.#parts.connection.watch();
    this.camera?.release();
    this.camera = undefined;
    this.#report({ stage: 'watching' });
  }

  toggle(): void {
    if (this.status.stage === 'watching') void this.start();
    else this.stop();
  }

  /** @internal Before the connection's update. */
  readControls(): void {
    const { connection, controls } = this.#parts;
    if (!this.camera || !connection.pilot) return;
    const { player } = controls;
    const { input } = connection.pilot;
    this.camera.steer(player.turn, player.tilt, player.zoom);
    input.right = player.right;
    input.forward = player.forward;
    input.up = player.up;
    input.yaw = wrapAngle(this.camera.yaw);
    input.pitch = this.camera.pitch;
    input.buttons = 0;
    for (const name of BUTTON_NAMES) if (player[name]) input.buttons |= BUTTONS[name];
  }

  /** @internal After it. */
  follow(seconds: number): void {
    const { connection, camera } = this.#parts;
    const { pilot, players, world, manifest } = connection;
    if (!this.camera) return;
    if (!pilot) return this.stop();
    this.camera.follow(seconds);

    const { entity, tint } = players.get(pilot.id)!;
    const isSeen = camera.distance > HIDING_DISTANCE;
    if (isSeen === world.has(entity, ModelRenderer)) return;
    if (isSeen) world.add(entity, ModelRenderer, { asset: manifest.play!.character, tint });
    else world.remove(entity, ModelRenderer);
  }

  #report(status: PlayStatus): void {
    this.#status = status;
    this.isWanted = status.stage !== 'watching';
    this.#parts.controls.isPlaying = status.stage === 'playing';
    this.#parts.onChange();
  }
}
