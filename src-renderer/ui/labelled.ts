import { type Message, t } from '../../src-shared/words';

/** A table of tabs or options, with its labels in the player's language. */
export function labelled<Row extends { readonly label: Message }>(
  rows: readonly Row[],
): (Omit<Row, 'label'> & { readonly label: string })[] {
  return rows.map((row) => ({ ...row, label: t(row.label) }));
}
