import { InvalidArgumentError } from 'commander';
import { seedSchema, MAX_SEED_LENGTH } from '../../src-shared/commands/camp';

/** A parser for an option that takes a whole number within bounds. */
export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^-?\d+$/.test(text) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`Give a whole number ${range}.`);
  };
}

/** Reads a seed as the camp does, so that one text is one dungeon in both. */
export function seedText(text: string): string {
  const seed = seedSchema.safeParse(text).data;
  if (seed !== undefined) return seed;
  throw new InvalidArgumentError(`It cannot be empty, or longer than ${MAX_SEED_LENGTH} characters.`);
}

export function nonEmptyText(text: string): string {
  if (text === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

/** Names between commas. Spaces around them, and a comma too many, do no harm. */
export function listOfNames(text: string): string[] {
  return text.split(',').flatMap((name) => name.trim() || []);
}
