export * from './damage';
export * from './fight';
export * from './flight';
export * from './moves';
export * from './stamina';
export * from './statuses';
