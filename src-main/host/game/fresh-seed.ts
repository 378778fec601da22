import { randomInt } from 'node:crypto';

/** No two of these look alike, so that a seed can be read out or copied by eye. */
const LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const GROUP_LENGTH = 5;

export function freshSeed(): string {
  const group = (): string =>
    Array.from({ length: GROUP_LENGTH }, () => LETTERS.charAt(randomInt(LETTERS.length))).join('');
  return `${group()}-${group()}`;
}
