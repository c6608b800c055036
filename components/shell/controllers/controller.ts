import type { ReactiveController } from 'lit';
import type { Shell } from '../shell.js';

/** One concern of an element. Whatever it attaches to the page is let go when the element leaves. */
export class Controller implements ReactiveController {
  protected readonly shell: Shell;
  #releases: (() => void)[] = [];

  constructor(shell: Shell) {
    this.shell = shell;
    shell.host.addController(this);
  }

  hostDisconnected(): void {
    for (const release of this.#releases.splice(0)) release();
  }

  protected onLeave(release: () => void): void {
    this.#releases.push(release);
  }

  protected listen<E extends Event>(
    target: EventTarget,
    types: string,
    listener: (event: E) => void,
    capture = false,
  ): void {
    // Between joining the page and its first update, an element has no game to act on.
    const guarded = (event: Event): void => this.shell.session && listener(event as E);
    for (const type of types.split(' ')) {
      target.addEventListener(type, guarded, capture);
      this.onLeave(() => target.removeEventListener(type, guarded, capture));
    }
  }
}
