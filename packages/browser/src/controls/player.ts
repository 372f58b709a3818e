import { deadZone, defineAction, defineContext, type InputSystem, scale } from '@muster/input';
import { CAMERA_ACTIONS, DRAG_MAPPINGS, PER_PIXEL, steadyCameraMappings } from './camera-actions.ts';
import { clampAxes, STICK_DEAD_ZONE, TOWARDS } from './directions.ts';

const RADIANS_PER_SECOND = 2.6;
const RADIANS_PER_LOCKED_PIXEL = 0.0025;
const THUMB_DEAD_ZONE = deadZone({ lower: 0.12, upper: 0.75 });
const NO_LONGER_THAN_ONE = deadZone({ lower: 0 });

/** What a player's keys do. */
export const PLAYER_ACTIONS = {
  /** Right and ahead. */
  move: defineAction('move', 'axis2d', {
    accumulation: 'cumulative',
    modifiers: [clampAxes, NO_LONGER_THAN_ONE],
  }),
  rise: defineAction('rise', 'axis1d', { accumulation: 'cumulative', modifiers: [clampAxes] }),
  jump: defineAction('jump', 'bool'),
  crouch: defineAction('crouch', 'bool'),
  sprint: defineAction('sprint', 'bool'),
  walk: defineAction('walk', 'bool'),
  slash: defineAction('slash', 'bool'),
  throw: defineAction('throw', 'bool'),
  fly: defineAction('fly', 'bool'),
};
const { move, rise, jump, crouch, sprint, walk, slash, throw: hurl, fly } = PLAYER_ACTIONS;
const { look, zoom } = CAMERA_ACTIONS;

/** It is on while the tab plays. */
export const PLAYER_CONTEXT = defineContext(
  'player',
  [
    {
      action: move,
      name: 'forward',
      label: 'Forward',
      key: 'KeyW',
      alternate: 'ArrowUp',
      modifiers: TOWARDS.ahead,
    },
    {
      action: move,
      name: 'left',
      label: 'Left',
      key: 'KeyA',
      alternate: 'ArrowLeft',
      modifiers: TOWARDS.left,
    },
    {
      action: move,
      name: 'back',
      label: 'Back',
      key: 'KeyS',
      alternate: 'ArrowDown',
      modifiers: TOWARDS.back,
    },
    {
      action: move,
      name: 'right',
      label: 'Right',
      key: 'KeyD',
      alternate: 'ArrowRight',
      modifiers: TOWARDS.right,
    },
    { action: jump, name: 'jump', label: 'Jump', key: 'Space', gamepad: 'GamepadSouth' },
    {
      action: sprint,
      name: 'sprint',
      label: 'Sprint',
      key: 'ShiftLeft',
      alternate: 'ShiftRight',
      gamepad: 'GamepadLeftStickPress',
    },
    { action: crouch, name: 'crouch', label: 'Crouch', key: 'KeyC', gamepad: 'GamepadEast' },
    { action: walk, name: 'walk', label: 'Walk', key: 'KeyX', gamepad: 'GamepadLeftTrigger' },
    {
      action: slash,
      name: 'slash',
      label: 'Slash',
      key: 'MouseLeft',
      alternate: 'KeyF',
      gamepad: 'GamepadWest',
    },
    {
      action: hurl,
      name: 'throw',
      label: 'Throw',
      key: 'KeyG',
      alternate: 'MouseRight',
      gamepad: 'GamepadRightTrigger',
    },
    { action: fly, name: 'fly', label: 'Fly or drop', key: 'KeyV', gamepad: 'GamepadRightStickPress' },
    { action: rise, name: 'up', label: 'Fly up', key: 'KeyE', gamepad: 'GamepadRightBumper' },
    {
      action: rise,
      name: 'down',
      label: 'Fly down',
      key: 'KeyQ',
      gamepad: 'GamepadLeftBumper',
      modifiers: TOWARDS.left,
    },
    { action: move, gamepad: 'GamepadLeftStick', modifiers: [STICK_DEAD_ZONE] },
    { action: move, key: 'TouchStick', modifiers: [THUMB_DEAD_ZONE] },
    { action: jump, key: 'TouchJump' },
    { action: sprint, key: 'TouchSprint' },
    { action: crouch, key: 'TouchCrouch' },
    { action: slash, key: 'TouchSlash' },
    { action: hurl, key: 'TouchThrow' },
    { action: look, key: 'MouseMove', modifiers: [scale(RADIANS_PER_LOCKED_PIXEL)] },
    { action: look, key: 'MouseRightDrag', modifiers: [PER_PIXEL] },
    ...steadyCameraMappings(['KeyJ', 'KeyL', 'KeyI', 'KeyK'], RADIANS_PER_SECOND),
    ...DRAG_MAPPINGS,
  ],
  { label: 'Playing', group: 'role' },
);

/** What the user asks of the character in one frame. */
export class PlayerIntent {
  /** From -1 to 1. `right` and `forward` together are no longer than 1. */
  right = 0;
  forward = 0;
  up = 0;
  /** Radians to add to the camera's yaw, which grows to the left, and to its pitch, which grows upwards. */
  turn = 0;
  tilt = 0;
  /** A factor for the camera's distance. */
  zoom = 1;
  jump = false;
  crouch = false;
  sprint = false;
  walk = false;
  slash = false;
  throw = false;
  fly = false;
}

export function readIntent(input: InputSystem, out: PlayerIntent): void {
  out.right = input.read(move).x;
  out.forward = input.read(move).y;
  out.up = input.read(rise);
  out.turn = 0 - input.read(look).x;
  out.tilt = input.read(look).y;
  out.zoom = Math.exp(-input.read(zoom));
  out.jump = input.read(jump);
  out.crouch = input.read(crouch);
  out.sprint = input.read(sprint);
  out.walk = input.read(walk);
  out.slash = input.read(slash);
  out.throw = input.read(hurl);
  out.fly = input.read(fly);
}
