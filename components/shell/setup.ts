import type { Problem } from '../core/options.js';
import type { Rules } from '../core/rules.js';
import { attributeNames, configure, propertyName, type Configuration } from './attributes.js';
import { dispatch } from './events.js';

/** Keeps an element's attributes read, and tells the page once about each unusable value. */
export class Setup {
  /** Undefined until the first `read`. */
  current!: Configuration;
  /** The values as they were set, by attribute name. */
  given: Readonly<Record<string, unknown>> = {};
  /** The problems with the attributes, and then the one with a recording, if any. */
  problems: readonly Problem[] = [];
  errors: readonly string[] = [];
  #recordingProblem?: Problem;
  readonly #host: HTMLElement;
  readonly #rules: Rules;
  readonly #names: [attribute: string, property: string][];

  constructor(host: HTMLElement, rules: Rules) {
    this.#host = host;
    this.#rules = rules;
    this.#names = attributeNames(rules).map((name) => [name, propertyName(name)]);
  }

  /** Reads the element's properties. False if none has changed. */
  read(): boolean {
    const host = this.#host as unknown as Record<string, unknown>;
    const same = this.#names.every(([name, key]) => Object.is(this.given[name], host[key]));
    if (same && this.current) return false;
    this.given = Object.fromEntries(this.#names.map(([name, key]) => [name, host[key]]));
    this.current = configure(this.#rules, this.given);
    this.setRecordingProblem(this.#recordingProblem);
    return true;
  }

  setRecordingProblem(problem?: Problem): void {
    const game = this.#rules.tag;
    const known = this.errors;
    this.#recordingProblem = problem;
    this.problems = this.current.problems.concat(problem ?? []);
    this.errors = Object.freeze(this.problems.map(({ message }) => message));
    for (const message of this.errors.filter((error) => !known.includes(error))) {
      console.warn(`<${game}> ${message}`);
      // Later, so that a script that has just made the element can still attach it and listen.
      queueMicrotask(() => dispatch(this.#host, 'game-error', { game, message }));
    }
  }
}
