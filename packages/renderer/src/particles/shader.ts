import { PARTICLE_SHAPES } from '@muster/shared';
import { sceneWgsl } from '../shaders/scene.ts';
import { Bunch, GpuEmitter, LARGEST_RADIUS, SPRITES, Thinning } from './layouts.ts';

/** A particle has no state: its whole flight follows from its effect, its number and the effect's age. */
export const particlesWgsl = /* wgsl */ `
${sceneWgsl}
${[GpuEmitter, Bunch, Thinning].map((struct) => struct.wgsl).join('\n')}
${PARTICLE_SHAPES.map((shape, index) => `const ${shape.toUpperCase()} = ${index}u;`).join('\n')}

@group(1) @binding(0) var<uniform> thinning: Thinning;
@group(1) @binding(1) var<storage> emitters: array<Emitter>;
@group(1) @binding(2) var<storage> bunches: array<Bunch>;
@group(1) @binding(3) var sprites: texture_2d_array<f32>;
@group(1) @binding(4) var spriteSampler: sampler;

// The seconds of flight that a streak shows.
const EXPOSURE = 0.05;
// Pixels. A thinner streak is drawn this wide, and fainter.
const THINNEST_STREAK = 1.1;

struct Speck {
  @builtin(position) clip: vec4f,
  // The place on the sprite, and the height above the ground, where 1 is clear of it.
  @location(0) place: vec3f,
  @location(1) @interpolate(flat) layer: u32,
  // With the fog in them: its colour in shade, what the sun adds, and what it gives off at its hottest.
  @location(2) @interpolate(flat) shaded: vec3f,
  @location(3) @interpolate(flat) sunlit: vec3f,
  @location(4) @interpolate(flat) glow: vec3f,
  // How much sun a texel gets, as a plane over its normal's two channels.
  @location(5) @interpolate(flat) sunPlane: vec3f,
  // Its heat, its opacity, how far it has worn away, and how much it hides what is behind it.
  @location(6) @interpolate(flat) state: vec4f,
}

// Four numbers from 0 to 1.
fn diceOf(seed: u32) -> vec4f {
  var bits = (vec4u(seed) + vec4u(0, 0x9e3779b9, 0x3c6ef372, 0xdaa66d2b));
  bits = (bits ^ (bits >> vec4u(16))) * 0x21f0aaad;
  bits = (bits ^ (bits >> vec4u(15))) * 0x735a2d97;
  return vec4f(bits >> vec4u(8)) / 0x1000000;
}

fn launchDirection(bunch: Bunch, aside: f32, rise: f32) -> vec3f {
  let own = vec3f(sin(aside) * cos(rise), sin(rise), cos(aside) * cos(rise));
  let pitch = vec2f(cos(bunch.pitch), sin(bunch.pitch));
  let ahead = own.z * pitch.x - own.y * pitch.y;
  let yaw = vec2f(cos(bunch.yaw), sin(bunch.yaw));
  return vec3f(own.x * yaw.x + ahead * yaw.y, own.y * pitch.x + own.z * pitch.y, ahead * yaw.x - own.x * yaw.y);
}

// Under gravity and linear drag, with Y above the ground.
fn placeAt(bunch: Bunch, emitter: Emitter, direction: vec3f, vigour: f32, age: f32) -> vec3f {
  let slowing = emitter.drag * age;
  let isSlight = slowing < 0.05;
  let coasted = select((1 - exp(-slowing)) / max(emitter.drag, 1e-6), age * (1 - slowing / 2), isSlight);
  let fallen = select((age - coasted) / max(emitter.drag, 1e-6), age * age * (0.5 - slowing / 6), isSlight);
  let way = emitter.offset + emitter.speed * coasted;
  let flown = direction * mix(way.x, way.y, vigour) - vec3f(0, emitter.gravity * fallen, 0);
  return flown * bunch.size + vec3f(0, bunch.height, 0);
}

fn toWorld(bunch: Bunch, place: vec3f) -> vec3f {
  return bunch.foot + place + vec3f(0, dot(bunch.slope, place.xz), 0);
}

@vertex
fn particleVertex(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> Speck {
  var speck: Speck;
  let bunch = bunches[instance];
  let emitter = emitters[bunch.emitter];
  let number = bunch.first + (vertex >> 2);
  let seed = bunch.seed + (bunch.emitter * 1024 + number) * 2;
  let fate = diceOf(seed);
  let looks = diceOf(seed + 1);
  let age = bunch.age - emitter.delay * fate.x;
  let spent = age / mix(emitter.life.x, emitter.life.y, fate.y);
  // Thinning takes the last particles first, and fades those next in line.
  let rank = (f32(number) + f32(bunch.seed >> 8) / 0x1000000) / f32(emitter.count);
  let kept = saturate(5 - 4 * rank / thinning.kept);
  if (kept <= 0 || spent < 0 || spent >= 1) { return speck; }

  // Bearings and speeds go by irrational steps, so that a ring or a trail has no gap however it is thinned.
  let bearing = fract(f32(number) * 0.618034 + f32(bunch.seed & 0xff) / 256 + fate.z / f32(emitter.count));
  let direction = launchDirection(bunch, (bearing * 2 - 1) * emitter.spread, mix(emitter.rise.x, emitter.rise.y, fate.w));
  let vigour = fract(f32(number) * 0.414214 + looks.x / f32(emitter.count));
  let left = 1 - spent;
  let shape = emitter.shape;
  let unevenness = select(mix(0.6, 1.25, looks.y), 1, shape == FLARE);
  var radius = mix(emitter.radius.y, emitter.radius.x, left * left * left) * bunch.size * unevenness;
  var place = placeAt(bunch, emitter, direction, vigour, age);
  var opacity = emitter.opacity * kept;
  // A cloud rolls along the ground. Anything else goes into it.
  if (shape == PUFF) { place.y = max(place.y, radius * 0.3); }
  var center = toWorld(bunch, place);

  let depth = dot(center - frame.eye, frame.forward);
  if (depth <= frame.near) { return speck; }
  let largest = depth * frame.spread.y * ${2 * LARGEST_RADIUS};
  opacity *= saturate(2 * largest / max(radius, 1e-6) - 0.7);
  radius = min(radius, largest);
  let pixel = depth / frame.focalPixels;

  let spin = (looks.z * 2 - 1) * select(0.5, 14, shape == CHIP);
  let turn = looks.w * 6.2832 + spin * age;
  var along = vec2f(cos(turn), sin(turn));
  var extent = vec2f(radius);
  if (shape == STREAK) {
    let tail = toWorld(bunch, placeAt(bunch, emitter, direction, vigour, max(0, age - EXPOSURE)));
    let half = (center - tail) / 2;
    let across = vec2f(dot(half, frame.right), dot(half, frame.up));
    let halfLength = min(length(across), largest);
    let width = max(radius, pixel * THINNEST_STREAK);
    center -= half;
    along = normalize(across + vec2f(1e-6, 0));
    extent = vec2f(halfLength + width, width);
    opacity *= sqrt(radius / width) * saturate((halfLength + radius) / pixel - 0.25) * saturate(left * 4);
  } else {
    opacity *= saturate(radius / pixel * 2 - 0.6);
  }
  if (shape == CHIP) { opacity *= saturate(left * 8); }
  if (shape == FLARE) { opacity *= left * left; }
  if (shape == PUFF) {
    let fadeIn = select(saturate(spent * 12), 1, any(emitter.glowColor > vec3f(0)));
    opacity *= fadeIn * smoothstep(0, 0.75, left);
  }
  if (opacity < 0.004) { return speck; }

  let corner = vec2f(vec2u(vertex & 1, (vertex >> 1) & 1)) * 2 - 1;
  let axisX = frame.right * along.x + frame.up * along.y;
  let axisY = frame.up * along.x - frame.right * along.y;
  let position = center + axisX * (corner.x * extent.x) + axisY * (corner.y * extent.y);
  let fromFoot = position - bunch.foot;
  let isSoft = shape == PUFF || shape == FLARE;
  let clearance = select(1, (fromFoot.y - dot(bunch.slope, fromFoot.xz)) / (radius * 0.55), isSoft);

  let offset = center - frame.eye;
  let range = length(offset);
  // A flare is glare, so it is drawn in front of the body that it comes from.
  let drawnAt = select(position, mix(position, frame.eye, min(0.5, radius * 0.7 / range)), shape == FLARE);
  let fog = fogAmount(range);
  let isLit = shape == PUFF || shape == CHIP;
  let albedo = mix(emitter.deathColor, emitter.birthColor, left) * mix(0.85, 1.15, looks.z) * (1 - fog);
  // Light wraps round a cloud, and comes through it.
  let wrap = select(vec2f(1, 0), vec2f(0.6, 0.3), shape == PUFF);
  let sunAcross = vec2f(dot(frame.toSun, axisX), dot(frame.toSun, axisY)) * wrap.x;
  let sunAhead = -dot(frame.toSun, frame.forward) * wrap.x * 0.25 + wrap.y;

  speck.clip = frame.viewProjection * vec4f(drawnAt, 1);
  speck.place = vec3f(corner * 0.5 + 0.5, clearance);
  speck.layer = select(select(${SPRITES.light}u, ${SPRITES.chip}u, shape == CHIP), number % ${SPRITES.puffs}, shape == PUFF);
  if (isLit) {
    speck.shaded = albedo * ambientOn(vec3f(0, 0.5, 0)) + skyGradient(offset / range) * fog;
    speck.sunlit = albedo * frame.sunColor;
  }
  speck.glow = emitter.glowColor * (1 - fog);
  speck.sunPlane = vec3f(sunAcross * 2, sunAhead - sunAcross.x - sunAcross.y);
  let cooled = saturate(spent / emitter.glowShare);
  speck.state = vec4f(
    select(1 - cooled * 0.45, 1 - cooled, isLit),
    opacity * select(1 - fog, 1, isLit),
    select(0, spent * 0.45, shape == PUFF),
    select(select(1, 0.85, shape == STREAK), 0.35, shape == FLARE),
  );
  return speck;
}

@fragment
fn particleFragment(speck: Speck) -> @location(0) vec4f {
  let texel = textureSample(sprites, spriteSampler, speck.place.xy, speck.layer);
  let heat = speck.state.x * (0.25 + 0.75 * texel.z);
  let squared = heat * heat;
  let radiance = speck.glow * vec3f(1, heat, squared) * (squared * heat);
  // Past the tone curve, which keeps hues: each channel fills up by itself, so a flame goes from red through yellow.
  let filled = 1 - exp2(-radiance);
  let glow = select(filled, sqrt(filled), encodesSrgb);
  let sun = saturate(dot(speck.sunPlane, vec3f(texel.xy, 1))) * (0.45 + 0.55 * texel.z);
  let color = mix(toTarget(speck.shaded + speck.sunlit * sun).rgb, vec3f(1), glow);
  let clearance = saturate(speck.place.z);
  let worn = saturate(1 - speck.state.z * 2 * (1 - texel.z));
  let alpha = texel.w * worn * speck.state.y * clearance * (2 - clearance);
  return vec4f(color, speck.state.w) * alpha;
}
`;
