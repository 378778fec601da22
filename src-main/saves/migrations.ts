import { FROM_FORMAT_1 } from './format-1';

/** The kinds of file in `saves/`. They share one format number. */
export type DocumentKind = 'game' | 'history' | 'content' | 'replay';

/** Lifts each kind of file by one format. A kind that did not change is left out. */
export type Migration = Readonly<Partial<Record<DocumentKind, (data: unknown) => unknown>>>;

/** The first lifts format 1 to 2, and so on. Adding one raises the format that the game writes. */
export const MIGRATIONS: readonly Migration[] = [FROM_FORMAT_1];

export function newestFormat(migrations: readonly Migration[]): number {
  return migrations.length + 1;
}

export function migrate(
  data: unknown,
  from: { readonly kind: DocumentKind; readonly format: number },
  migrations: readonly Migration[],
): unknown {
  return migrations
    .slice(from.format - 1)
    .reduce((lifted, migration) => migration[from.kind]?.(lifted) ?? lifted, data);
}
