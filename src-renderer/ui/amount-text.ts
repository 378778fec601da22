import type { OptionFigure } from '../../src-shared/views/parts';

/** The number alone, for where the words have no room. The emblem of damage or of harm says which way it goes. */
export function amountText({ kind, amount: [least, most] }: OptionFigure): string {
  if (kind === 'damage' || kind === 'harm') return least === most ? `${most}` : `${least}–${most}`;
  if (least === most) return signed(most);
  // A dash beside a sign would read as a sum.
  return most > 0 ? `${signed(least)}…${signed(most)}` : `${signed(most)}…${signed(least)}`;
}

function signed(figure: number): string {
  if (figure === 0) return '0';
  return figure < 0 ? `−${-figure}` : `+${figure}`;
}
