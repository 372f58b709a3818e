/** The three vertex entries, each named after the kind of asset that it draws. */
export const vertexWgsl = /* wgsl */ `
// True when the palette has room for the whole batch, which lets the slower path be compiled out.
override allPosed: bool;
// WebGPU has no depth bias for lines, so edges are brought nearer by what this many pixels cover.
override liftPixels: f32 = 0;

struct Vertex {
  @location(0) row: u32,
  @location(1) position: vec3f,
  @location(2) normal: vec3f,
  @location(3) uv: vec2f,
  @location(4) color: vec4f,
}

// The centroid keeps the edges of tiny triangles from extrapolating their colour into sparkles.
struct Surface {
  @builtin(position) clip: vec4f,
  @location(0) position: vec3f,
  @location(1) normal: vec3f,
  @location(2) uv: vec2f,
  @location(3) @interpolate(perspective, centroid) color: vec3f,
}

@vertex
fn mesh(vertex: Vertex) -> Surface {
  return placeInWorld(vertex, vertex.position, vertex.normal);
}

@vertex
fn model(vertex: Vertex, @location(5) joints: vec4u) -> Surface {
  return deformAndPlace(vertex, bakedMatrix(joints.x));
}

@vertex
fn animated(vertex: Vertex, @location(5) joints: vec4u, @location(6) weights: vec4f) -> Surface {
  let pose = drawn[vertex.row].pose;
  var skin = mat3x4f();
  for (var i = 0; i < 4; i++) {
    if (weights[i] > 0) { skin += posedBone(vertex.row, pose, joints[i]) * weights[i]; }
  }
  return deformAndPlace(vertex, skin);
}

fn posedBone(row: u32, pose: u32, bone: u32) -> mat3x4f {
  if (allPosed || pose != NO_POSE) { return palette[pose + bone]; }
  return blendBone(drawn[row].frames, drawn[row].frameWeights, bone);
}

fn deformAndPlace(vertex: Vertex, matrix: mat3x4f) -> Surface {
  return placeInWorld(vertex, vec4f(vertex.position, 1) * matrix, transformNormal(matrix, vertex.normal));
}

fn placeInWorld(vertex: Vertex, position: vec3f, normal: vec3f) -> Surface {
  let transform = drawn[vertex.row].transform;
  let placed = vec4f(position, 1) * transform;
  var clip = frame.viewProjection * vec4f(placed, 1);
  if (liftPixels > 0) { clip.z *= 1 + liftPixels / frame.focalPixels; }
  return Surface(
    clip,
    placed,
    normalize(transformNormal(transform, normal)),
    vertex.uv,
    decodeSrgb(vertex.color.rgb) * mix(vec3f(1), drawn[vertex.row].tint, vertex.color.a),
  );
}

// The cofactors are the inverse transpose times the determinant, of which only the sign matters.
fn transformNormal(matrix: mat3x4f, normal: vec3f) -> vec3f {
  let x = matrix[0].xyz;
  let y = matrix[1].xyz;
  let z = matrix[2].xyz;
  let cofactors = mat3x3f(cross(y, z), cross(z, x), cross(x, y));
  return normal * cofactors * select(1.0, -1.0, dot(x, cofactors[0]) < 0);
}
`;
