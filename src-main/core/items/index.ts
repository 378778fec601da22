export * from './fee';
export * from './hero';
export * from './inventory';
export * from './item-instance';
export * from './loot';
export * from './modifiers';
export * from './outfit';
export * from './tools';
