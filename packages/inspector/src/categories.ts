import { CATEGORIES, type Component } from '@muster/shared';

/** The fields that one component has in one category. */
export interface Group {
  readonly component: Component;
  readonly names: string[];
}

const BUILT_IN: readonly string[] = Object.values(CATEGORIES);

/** By category: a game's own first, as declared, and then the engine's. */
export function groupByCategory(components: readonly Component[]): [category: string, groups: Group[]][] {
  const categories = new Map<string, Group[]>();
  for (const component of components) {
    for (const [name, field] of Object.entries(component.fields)) {
      const category = field.category ?? component.category ?? component.name;
      const groups = categories.get(category) ?? [];
      categories.set(category, groups);
      if (groups.at(-1)?.component !== component) groups.push({ component, names: [] });
      groups.at(-1)!.names.push(name);
    }
  }
  return [...categories].sort(([one], [other]) => BUILT_IN.indexOf(one) - BUILT_IN.indexOf(other));
}
