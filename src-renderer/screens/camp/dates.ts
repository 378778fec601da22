const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });
const MOMENT = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function dayOf(time: number): string {
  return DAY.format(time);
}

export function momentOf(time: number): string {
  return MOMENT.format(time);
}
