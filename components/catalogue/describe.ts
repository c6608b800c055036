import { configure, settingsOf } from '../cabinet/attributes.js';
import { Game } from '../core/game.js';
import { freeText } from '../core/option-kinds.js';
import type { Option, OptionSet } from '../core/options.js';
import type { Rules } from '../core/rules.js';
import { checkShape, complainer, type Complain } from '../kit/mistakes.js';
import { isDefined } from '../kit/recognise.js';
import { boxFor, boxStyles } from './box.js';
import { COMMON, FRAME_LOOKS, LIMITS } from './common.js';
import {
  GROUPS,
  type About,
  type Entry,
  type Setting,
  type SettingsAbout,
  type Titled,
} from './entry.js';
import { colour, frameLook } from './look.js';
import { asTyped, describeSettings } from './settings.js';

/** An address, a shortcode or the configurator has these beside a game's own names. */
const OF_ROUTES =
  /^(width|height|align|logo|start|lost|address|loader|format|level|unlocked|done|leaderboard(-.*)?|prize(-.*)?)$/;

/** The element checks a recording itself, so the rules have no option for it. */
const replay: Option<string> = { ...freeText(''), allowed: 'a shared link, or its recording' };

/** The reader of each of a game's attributes. */
export const attributeOptions = (rules: Rules): OptionSet => ({
  ...rules.options,
  ...settingsOf(rules),
  replay,
});

function describeAttributes(rules: Rules, own: SettingsAbout, dealt: object): Setting[] {
  const resolved: Record<string, unknown> = { ...dealt };
  const about = { ...COMMON, ...own };
  const settings = describeSettings(attributeOptions(rules), about, (name, { kind }) =>
    name in rules.options
      ? {
          isRule: true,
          group: kind === 'board' ? 'board' : 'rules',
          placeholder: asTyped(resolved[name]),
          ...LIMITS[name],
        }
      : name in (rules.settings ?? {})
        ? { group: 'pieces' }
        : {},
  );
  return settings.filter(({ name }) => name !== 'autoplay' || rules.createBot);
}

/** A colour that has an attribute's name, as Snake's `food` has, goes by a longer one. */
export function describeLooks(own: SettingsAbout, taken: readonly string[]): Setting[] {
  const options = {
    ...frameLook,
    ...Object.fromEntries(Object.keys(own).map((name) => [name, colour])),
  };
  const looks = describeSettings(options, { ...FRAME_LOOKS, ...own }, () => ({
    kind: 'colour',
    group: 'look',
  }));
  return looks.map((look) => ({
    ...look,
    name: taken.includes(look.name) ? `${look.name}-color` : look.name,
    property: `--arcade-${look.name}`,
  }));
}

function checkAbout({ options, settings }: Rules, about: About, complain: Complain): void {
  const own = Object.keys({ ...options, ...settings });
  const taken = [...own, ...Object.keys(about.looks ?? {})].find(
    (name) => OF_ROUTES.test(name) || name in frameLook,
  );
  if (taken) complain(`"${taken}" needs another name: an address or a shortcode has that already.`);
  checkShape(
    about,
    {
      description: 'string?',
      names: 'array?',
      box: 'object?',
      settings: 'object?',
      looks: 'object?',
      parts: 'object?',
    },
    complain,
  );
  const named = Object.fromEntries(own.map((name) => [name, 'object?'] as const));
  checkShape(about.settings ?? {}, named, complain, 'settings.');
  for (const [name, said] of Object.entries({ ...about.settings, ...about.looks })) {
    if (!said?.label || !said.help) complain(`${name} needs a label and a help.`);
    if (said.group && !GROUPS.includes(said.group)) {
      complain(`${name} has no group "${said.group}". Allowed: ${GROUPS.join(', ')}.`);
    }
  }
}

/** A game's entry in the catalogue. Whatever `about` leaves out is taken from the game's options. */
export function describe(game: Titled, about: About = {}): Entry {
  const { rules, text, titleKey } = Object(game) as Titled;
  const complain = complainer('describe', rules?.tag);
  if (!isDefined(rules) || !text) complain('Its first argument must be what defineGame returned.');
  checkAbout(rules, about, complain);
  const { options } = configure(rules, {});
  const settings = describeAttributes(rules, about.settings ?? {}, options);
  const ratio = game.ratio?.(new Game(rules, options).world) ?? 1;
  const box = { ...boxFor(rules, ratio), ...about.box };
  const { size } = rules.options;
  return {
    format: 1,
    tag: rules.tag,
    title: text[titleKey],
    titleKey,
    description: about.description ?? '',
    names: [...(about.names ?? []).map((name) => name.toLowerCase()), rules.tag],
    box,
    boxes: boxStyles(box),
    sides: size?.kind === 'grid' ? size.range! : null,
    realTime: !!rules.tickTime,
    settings,
    looks: describeLooks(
      about.looks ?? {},
      settings.map(({ name }) => name),
    ),
    parts: about.parts ?? {},
  };
}
