const WHOLE_NUMBER = /^(0|-?[1-9]\d*)$/;

/** The seeds that follow one: 7, 8, 9 after a number, and cave, cave+1, cave+2 after any other text. */
export function seedSequence(first: string): (index: number) => string {
  if (WHOLE_NUMBER.test(first)) return (index) => String(BigInt(first) + BigInt(index));
  return (index) => (index === 0 ? first : `${first}+${index}`);
}
