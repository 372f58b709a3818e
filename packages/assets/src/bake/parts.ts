import { imagesOf, InputError } from '@muster/shared';
import { suggest } from '../names.ts';
import type { ModelSource, SourcePart } from '../source.ts';
import { chooseHeldItems } from './held-items.ts';
import { renumberImages } from './maps.ts';
import type { BakeOptions } from './options.ts';

/** The source with only the parts to draw, and only the materials and images of those. */
export function chooseParts(source: ModelSource, options: BakeOptions, warnings: string[]): ModelSource {
  if (source.parts.length === 0) {
    const hint = source.clips.length > 0 ? ' It holds only clips: give it with --clips, beside a model.' : '';
    throw new InputError(`${source.name}: It has no triangles to draw.${hint}`);
  }
  if (options.allParts) return source;
  const [hidden, shown] = [options.hide, options.show].map(
    (patterns = []) => new Set(patterns.flatMap((pattern) => findParts(source, pattern))),
  );
  const wanted = (part: SourcePart): boolean => shown.has(part) || part.attached === true;
  const unhidden = source.parts.filter((part) => shown.has(part) || !hidden.has(part));
  if (unhidden.length === 0) throw new InputError(`${source.name}: Every part of it is hidden.`);
  const parts = dropFaint({ ...source, parts: unhidden }, shown, warnings);
  return keepOnly(source, chooseHeldItems({ ...source, parts }, wanted, warnings));
}

/** The parts whose mesh, material, node or any node above is named so, in any case. `*` stands for any text. */
export function findParts({ name, nodes, parts, materials }: ModelSource, pattern: string): SourcePart[] {
  const matches = (text = ''): boolean => matchesPattern(text, pattern);
  const below: boolean[] = [];
  for (const node of nodes) below.push(below[node.parent] || matches(node.name));
  const found = parts.filter(
    (part) => below[part.node] || matches(part.meshName) || matches(materials[part.material].name),
  );
  if (found.length > 0) return found;
  const known = parts.map((part) => nodes[part.node].name);
  throw new InputError(`${name} has no part "${pattern}". ${suggest(pattern, known)}`);
}

function matchesPattern(name: string, pattern: string): boolean {
  const text = name.normalize().toLowerCase();
  const [first, ...others] = pattern.normalize().toLowerCase().split('*');
  const last = others.pop();
  if (last === undefined) return text === first;
  let cursor = first.length;
  for (const piece of others) {
    const at = text.indexOf(piece, cursor);
    if (at < 0) return false;
    cursor = at + piece.length;
  }
  return text.startsWith(first) && text.endsWith(last) && cursor <= text.length - last.length;
}

function dropFaint(
  { parts, materials }: ModelSource,
  shown: ReadonlySet<SourcePart>,
  warnings: string[],
): readonly SourcePart[] {
  const faint = new Set(parts.filter((part) => part.faint && !shown.has(part)));
  if (faint.size === parts.length) {
    warnings.push('It is too transparent all over to show as a cut-out, and is drawn opaque.');
    return parts;
  }
  for (const name of new Set([...faint].map((part) => materials[part.material].name))) {
    warnings.push(`Material "${name}" is too transparent to show as a cut-out, and its parts are left out.`);
  }
  return parts.filter((part) => !faint.has(part));
}

function keepOnly(source: ModelSource, parts: readonly SourcePart[]): ModelSource {
  const materials = placesOf(parts.map((part) => part.material));
  const kept = [...materials.keys()].map((material) => source.materials[material]);
  const images = placesOf(kept.flatMap(imagesOf));
  return {
    ...source,
    parts: parts.map((part) => ({ ...part, material: materials.get(part.material)! })),
    materials: kept.map((material) => renumberImages(material, (image) => images.get(image)!)),
    images: [...images.keys()].map((image) => source.images[image]),
  };
}

/** From each number in use to its place among them. */
function placesOf(used: readonly number[]): Map<number, number> {
  return new Map([...new Set(used)].map((old, index) => [old, index]));
}
