export type { Finding } from './findings';
export { proveDungeon } from './prove';
