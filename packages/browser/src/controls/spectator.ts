import { defineAction, defineContext, type InputSystem, pressed } from '@muster/input';
import type { CameraRig } from '../camera/rig.ts';
import { CAMERA_ACTIONS, DRAG_MAPPINGS, PAN_MAPPINGS, steadyCameraMappings } from './camera-actions.ts';
import { clampAxes, STICK_DEAD_ZONE, TOWARDS } from './directions.ts';

const BOOST = 3;
const RADIANS_PER_SECOND = 1.5;

/** What a spectator's keys do, beside `CAMERA_ACTIONS`. */
export const SPECTATOR_ACTIONS = {
  /** Right, ahead and up, each from -1 to 1. */
  travel: defineAction('travel', 'axis3d', { accumulation: 'cumulative', modifiers: [clampAxes] }),
  switchCamera: defineAction('switchCamera', 'bool', { triggers: [pressed()] }),
  /** Stops following, and then deselects. */
  dismiss: defineAction('dismiss', 'bool', { triggers: [pressed()] }),
};
const { travel, switchCamera, dismiss } = SPECTATOR_ACTIONS;
const { boost } = CAMERA_ACTIONS;

/** It is on while the tab watches. */
export const SPECTATOR_CONTEXT = defineContext(
  'spectator',
  [
    { action: travel, name: 'forward', label: 'Forward', key: 'KeyW', modifiers: TOWARDS.ahead },
    { action: travel, name: 'left', label: 'Left', key: 'KeyA', modifiers: TOWARDS.left },
    { action: travel, name: 'back', label: 'Back', key: 'KeyS', modifiers: TOWARDS.back },
    { action: travel, name: 'right', label: 'Right', key: 'KeyD', modifiers: TOWARDS.right },
    {
      action: travel,
      name: 'down',
      label: 'Down',
      key: 'KeyQ',
      gamepad: 'GamepadLeftBumper',
      modifiers: TOWARDS.below,
    },
    {
      action: travel,
      name: 'up',
      label: 'Up',
      key: 'KeyE',
      gamepad: 'GamepadRightBumper',
      modifiers: TOWARDS.above,
    },
    { action: travel, gamepad: 'GamepadLeftStick', modifiers: [STICK_DEAD_ZONE] },
    {
      action: boost,
      name: 'boost',
      label: 'Faster, or pan',
      key: 'ShiftLeft',
      alternate: 'ShiftRight',
      gamepad: 'GamepadLeftStickPress',
    },
    { action: switchCamera, name: 'camera', label: 'Orbit or fly', key: 'KeyF', gamepad: 'GamepadNorth' },
    { action: dismiss, name: 'deselect', label: 'Deselect', key: 'Escape', gamepad: 'GamepadEast' },
    ...steadyCameraMappings(['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'], RADIANS_PER_SECOND),
    ...DRAG_MAPPINGS,
    ...PAN_MAPPINGS,
  ],
  { label: 'Watching', group: 'role' },
);

export function moveCamera(input: InputSystem, rig: CameraRig, seconds: number): void {
  if (input.read(switchCamera)) rig.mode = rig.mode === 'orbit' ? 'fly' : 'orbit';
  const { x, y, z } = input.read(travel);
  const metres = rig.pace * seconds * (input.read(boost) ? BOOST : 1);
  rig.move(x * metres, z * metres, y * metres);
}
