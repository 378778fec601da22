/** The fields of a floor that only the generator reads. */
export const GENERATOR_FIELDS = [
  'roomCount',
  'combatRooms',
  'treasureRooms',
  'eventRooms',
  'restRooms',
  'guaranteed',
  'locks',
];
