export { DEMO_BRANDS } from './brands';
export { DEMO_CATEGORIES } from './categories';
export { demoGoods, exclusiveGoods } from './goods';
export { DEMO_PROGRAMMES } from './programmes';
export type { DemoGoods } from './types';
