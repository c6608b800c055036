import { Controller } from './controller.js';

/** Knows whether the visitor is with the game: its focus, its place on screen and their touch. */
export class Presence extends Controller {
  /** On screen, in a tab that is showing. */
  visible = true;
  /** Tapped or started, so that a swipe on the board plays and does not scroll. */
  engaged = false;
  /** The page's script gave the latest input, so the game does not depend on focus. */
  remote = false;
  touchScreen = false;
  #onScreen = true;
  #focused = false;
  #hadFocus = false;
  /** The state in which losing focus left the game. */
  #leftAt?: object;

  hostConnected(): void {
    const { shell } = this;
    const { host } = shell;
    this.touchScreen ||= matchMedia('(pointer: coarse)').matches;
    this.visible = !document.hidden;
    this.#onScreen = true;

    const observer = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)!.isIntersecting;
      this.#seen();
    });
    observer.observe(host);
    this.listen(document, 'visibilitychange', () => this.#seen());
    this.listen(host, 'focusin', () => (this.#focused = true));
    // Later, because focus may only be passing from a button that went to the board.
    this.listen(host, 'focusout', () => setTimeout(() => this.#checkFocus()));
    this.listen(host, 'fullscreenchange', () => shell.redraw());
    this.listen(host, 'mousedown', (event: MouseEvent) => {
      if (event.button || (event.composedPath()[0] as Element).matches('input, .sheet, .sheet *'))
        return;
      // The board keeps the focus, so that Space or Enter does not press a button again.
      event.preventDefault();
      this.#focusBoard({ focusVisible: false });
    });
    this.listen(host, 'click', (event: PointerEvent) => {
      this.touchScreen ||= event.pointerType === 'touch';
      this.engaged = true;
      shell.redraw();
    });
    this.onLeave(() => {
      observer.disconnect();
      // Later, so that a game that is only being moved in the page plays on.
      queueMicrotask(() => (host.isConnected ? this.#checkFocus() : this.#lose(true)));
    });
    shell.redraw();
  }

  hostUpdate(): void {
    this.#hadFocus = !!this.#active;
  }

  hostUpdated(): void {
    // The focused button may have gone with its message, or under a sheet.
    if (this.#hadFocus && (this.#active?.closest('[inert]') ?? !this.#active)) this.#focusBoard();
    this.shell.clock.changed();
  }

  /** The page is steering. Pressing its button took the focus, so the pause for that is undone. */
  steerRemotely(): void {
    const { session } = this.shell;
    this.remote = true;
    if (session.state === this.#leftAt) session.resume();
  }

  #focusBoard(options?: FocusOptions): void {
    (this.shell.find('.sheet') ?? this.shell.board).focus({ preventScroll: true, ...options });
  }

  get #active(): Element | null | undefined {
    return this.shell.host.shadowRoot?.activeElement;
  }

  #checkFocus(): void {
    if (!this.#focused || (this.#active && document.hasFocus())) return;
    this.#focused = false;
    const { session } = this.shell;
    const { running } = session;
    this.#lose(!this.remote);
    if (running && !session.running) this.#leftAt = session.state;
  }

  #seen(): void {
    this.visible = this.#onScreen && !document.hidden;
    if (!this.shell.session) return;
    if (this.visible) this.shell.changed([]);
    else this.#lose(true);
  }

  /** The bot and recordings are not paused: their clock waits by itself while out of sight. */
  #lose(pauses: boolean): void {
    const { shell } = this;
    if (!shell.session) return;
    this.engaged = false;
    shell.keyboard.release();
    if (pauses && shell.session.realTime && shell.session.source === 'player') shell.pause();
    shell.storage.flush();
    shell.redraw();
  }
}
