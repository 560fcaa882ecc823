import * as vite8 from 'vite';
import * as vite7 from 'vite7';

export const VITES = [
  { name: 'Vite 8', vite: vite8 },
  { name: 'Vite 7', vite: vite7 },
];
