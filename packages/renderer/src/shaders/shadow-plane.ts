/** Lays contact shadows on the terrain. Expects `terrainAt` and `shadowShapeWgsl`. */
export const shadowPlaneWgsl = /* wgsl */ `
// Metres. A base that is no higher above the terrain stands on it.
const STANDING_HEIGHT = 0.3;
// A radius on screen. In a smaller shadow, nobody sees the ground poke through.
const MIN_FITTED_PIXELS = 3;

struct ShadowPlane { height: f32, slope: vec2f }

fn fitShadowPlane(object: Drawn, ground: f32) -> ShadowPlane {
  let place = object.shadowOrigin.xz;
  // Within the footprint, since a cliff may begin just outside it.
  let reach = max(object.shadowRadius / 2, 0.01);
  var slope = vec2f(
    terrainAt(place + vec2f(reach, 0)) - terrainAt(place - vec2f(reach, 0)),
    terrainAt(place + vec2f(0, reach)) - terrainAt(place - vec2f(0, reach)),
  ) / (2 * reach);
  if (dot(slope, slope) > 4) { slope = vec2f(0); }

  var lift = 0.0;
  if (object.shadowRadius * frame.focalPixels > MIN_FITTED_PIXELS * distance(object.shadowOrigin, frame.eye)) {
    let along = shadowDirection().xz;
    for (var corner = 0u; corner < 4; corner++) {
      let ahead = select(-object.shadowRadius, object.shadowLength + object.shadowRadius, corner > 1);
      let offset = along * ahead + vec2f(along.y, -along.x) * object.shadowRadius * (f32(corner & 1) * 2 - 1);
      let excess = terrainAt(place + offset) - ground - dot(slope, offset);
      // Over a hollow the shadow is raised. A step may hide it, as it would a real one.
      if (excess < object.shadowRadius * 0.4) { lift = max(lift, excess); }
    }
  }
  return ShadowPlane(ground + lift, slope);
}
`;
