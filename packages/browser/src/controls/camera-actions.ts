import { chord, defineAction, type InputSystem, type Mapping, scale, scaleByDeltaTime } from '@muster/input';
import { spanOf } from '../camera/lens.ts';
import type { CameraRig } from '../camera/rig.ts';
import { STICK_DEAD_ZONE, TOWARDS } from './directions.ts';

const RADIANS_PER_PIXEL = 0.005;
const ZOOM_PER_PIXEL = 0.0012;
const ZOOM_PER_SECOND = 1.2;

/** What steers the camera, in both roles. */
export const CAMERA_ACTIONS = {
  /** Radians in this frame, to the right and up. */
  look: defineAction('look', 'axis2d', { accumulation: 'cumulative' }),
  /** CSS pixels in this frame. */
  pan: defineAction('pan', 'axis2d', { accumulation: 'cumulative' }),
  /** The log of how many times nearer this frame brings the camera. */
  zoom: defineAction('zoom', 'axis1d', { accumulation: 'cumulative' }),
  /** Moves faster, and makes a drag pan. */
  boost: defineAction('boost', 'bool'),
};
const { look, pan, zoom, boost } = CAMERA_ACTIONS;

export const PER_PIXEL = scale(RADIANS_PER_PIXEL);

export const DRAG_MAPPINGS: Mapping[] = [
  { action: look, key: 'MouseDrag', alternate: 'TouchDrag', modifiers: [PER_PIXEL] },
  { action: zoom, key: 'MouseWheel', modifiers: [scale(ZOOM_PER_PIXEL)] },
  { action: zoom, key: 'TouchPinch' },
];

export const PAN_MAPPINGS: Mapping[] = [
  { action: pan, key: 'MouseRightDrag', alternate: 'TouchPan' },
  { action: pan, key: 'MouseDrag', triggers: [chord(boost)] },
];

/** For the right stick, four keys in the order left, right, up, down, and the D-pad. */
export function steadyCameraMappings(keys: readonly string[], radiansPerSecond: number): Mapping[] {
  const turning = [scale(radiansPerSecond), scaleByDeltaTime()];
  const zooming = [scale(ZOOM_PER_SECOND), scaleByDeltaTime()];
  const ways = { left: TOWARDS.left, right: TOWARDS.right, up: TOWARDS.ahead, down: TOWARDS.back };
  return [
    { action: look, gamepad: 'GamepadRightStick', modifiers: [STICK_DEAD_ZONE, ...turning] },
    ...Object.entries(ways).map(([way, towards], index) => ({
      action: look,
      name: `look-${way}`,
      label: `Look ${way}`,
      key: keys[index],
      modifiers: [...towards, ...turning],
    })),
    { action: zoom, name: 'zoom-in', label: 'Zoom in', gamepad: 'GamepadUp', modifiers: zooming },
    {
      action: zoom,
      name: 'zoom-out',
      label: 'Zoom out',
      gamepad: 'GamepadDown',
      modifiers: [...TOWARDS.left, ...zooming],
    },
  ];
}

/** Applies this frame's turn, zoom and pan. */
export function steerCamera(input: InputSystem, rig: CameraRig, canvas: HTMLElement): void {
  const turned = input.read(look);
  const nearer = input.read(zoom);
  const panned = input.read(pan);
  if (turned.x || turned.y) rig.turn(-turned.x, turned.y);
  if (nearer) rig.zoom(Math.exp(-nearer));
  if ((panned.x || panned.y) && canvas.clientWidth * canvas.clientHeight > 0) {
    const span = spanOf({ width: canvas.clientWidth, height: canvas.clientHeight });
    rig.pan(panned.x / span, -panned.y / span);
  }
}
