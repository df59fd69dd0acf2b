export { defaultContact, loadSettings, lockSettings, saveSettings } from './settings';
export type { ShopSettings } from './settings';
export { claimKind } from './shop-kind';
