export * from './sighting';
export * from './state';
export * from './tiers';
