export type { Finding } from './findings';
export { proveDungeon } from './prove';
export { provisionsFor } from './provisions';
export { SolverThread } from './thread';
