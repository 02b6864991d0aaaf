import { CoreError } from "./core";
import { fill, make } from "./dom";
import { button, message, say, words, type Words } from "./words";

/** A view's long job: one at a time, with progress, a Stop button, and a place for its failure. */
export class Task {
  private stopper?: AbortController;
  private readonly label = make("span");
  private readonly bar = make("progress");

  constructor(
    private readonly status: HTMLElement,
    private readonly stop: HTMLButtonElement,
  ) {
    stop.onclick = () => this.stopper?.abort();
  }

  get isBusy(): boolean {
    return this.stopper !== undefined;
  }

  /** With no numbers, the bar only moves. */
  showProgress(text: Words, done?: number, total = 1): void {
    if (this.label.dataset.english !== JSON.stringify(text)) say(this.label, text);
    if (done === undefined) this.bar.removeAttribute("value");
    else this.bar.value = done / total;
  }

  /** It takes the place of any job that is running. `ifStopped` is what Stop then says. */
  async run(job: (signal: AbortSignal) => Promise<void>, ifStopped = "Stopped."): Promise<void> {
    this.stopper?.abort();
    const stopper = (this.stopper = new AbortController());
    await new Promise((resolve) => setTimeout(resolve)); // for the one before to clear up
    this.stop.disabled = false;
    this.showProgress("Working…");
    fill(this.status, this.bar, this.label);

    let ending: HTMLElement[] = [];
    try {
      await job(stopper.signal);
    } catch (error) {
      ending = stopper.signal.aborted
        ? [words("p", ifStopped)]
        : this.explain(error, () => this.run(job, ifStopped));
    }
    if (this.stopper !== stopper) return;
    this.stopper = undefined;
    this.stop.disabled = true;
    fill(this.status, ...ending);
  }

  private explain(error: unknown, retry: () => void): HTMLElement[] {
    if (error instanceof CoreError) return [message(error.message, "error")];
    return [
      words("p", "A part of the page could not be loaded or run. Check your connection.", "error"),
      make("code", {}, String(error)),
      button("Try again", retry),
    ];
  }
}
