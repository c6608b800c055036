import { components, h, type Action, type Drawn } from './wordpress.js';

export function warning(message: string, action?: Action): Drawn {
  const notice = { status: 'warning', isDismissible: false, actions: action ? [action] : [] };
  // The notice takes its font from the editor's page, and the canvas has the theme's.
  const style = { marginBottom: 12, font: '13px/1.4 system-ui, sans-serif' };
  return h('div', { key: message, style }, h(components.Notice, notice, message));
}

export const warnings = (messages: string[]): Drawn[] => messages.map((each) => warning(each));
