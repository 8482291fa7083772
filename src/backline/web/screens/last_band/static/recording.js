// Plays one stretch of a song's recording. A recording that is missing or unplayable is just silent.

/** @typedef {{url: string, start: number, length: number, source: number}} Stretch */

const MOST_DRIFT = 0.2;
// A seek takes time itself, so on a slow network chasing the clock would be all that was heard.
const MOST_SEEKS = 3;

// Safari lets an element play unasked only if a tap has loaded it, so there is one for every song.
const audio = document.body.appendChild(Object.assign(new Audio(), { id: "recording", preload: "auto" }));
document.addEventListener("click", () => audio.paused && !audio.src && audio.load(), { once: true });

export class Recording {
  #stretch;
  #seeks = 0;

  /**
   * Cues it up, which the count-in leaves time for.
   * @param {Stretch} stretch
   */
  constructor(stretch) {
    this.#stretch = stretch;
    if (audio.getAttribute("src") !== stretch.url || audio.error) audio.src = stretch.url;
    audio.currentTime = stretch.source;
  }

  /** @param {number} elapsed seconds into the take */
  follow(elapsed) {
    const { start, length, source } = this.#stretch;
    const due = source + elapsed - start;
    // It ends by its own clock, so that a slow start does not cost the last word.
    const over = audio.currentTime >= source + length || due >= audio.duration;
    if (due < source || over || audio.error) return this.stop();
    if (audio.seeking || audio.readyState < audio.HAVE_METADATA) return;
    if (Math.abs(audio.currentTime - due) > MOST_DRIFT && this.#seeks++ < MOST_SEEKS) audio.currentTime = due;
    // Playing an element that has ended would start the song over.
    if (audio.paused && !audio.ended) audio.play().catch(() => {});
  }

  stop() {
    audio.pause();
  }
}
