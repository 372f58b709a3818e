/** A `mat3x4f` holds an affine transform's rows: `vec4f(p, 1) * m`. */
export const transformsWgsl = /* wgsl */ `
fn concatenate(outer: mat3x4f, inner: mat3x4f) -> mat3x4f {
  return mat4x4f(inner[0], inner[1], inner[2], vec4f(0, 0, 0, 1)) * outer;
}

// The cofactors are the inverse transpose times the determinant, of which only the sign matters.
fn normalMatrix(matrix: mat3x4f) -> mat3x3f {
  let x = matrix[0].xyz;
  let y = matrix[1].xyz;
  let z = matrix[2].xyz;
  let cofactors = mat3x3f(cross(y, z), cross(z, x), cross(x, y));
  return cofactors * select(1.0, -1.0, dot(x, cofactors[0]) < 0);
}

fn transformNormal(matrix: mat3x4f, normal: vec3f) -> vec3f {
  return normal * normalMatrix(matrix);
}
`;
