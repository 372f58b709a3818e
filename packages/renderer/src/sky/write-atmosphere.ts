import {
  type DayRamp,
  directionToSun,
  elevationInDegrees,
  NO_TIME_OF_DAY,
  sampleDayRamp,
  smoothstep,
} from '@muster/shared';
import { Atmosphere } from '../shaders/atmosphere.ts';
import { Frame } from '../shaders/layouts.ts';
import { decodeSrgb } from '../write-color.ts';

const { at } = Atmosphere;
const AIR = Frame.at.air;

/** The share of a thing's light that haze takes, for each metre, near the ground. */
const HAZE = { noon: 1 / 2600, low: 1 / 1700 };
/** From this height in metres the haze is half as thick, so that an overview stays clear. */
const HAZE_HEIGHT = 90;
/** The sun's elevation in degrees for a light with no time of day. */
const PLAIN_ELEVATION = 50;

const RAMPS: readonly { readonly word: number; readonly ramp: DayRamp }[] = [
  {
    word: at.zenith,
    ramp: [
      [-16, 0x0a1230, 1],
      [-8, 0x17245a, 1],
      [-3, 0x284a8c, 1],
      [3, 0x3a68ac, 1],
      [12, 0x3f78c8, 1],
      [30, 0x3c7edc, 1],
    ],
  },
  {
    word: at.horizon,
    ramp: [
      [-16, 0x22345c, 1],
      [-8, 0x3e4a7c, 1],
      [-3, 0x8484a4, 1],
      [3, 0xc4b0ac, 1],
      [12, 0xc8ccdc, 1],
      [22, 0xb4d2f0, 1.08],
      [40, 0xb8d8f6, 1.1],
    ],
  },
  {
    word: at.glow,
    ramp: [
      [-16, 0x803020, 0],
      [-8, 0xe87030, 0.26],
      [-3, 0xff9028, 1],
      [3, 0xffa828, 1.3],
      [12, 0xffbc58, 0.85],
      [22, 0xffd898, 0.5],
      [40, 0xfff0d0, 0.2],
    ],
  },
  {
    word: at.sunDisc,
    ramp: [
      [-5, 0xff5020, 0],
      [0, 0xff7830, 1],
      [5, 0xffb060, 1.2],
      [14, 0xffe0b0, 1.2],
      [40, 0xfff6e4, 1.2],
    ],
  },
  {
    word: at.litCloud,
    ramp: [
      [-16, 0x4a5c88, 1],
      [-8, 0x6c5884, 1],
      [-3, 0xf48878, 1],
      [3, 0xffb884, 1.3],
      [12, 0xffe6c8, 1.5],
      [30, 0xfffcf6, 1.7],
    ],
  },
  {
    word: at.shadedCloud,
    ramp: [
      [-16, 0x161f3c, 1],
      [-8, 0x2a2c58, 1],
      [-3, 0x5c5080, 1],
      [3, 0x887ca0, 1],
      [12, 0xa4accc, 1],
      [30, 0xb0c2de, 1],
    ],
  },
];

const toSun = { x: 0, y: 0, z: 0 };
const sampled = { channels: new Float64Array(3), intensity: 0 };

/** Fills in the `air` of a `Frame` that has its camera and its light. */
export function writeAtmosphere(frame: Float32Array, timeOfDay: number): void {
  const isPlain = timeOfDay === NO_TIME_OF_DAY;
  directionToSun(timeOfDay, toSun);
  const elevation = isPlain ? PLAIN_ELEVATION : elevationInDegrees(toSun);
  for (const { word, ramp } of RAMPS) {
    const { channels, intensity } = sampleDayRamp(ramp, elevation, sampled);
    for (let channel = 0; channel < 3; channel++) {
      frame[AIR + word + channel] = decodeSrgb(channels[channel]) * intensity;
    }
  }
  frame[AIR + at.toSun] = isPlain ? frame[Frame.at.toSun] : toSun.x;
  frame[AIR + at.toSun + 1] = isPlain ? frame[Frame.at.toSun + 1] : toSun.y;
  frame[AIR + at.toSun + 2] = isPlain ? frame[Frame.at.toSun + 2] : toSun.z;

  // A plain light may be for a model of any scale, so it has no haze.
  const haze = HAZE.low + (HAZE.noon - HAZE.low) * smoothstep(5, 40, elevation);
  frame[AIR + at.haze] = isPlain ? 0 : haze / (1 + Math.max(frame[Frame.at.eye + 1], 0) / HAZE_HEIGHT);
  frame[AIR + at.perFar] = 1 / frame[Frame.at.far];
  frame[AIR + at.clouds] = Number(!isPlain);
  frame[AIR + at.night] = smoothstep(-2, -13, elevation);
  frame[AIR + at.dayShare] = timeOfDay / 24;
}
