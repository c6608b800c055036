// Joins an option with what is said about it.
import type { Option, OptionSet } from '../core/options.js';
import type { Setting, SettingAbout, SettingsAbout } from './entry.js';

const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** A value as it would be typed. */
export const asTyped = (value: unknown): string =>
  typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value ?? '');

function describeSetting(name: string, option: Option, said: Partial<SettingAbout>): Setting {
  const { kind = 'text', words = [], range, allowed } = option;
  const isOneOfTwo = kind === 'integer' && !words[0] && range![1] - range![0] === 1;
  const usual = asTyped(option.default);
  return {
    name,
    kind: isOneOfTwo ? 'choice' : kind,
    label: capitalised(name.replaceAll('-', ' ')),
    help: `${capitalised(allowed)}.`,
    group: 'play',
    isRule: false,
    ofPack: !said.isRule,
    usual,
    placeholder: usual,
    allowed,
    words: isOneOfTwo ? range!.map(String) : words,
    ...(range && { range }),
    ...said,
  };
}

/** `unsaid` gives what holds for an option unless `about` says otherwise. */
export const describeSettings = (
  options: OptionSet,
  about: SettingsAbout,
  unsaid: (name: string, option: Option) => Partial<SettingAbout> = () => ({}),
): Setting[] =>
  Object.entries(options).map(([name, option]) =>
    describeSetting(name, option, { ...unsaid(name, option), ...about[name] }),
  );
