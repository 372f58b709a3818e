import {
  type Asset,
  CATEGORIES,
  type InspectedComponent,
  ModelRenderer,
  namesReferredTo,
} from '@muster/shared';
import type { FolderApi } from 'tweakpane';
import { type Group, groupByCategory } from './categories.ts';
import { addFolder } from './folders.ts';
import { type Attempt, Row } from './row.ts';
import { widgetFor } from './widgets.ts';

export interface SheetParts {
  readonly folder: FolderApi;
  readonly assets: readonly Asset[];
  /** By category: whether the user left it open. It outlasts the sheet. */
  readonly expanded: Map<string, boolean>;
  readonly attempt: Attempt;
  /** Sends values by component and field, and gives the entity as it then is. */
  readonly edit: (changes: object) => Promise<readonly InspectedComponent[]>;
}

interface Section {
  readonly component: string;
  readonly folder: FolderApi;
  readonly rows: ReadonlyMap<string, Row>;
}

/** One entity's fields, by category. A component may come or go without disturbing the rows of the others. */
export class Sheet {
  readonly #parts: SheetParts;
  readonly #categories = new Map<string, FolderApi>();
  readonly #sections = new Map<string, Section>();
  #isDisposed = false;

  constructor(parts: SheetParts) {
    this.#parts = parts;
  }

  show(components: readonly InspectedComponent[]): void {
    if (this.#isDisposed) return;
    this.#arrange(components);
    for (const { component, rows } of this.#sections.values()) {
      const { values } = components.find(({ name }) => name === component)!;
      for (const [name, row] of rows) row.show(values[name] ?? NaN);
    }
  }

  dispose(): void {
    this.#isDisposed = true;
    for (const folder of this.#categories.values()) folder.dispose();
  }

  #arrange(components: readonly InspectedComponent[]): void {
    const model = components.find(({ name }) => name === ModelRenderer.name)?.values.asset ?? undefined;
    const categories = groupByCategory(components);
    // The names of clips go with the model.
    const keyOf = (category: string, { component }: Group): string =>
      JSON.stringify([category, component.name, model]);
    const wanted = new Set(
      categories.flatMap(([category, groups]) => groups.map((group) => keyOf(category, group))),
    );

    for (const [key, { folder }] of this.#sections) {
      if (wanted.has(key)) continue;
      folder.dispose();
      this.#sections.delete(key);
    }
    for (const [category, folder] of this.#categories) {
      if (folder.children.length > 0) continue;
      folder.dispose();
      this.#categories.delete(category);
    }
    for (const [place, [category, groups]] of categories.entries()) {
      const parent = this.#categories.get(category) ?? this.#addCategory(category, place);
      for (const [index, group] of groups.entries()) {
        const key = keyOf(category, group);
        if (this.#sections.has(key)) continue;
        const { name } = group.component;
        const folder = addFolder(parent, { title: name === category ? '' : name, index });
        this.#sections.set(key, { component: name, folder, rows: this.#addRows(folder, group, model) });
      }
    }
  }

  #addCategory(title: string, index: number): FolderApi {
    const { folder: parent, expanded } = this.#parts;
    const folder = addFolder(parent, {
      title,
      index,
      expanded: expanded.get(title) ?? title !== CATEGORIES.internals,
    });
    this.#categories.set(title, folder);
    return folder.on('fold', () => expanded.set(title, folder.expanded));
  }

  #addRows(folder: FolderApi, { component, names }: Group, model: number | undefined): Map<string, Row> {
    const { assets, attempt, edit } = this.#parts;
    return new Map(
      names.map((name) => {
        const field = component.fields[name];
        const unit = field.unit ?? (field.type === 'time' ? 's' : undefined);
        const commit = async (value: number): Promise<void> => {
          // A box that is taken away while it is typed in still reports its text.
          if (!this.#isDisposed) this.show(await edit({ [component.name]: { [name]: value } }));
        };
        const options = {
          label: unit ? `${name} (${unit})` : name,
          name: `${component.name}.${name}`,
          widget: widgetFor(field, namesReferredTo(field, assets, model)),
          commit: field.editable ? commit : undefined,
        };
        return [name, new Row(folder, field.initial ?? 0, options, attempt)];
      }),
    );
  }
}
