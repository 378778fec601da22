export * from './chest';
export * from './encounter';
export * from './event-loops';
export * from './requirements';
