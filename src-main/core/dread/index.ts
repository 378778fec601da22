export * from './state';
export * from './tiers';
