const roundUp = (value, step) => Math.ceil(value / step) * step;

/** Where a module's uniforms break core WGSL's layout rules. Works from the text, so it sees every struct. */
export function uniformFaults(code) {
  const faults = [];

  function layoutOf(type) {
    if (/^[fiu]32$/.test(type)) return { size: 4, alignment: 4 };
    const [, columns = 1, rows] = /^(?:vec|mat(\d)x)(\d)[fiu]$/.exec(type) ?? [];
    if (rows) {
      const alignment = rows === '2' ? 8 : 16;
      return { size: columns === 1 ? rows * 4 : columns * alignment, alignment };
    }
    const [, element, count] = /^array<(.+), *(\d+)>$/.exec(type) ?? [];
    if (!element) return layoutOfStruct(type);
    const { size, alignment } = layoutOf(element);
    const stride = roundUp(size, alignment);
    if (stride % 16 !== 0) faults.push(`${type} has a stride of ${stride}`);
    return { size: stride * count, alignment, nested: true };
  }

  function layoutOfStruct(name) {
    const [, body] = new RegExp(`struct ${name} *{([^}]*)}`).exec(code) ?? [];
    if (!body || body.includes('@')) throw new Error(`Cannot lay out ${name}`);
    let [end, reserved, alignment] = [0, 0, 4];
    for (const [, member, type] of body.matchAll(/(\w+): *(\w+(?:<[^:]*>)?)/g)) {
      const layout = layoutOf(type);
      const start = roundUp(end, layout.alignment);
      if (start < reserved || (layout.nested && start % 16 !== 0)) {
        faults.push(`${name}.${member} is at byte ${start}`);
      }
      end = start + layout.size;
      reserved = layout.nested ? start + roundUp(layout.size, 16) : end;
      alignment = Math.max(alignment, layout.alignment);
    }
    return { size: roundUp(end, alignment), alignment, nested: true };
  }

  for (const [, type] of code.matchAll(/var<uniform> *\w+: *([^;]+);/g)) layoutOf(type);
  return faults;
}
