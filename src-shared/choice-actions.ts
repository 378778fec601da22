/** Apart from the preferences' schema, so that the page can import them without zod. */
export const CHOICE_ACTIONS = [
  'choice1',
  'choice2',
  'choice3',
  'choice4',
  'choice5',
  'choice6',
  'choice7',
  'choice8',
  'choice9',
] as const;
