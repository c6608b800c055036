import { Controller } from './controller.js';

export type SheetName = 'help' | 'scores' | 'confirm' | 'more' | 'copy';

/** Opens one sheet at a time over the frame, and takes the focus there and back. */
export class Sheets extends Controller {
  current?: SheetName;
  #shown?: SheetName;
  /** Opening the sheet paused the bot or a recording, which may go on by itself afterwards. */
  #interrupted?: object;

  open(name: SheetName): void {
    const { shell } = this;
    const { session } = shell;
    if (session.ticking) {
      if (session.source !== 'player') this.#interrupted = session;
      shell.pause();
    }
    shell.storage.flush();
    this.current = name;
    shell.redraw();
  }

  toggle(name: SheetName): void {
    if (this.current === name) this.close();
    else this.open(name);
  }

  close(): void {
    if (!this.current) return;
    const { session } = this.shell;
    const resumes = this.#interrupted === session;
    this.current = this.#interrupted = undefined;
    if (resumes) session.resume();
    this.shell.redraw();
  }

  hostUpdated(): void {
    if (this.current && this.current !== this.#shown) {
      this.shell.find('.sheet input, .sheet .cancel')?.focus({ preventScroll: true });
    }
    this.#shown = this.current;
  }
}
