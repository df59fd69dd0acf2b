/** Every text colour here reaches WCAG AA on `surface`, `page` and its own tint. */
export const color = {
  brand: '#0a7550',
  brandDark: '#075c3f',
  brandTint: '#e9f5ef',
  red: '#cc2219',
  redDark: '#a81b14',
  redTint: '#fdeeec',
  orange: '#a84a05',
  orangeTint: '#fff2e0',
  blue: '#1d4ed8',
  blueTint: '#e9effe',
  pink: '#be185d',
  pinkTint: '#fdebf4',
  text: '#1c2622',
  textSoft: '#5c6863',
  line: '#e2e7e4',
  lineStrong: '#c2cbc6',
  page: '#f4f6f5',
  surface: '#ffffff',
  surfaceSoft: '#f8faf9',
  dark: '#22302a',
} as const;

export const space = {
  xs: '4px',
  sm: '8px',
  md: '12px',
  lg: '16px',
  xl: '24px',
  xxl: '40px',
} as const;

export const fontSize = {
  xs: '12px',
  sm: '13px',
  md: '14px',
  lg: '16px',
  xl: '20px',
  xxl: '28px',
} as const;

export { FONT_FAMILY as fontFamily } from '@yaohang/shared/contract';

export const radius = { sm: '4px', md: '8px', round: '999px' } as const;

export const shadow = {
  raised: '0 2px 12px rgb(20 40 30 / 10%)',
  floating: '0 8px 32px rgb(20 40 30 / 18%)',
} as const;

export const layer = { sticky: 10, menu: 20, header: 30, sideBar: 40, dialog: 50, toast: 60 };

export const size = { page: '1200px', categoryMenu: '220px', homeHero: '380px' } as const;

export const media = {
  /** Below the full page width and its side bar. */
  narrow: '@media (max-width: 1279px)',
  /** Phones and small tablets: one column. */
  phone: '@media (max-width: 899px)',
} as const;
