/** Declares the storage buffer `name`, and `${name}At`, which is the GPU's twin of `groundHeightAt`. */
export function heightsWgsl(name: string, group: number, binding: number): string {
  return /* wgsl */ `
@group(${group}) @binding(${binding}) var<storage> ${name}: Heights;

fn ${name}At(place: vec2f) -> f32 {
  let samples = ${name}.samples;
  let along = saturate(place / ${name}.size + 0.5) * f32(samples - 1);
  let cell = min(vec2u(along), vec2u(samples - 2));
  let within = along - vec2f(cell);
  let first = cell.y * samples + cell.x;
  let isFar = within.x + within.y > 1;
  let corner = ${name}.values[select(first, first + samples + 1, isFar)];
  let rise = vec2f(${name}.values[first + 1], ${name}.values[first + samples]) - corner;
  return corner + dot(rise, select(within, 1 - within.yx, isFar));
}
`;
}
