import type { Look } from '../../components/catalogue/look.js';

const palette = (background: string, text: string, accent: string, board: string): Look => ({
  background,
  text,
  accent,
  'accent-text': background,
  board,
});

/** Colours to start from. Each names the theme whose tiles and snakes suit it. */
export const palettes: Readonly<Record<string, { theme: string; look: Look }>> = {
  Default: { theme: '', look: palette('', '', '', '') },
  Peach: { theme: 'light', look: palette('#fff4ec', '#4a2418', '#b8431a', '#f6cfb4') },
  Mint: { theme: 'light', look: palette('#f0faf5', '#143a2e', '#0d7355', '#b5e0cc') },
  Ocean: { theme: 'dark', look: palette('#0d2137', '#e3f1ff', '#62c9ff', '#173a5a') },
  Plum: { theme: 'dark', look: palette('#26132e', '#fbeaff', '#ff9ad5', '#42224f') },
};
