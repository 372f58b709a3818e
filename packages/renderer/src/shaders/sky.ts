import { DEFAULT_TIME_OF_DAY, LATITUDE } from '@muster/shared';
import { sceneWgsl } from './scene.ts';

export const skyWgsl = /* wgsl */ `
${sceneWgsl}

// Red is thickness. Green and blue are its slopes, and alpha is finer wisps.
@group(1) @binding(0) var clouds: texture_2d<f32>;
@group(1) @binding(1) var cloudSampler: sampler;

const POLE = vec3f(0, ${Math.sin(LATITUDE)}, ${-Math.cos(LATITUDE)});
// Tiles of cloud that pass in a day. A whole number, so that midnight does not show.
const WIND = 6;

struct SkyRay {
  @builtin(position) clip: vec4f,
  @location(0) direction: vec3f,
  // The same, among stars that turn about the pole.
  @location(1) starward: vec3f,
  @location(2) @interpolate(flat) drift: f32,
}

// One triangle that covers the screen, infinitely far away.
@vertex
fn skyVertex(@builtin(vertex_index) index: u32) -> SkyRay {
  let corner = vec2f(vec2u(index & 1, index >> 1)) * 4 - 1;
  let aside = corner * frame.spread;
  let direction = frame.forward + frame.right * aside.x + frame.up * aside.y;
  let across = vec2f(direction.x, dot(direction, vec3f(0, -POLE.z, POLE.y)));
  let turn = sin(radians(frame.air.dayShare * 360 + vec2f(90, 0)));
  let starward = vec3f(dot(across, turn), dot(across, vec2f(-turn.y, turn.x)), dot(direction, POLE));
  let drift = fract((frame.air.dayShare - ${DEFAULT_TIME_OF_DAY / 24}) * WIND);
  return SkyRay(vec4f(corner, 0, 1), direction, starward, drift);
}

fn scramble(cell: vec3f) -> vec3f {
  var bits = fract(cell * vec3f(0.1031, 0.103, 0.0973));
  bits += dot(bits, bits.yxz + 33.33);
  return fract((bits.xxy + bits.yxx) * bits.zyx);
}

// Each cell of a lattice may hold one. It is never smaller than a pixel, or it would flicker.
fn stars(starward: vec3f) -> vec3f {
  const cells = 56.0;
  let place = normalize(starward) * cells;
  let cell = floor(place);
  let chance = scramble(cell);
  let centre = normalize(cell + 0.25 + 0.5 * chance) * cells;
  let offset = (place - centre) * min(frame.focalPixels, 1100) / cells;
  let magnitude = fract(chance.x * 37 + chance.y * 91);
  let isInCell = all(abs(centre - cell - 0.5) < vec3f(0.35));
  let brightness = (0.04 * magnitude + pow(magnitude, 30)) * exp2(-1.6 * dot(offset, offset));
  return mix(vec3f(0.7, 0.8, 1), vec3f(1, 0.9, 0.75), chance.z) * select(0, brightness, isInCell);
}

// One inside, with an edge a pixel wide.
fn disc(apart: f32, radius: f32) -> f32 {
  return saturate((radius - apart) * frame.focalPixels + 0.5);
}

@fragment
fn skyFragment(ray: SkyRay) -> @location(0) vec4f {
  let direction = normalize(ray.direction);
  let offSun = distance(direction, frame.air.toSun);
  let halo = 0.3 * exp2(-5 * offSun) + 2.2 * exp2(-30 * offSun);
  var lights = frame.air.sunDisc * (halo + 40 * disc(offSun, 0.017));
  if (frame.air.night > 0) {
    let fromMoon = direction + frame.air.toSun;
    let offMoon = length(fromMoon);
    let seas = textureSampleLevel(clouds, cloudSampler, fromMoon.xy * 4 + fromMoon.z * 2, 0).r;
    let around = stars(ray.starward) * saturate(direction.y * 4) + vec3f(0.5, 0.65, 1) * (0.03 * exp2(-5 * offMoon) + 0.2 * exp2(-30 * offMoon));
    lights += frame.air.night * mix(around, vec3f(0.9, 0.95, 1) * (1.6 - 1.7 * seas), disc(offMoon, 0.022));
  }
  // Fog has neither lights nor clouds, so there are none where the two meet.
  var color = skyGradient(direction) + lights * saturate(direction.y * 30);

  if (frame.air.clouds > 0) {
    let overhead = direction.xz / (abs(direction.y) + 0.16) * 0.11 + vec2f(ray.drift, 0.3);
    let cloud = textureSample(clouds, cloudSampler, overhead);
    let wisps = textureSample(clouds, cloudSampler, overhead * 4 + ray.drift).a;
    let thickness = cloud.r + 0.2 * wisps - 0.64;
    // The side that faces the light is bright, and so is the top, which is the side nearer the zenith.
    let toLight = frame.air.toSun.xz * (1 - 2 * frame.air.night) * 0.9 - direction.xz * 0.8;
    let lit = saturate(0.72 - dot(cloud.gb - 0.5, toLight) * 1.5 - thickness * 2.2);
    let shade = mix(frame.air.shadedCloud, frame.air.litCloud, lit * lit) + frame.air.sunDisc * halo * lit;
    color = mix(color, shade, smoothstep(0, 0.1, thickness) * smoothstep(0.01, 0.16, direction.y) * 0.94);
  }

  // Up to half a step of eight bits either way, which breaks up the bands of a slow gradient.
  let dither = (fract(52.9829189 * fract(dot(ray.clip.xy, vec2f(0.06711056, 0.00583715)))) - 0.5) / 255;
  let mapped = toTarget(color).rgb;
  if (encodesSrgb) { return vec4f(mapped + dither, 1); }
  return vec4f(mapped + dither * 2 * sqrt(mapped), 1);
}
`;
