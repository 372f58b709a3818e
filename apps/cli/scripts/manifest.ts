// What the root's manifest, which is the package's, asks of the build.
import manifest from '../../../package.json' with { type: 'json' };

/** Installed beside the package, so left out of its bundles. */
export const EXTERNAL = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies });

/** The source of each entry that has this condition in `exports`, by the name of its output. */
export function entriesFor(condition: 'types' | 'node' | 'default'): Record<string, string> {
  const names = Object.entries(manifest.exports)
    .filter(([, targets]) => Object.hasOwn(Object(targets), condition))
    .map(([subpath]) => subpath.slice('./'.length) || 'index');
  return Object.fromEntries(
    names.map((name) => [name, `${import.meta.dirname}/../../../packages/engine/src/${name}.ts`]),
  );
}
