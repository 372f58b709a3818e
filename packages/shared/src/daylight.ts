import { clamp, DEGREE, smoothstep, TAU } from './math.ts';
import { DEFAULT_TIME_OF_DAY, wrapHours } from './time-of-day.ts';
import { Light, Transform } from './world/components.ts';
import { type Entity, rowOf } from './world/entity.ts';
import type { World } from './world/world.ts';

/** It is always an equinox there, and the moon is always full, so it is opposite the sun. */
export const LATITUDE = 38 * DEGREE;
/** Any lower, and shadows would be too long for their maps. */
export const LOWEST_LIGHT = 8 * DEGREE;
/** The sun's elevation in degrees at which the moon takes over. The light is out for that instant. */
const CHANGEOVER = -3;

/** Each row is the sun's elevation in degrees, a colour and an intensity. */
export type DayRamp = readonly (readonly [elevation: number, color: number, intensity: number])[];

const DIRECT: DayRamp = [
  [-14, 0x94b4ff, 0.52],
  [-6, 0xa4b4f4, 0.26],
  [CHANGEOVER, 0xd09090, 0],
  [0, 0xff9450, 1.7],
  [5, 0xffb468, 2.8],
  [12, 0xffd094, 2.6],
  [22, 0xffe4ba, 2.1],
  [50, 0xfff5e2, 1.35],
];

const AMBIENT: DayRamp = [
  [-14, 0x7e98e6, 0.2],
  [-7, 0x8c9ce0, 0.36],
  [CHANGEOVER, 0xb4b4dc, 0.6],
  [2, 0xbcbce0, 0.6],
  [10, 0xb4c8f0, 0.58],
  [22, 0xb4d0ff, 0.56],
  [50, 0xb8d4ff, 0.56],
];

export interface Direction {
  x: number;
  y: number;
  z: number;
}

/** The fields of a `Light`, and the yaw and pitch of its `Transform`. */
export interface Daylight {
  yaw: number;
  pitch: number;
  color: number;
  intensity: number;
  ambientColor: number;
  ambientIntensity: number;
}

/** The sun rises towards +X at 6, stands over +Z at noon and sets towards -X at 18. */
export function directionToSun(hours: number, out: Direction): Direction {
  const turn = (hours / 24) * TAU;
  out.x = Math.sin(turn);
  out.y = -Math.cos(turn) * Math.cos(LATITUDE);
  out.z = -Math.cos(turn) * Math.sin(LATITUDE);
  return out;
}

export function elevationInDegrees({ y }: Direction): number {
  return Math.asin(y) / DEGREE;
}

export interface RampColor {
  /** Each from 0 to 1, in sRGB. */
  readonly channels: Float64Array;
  intensity: number;
}

export function sampleDayRamp(ramp: DayRamp, elevation: number, out: RampColor): RampColor {
  let next = 1;
  while (next < ramp.length - 1 && ramp[next][0] < elevation) next++;
  const from = ramp[next - 1];
  const to = ramp[next];
  const share = clamp((elevation - from[0]) / (to[0] - from[0]), 0, 1);
  for (let channel = 0; channel < 3; channel++) {
    const shift = 16 - channel * 8;
    out.channels[channel] =
      (((from[1] >> shift) & 0xff) * (1 - share) + ((to[1] >> shift) & 0xff) * share) / 255;
  }
  out.intensity = from[2] * (1 - share) + to[2] * share;
  return out;
}

const toSun: Direction = { x: 0, y: 0, z: 0 };
const sampled: RampColor = { channels: new Float64Array(3), intensity: 0 };

/** The one light that casts shadows: the sun's by day, and the moon's by night. */
export function daylightAt(hours: number, out = {} as Daylight): Daylight {
  const elevation = elevationInDegrees(directionToSun(hours, toSun));
  const side = elevation < CHANGEOVER ? -1 : 1;
  const height = elevation * side * DEGREE;
  out.yaw = Math.atan2(toSun.x * side, toSun.z * side);
  out.pitch = -LOWEST_LIGHT - (height - LOWEST_LIGHT) * smoothstep(LOWEST_LIGHT, LOWEST_LIGHT * 1.5, height);
  out.color = packColor(sampleDayRamp(DIRECT, elevation, sampled));
  out.intensity = sampled.intensity;
  out.ambientColor = packColor(sampleDayRamp(AMBIENT, elevation, sampled));
  out.ambientIntensity = sampled.intensity;
  return out;
}

function packColor({ channels }: RampColor): number {
  return (
    (Math.round(channels[0] * 255) << 16) |
    (Math.round(channels[1] * 255) << 8) |
    Math.round(channels[2] * 255)
  );
}

/** Adds the light of the sun, at hours after midnight. */
export function spawnSun(world: World, hours = DEFAULT_TIME_OF_DAY): Entity {
  const sun = world.spawn();
  world.add(sun, Transform);
  world.add(sun, Light);
  setTimeOfDay(world, sun, hours);
  return sun;
}

const daylight = daylightAt(0);

/** Turns and colours the light of `sun`, and with it the sky. It is cheap enough to call every frame. */
export function setTimeOfDay(world: World, sun: Entity, hours: number): void {
  const row = rowOf(sun);
  const transforms = world.columns(Transform);
  const lights = world.columns(Light);
  daylightAt(hours, daylight);
  transforms.yaw[row] = daylight.yaw;
  transforms.pitch[row] = daylight.pitch;
  lights.color[row] = daylight.color;
  lights.intensity[row] = daylight.intensity;
  lights.ambientColor[row] = daylight.ambientColor;
  lights.ambientIntensity[row] = daylight.ambientIntensity;
  lights.timeOfDay[row] = wrapHours(hours);
}
