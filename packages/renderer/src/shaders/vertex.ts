/** The three vertex entries, each named after the kind of asset that it draws. */
export const vertexWgsl = /* wgsl */ `
// True when the palette has room for the whole batch, which lets the slower path be compiled out.
override allPosed: bool = false;
// WebGPU has no depth bias for lines, so edges are brought nearer by what this many pixels cover.
override liftPixels: f32 = 0;
override identifies: bool = false;

struct Vertex {
  @location(0) row: u32,
  @location(1) position: vec3f,
  @location(2) normal: vec3f,
  @location(3) uv: vec2f,
  @location(4) color: vec4f,
}

// The centroid keeps the edges of tiny triangles from extrapolating their normal and colour into sparkles.
struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) @interpolate(perspective, centroid) normal: vec3f,
  @location(2) uv: vec2f,
  // Its alpha is 1 on the highlighted entity.
  @location(3) @interpolate(perspective, centroid) color: vec4f,
  @location(4) @interpolate(flat, either) shade: vec3f,
}

@vertex
fn mesh(vertex: Vertex) -> Surface {
  return place(vertex, drawn[vertex.row].transform);
}

@vertex
fn model(vertex: Vertex, @location(5) joints: vec4u) -> Surface {
  return place(vertex, concatenate(drawn[vertex.row].transform, bakedMatrix(joints.x)));
}

@vertex
fn animated(vertex: Vertex, @location(5) joints: vec4u, @location(6) weights: vec4f) -> Surface {
  let row = vertex.row;
  let pose = drawn[row].pose;
  var skin = mat3x4f();
  if (allPosed || pose != NO_POSE) {
    for (var i = 0; i < 4; i++) {
      if (weights[i] > 0) { skin += palette[pose + joints[i]] * weights[i]; }
    }
    return place(vertex, skin);
  }
  for (var i = 0; i < 4; i++) {
    if (weights[i] > 0) { skin += blendBone(drawn[row].frames, drawn[row].frameWeights, joints[i]) * weights[i]; }
  }
  return place(vertex, concatenate(drawn[row].transform, skin));
}

fn place(vertex: Vertex, transform: mat3x4f) -> Surface {
  let position = vec4f(vertex.position, 1) * transform;
  var out = Surface(project(position), vec3f(), vec3f(), vec2f(), vec4f(), vec3f());
  if (liftPixels > 0) { out.clip.z *= 1 + liftPixels / frame.focalPixels; }
  if (!castsShadow || cutOut) { out.uv = vertex.uv; }
  if (castsShadow) { return out; }

  let row = vertex.row;
  out.position = position;
  out.normal = normalize(transformNormal(transform, vertex.normal));
  var paint = decodeSrgb(vertex.color.rgb) * mix(vec3f(1), drawn[row].tint, vertex.color.a);
  if (frame.debugColors == SHOW_LOD) { paint = vec3f(1); }
  out.color = vec4f(paint, f32(drawn[row].entity == frame.highlighted));
  out.shade = drawn[row].shade;
  if (identifies) { out.color = unpack4x8unorm(drawn[row].entity); }
  return out;
}
`;
