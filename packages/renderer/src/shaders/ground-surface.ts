import { DETAILS } from './ground-layout.ts';

const layers = DETAILS.map((name, layer) => `const ${name.toUpperCase()} = ${layer};`).join('\n');

/** What the ground is made of, in three samples, of which only the last is filtered with care. Expects `grid`. */
export const groundSurfaceWgsl = /* wgsl */ `
@group(1) @binding(2) var paths: texture_2d<f32>;
@group(1) @binding(3) var pathSampler: sampler;
@group(1) @binding(4) var meadows: texture_2d<f32>;
@group(1) @binding(5) var meadowSampler: sampler;
@group(1) @binding(6) var details: texture_2d_array<f32>;
@group(1) @binding(7) var detailSampler: sampler;

${layers}

// Metres across a tile.
const MEADOW_SIDE = 150.0;
const DETAIL_SIDE = 4.5;
const ROCK_SIDE = 19.0;

struct Soil { albedo: vec3f, normal: vec3f }

// Near enough to the sine of so many turns, and far cheaper on a software GPU.
fn wave(turns: vec2f) -> vec2f {
  let along = fract(turns) * 2 - 1;
  return 4 * along * (abs(along) - 1);
}

fn soilAt(position: vec3f, smoothNormal: vec3f, pixelsAMetre: f32) -> Soil {
  let place = position.xz;
  // Slow waves, which bend the meadow's tile and colour it, so that no two of its repeats are alike.
  let bend = wave(mat2x2f(0.00175, 0.003, 0.00255, -0.0014) * place);
  let waves = wave(mat2x2f(0.0046, -0.0021, 0.0027, 0.0065) * place + 0.3 * bend);
  let meadow = textureSampleBias(meadows, meadowSampler, mat2x2f(0.8, 0.6, -0.6, 0.8) * place / MEADOW_SIDE + 0.07 * bend, -0.5) - 0.5;
  let map = textureSampleBias(paths, pathSampler, place * grid.perExtent + 0.5, -1);

  // Above zero inside dirt, cobbles, tilled ground and rock.
  let tilled = map.b * 2 - 1;
  let steepness = (0.92 - smoothNormal.y) * 4.5;
  let depth = vec4f(map.rg, abs(tilled), steepness) * (1 + meadow.a * vec4f(1.1, 0.6, 0.35, 1.4)) - 0.5;
  // Grass keeps its blades a little way into bare ground, and cobbles their stones a little way out.
  var layer = select(GRASS, select(CROP, FIELD, tilled > 0), depth.z > 0.03);
  layer = select(layer, DIRT, depth.x > 0.07);
  layer = select(layer, COBBLES, depth.y > -0.07);
  layer = select(layer, ROCK, depth.w > 0.03);
  // Sheared by height, so that a cliff is not streaked.
  let onRock = (place + position.y * vec2f(0.35, -0.25)) / ROCK_SIDE;
  let texel = textureSampleBias(details, detailSampler, select(place / DETAIL_SIDE, onRock, layer == ROCK), layer, -0.7);
  // From afar, all that would show of a tile is that it repeats.
  let detail = (texel - 0.5) * saturate(pixelsAMetre * 0.25);

  // Crisp and frayed from near, and from afar as soft as a pixel.
  let fray = select(detail.r * -0.2, detail.a * 0.16, layer == COBBLES);
  let cover = saturate((depth + fray) * clamp(pixelsAMetre * 0.4, 1.7, 22) + 0.5);

  let dryness = 0.42 - meadow.r * 0.85 + waves.x * waves.y * 0.24 + map.r * 0.5 + saturate(steepness) * 0.3;
  var albedo = mix(vec3f(0.062, 0.155, 0.036), vec3f(0.215, 0.265, 0.055), saturate(dryness));
  albedo = mix(albedo, select(vec3f(0.5, 0.36, 0.085), vec3f(0.155, 0.09, 0.042), tilled > 0), cover.z);
  albedo = mix(albedo, vec3f(0.32, 0.22, 0.105) * (1 - meadow.r * 0.5), cover.x);
  albedo = mix(albedo, vec3f(0.325, 0.285, 0.215) * (1 + meadow.r * 0.4), cover.y);
  albedo = mix(albedo, vec3f(0.22, 0.205, 0.18), cover.w);
  albedo *= (1 + 1.5 * detail.r + 0.32 * meadow.a) * (1 + detail.a * vec3f(0.3, 0.04, -0.2)) * (1 - map.a * vec3f(0.62, 0.54, 0.46));

  let slope = detail.gb * 1.5 + meadow.gb * 0.3 * (1 - cover.y);
  return Soil(albedo, normalize(smoothNormal - vec3f(slope.x, 0, slope.y)));
}
`;
