export * from './chest';
export * from './encounter';
export * from './requirements';
