// Unpacks the games that film.py packed, and finds the tokens of any of their scenes.

async function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(text).json();
}

/** A scene lists only what came and went, so this winds from one to the next, either way. */
class Reel {
  #position = -1;
  present = new Set();

  constructor(scenes) {
    this.scenes = scenes;
  }

  windTo(wanted) {
    const position = Math.min(wanted, this.scenes.length - 1);
    while (this.#position < position) {
      const { came, went } = this.scenes[++this.#position];
      this.#swap(went, came);
    }
    while (this.#position > position) {
      const { came, went } = this.scenes[this.#position--];
      this.#swap(came, went);
    }
    return this.scenes[position];
  }

  #swap(leaving, arriving) {
    for (const number of leaving) this.present.delete(number);
    for (const number of arriving) this.present.add(number);
  }
}

export { Reel, unpack };
