// Ears for the tests: measures what the synthesiser renders, and what a page sends to its loudspeaker.

window.ears = (() => {
  const RATE = 22050;

  async function render(seconds, play) {
    const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
    play(context.destination);
    return (await context.startRendering()).getChannelData(0);
  }

  async function band(sounds, seconds) {
    const { Band } = await import("/screens/last_band/band.js");
    return render(seconds, (out) => new Band(out, sounds, 0).play(seconds));
  }

  const peak = (samples) => samples.reduce((most, each) => Math.max(most, Math.abs(each)), 0);
  const cut = (samples, from, to) => samples.subarray(Math.round(from * RATE), Math.round(to * RATE));

  // The strongest semitone in a singer's range.
  function pitch(samples) {
    const strength = (note) => {
      const turn = (2 * Math.PI * 440 * 2 ** ((note - 69) / 12)) / RATE;
      let [x, y] = [0, 0];
      for (let n = 0; n < samples.length; n++) {
        x += samples[n] * Math.cos(turn * n);
        y += samples[n] * Math.sin(turn * n);
      }
      return Math.hypot(x, y);
    };
    const strengths = Array.from({ length: 28 }, (_, n) => strength(53 + n));
    return 53 + strengths.indexOf(Math.max(...strengths));
  }

  // Where it next gets loud, from a little before a note is due.
  function onset(samples, due) {
    const from = due - 0.003;
    return from + cut(samples, from, due + 0.05).findIndex((each) => Math.abs(each) > 0.14) / RATE;
  }

  let meter;
  let started = 0;
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (to) {
    if (to instanceof AudioDestinationNode && to.context instanceof AudioContext) {
      meter ??= new AnalyserNode(to.context, { fftSize: 4096 });
      connect.call(this, meter);
      started++;
    }
    return connect.call(this, to);
  };

  return {
    // The tune's pitches are picked out of the whole band; its onsets are timed alone.
    async line(sounds, seconds) {
      const tune = sounds.filter(([voice]) => voice === "lead");
      const [all, alone] = await Promise.all([band(sounds, seconds), band(tune, seconds)]);
      return {
        peak: peak(all),
        pitches: tune.map(([, at, length]) => pitch(cut(all, at + 0.02, at + Math.min(0.25, length)))),
        onsets: tune.map(([, at]) => onset(alone, at)),
      };
    },
    async effect(name) {
      const { EFFECTS } = await import("/static/effects.js");
      const samples = await render(3, (out) => EFFECTS[name](out, 0, 20));
      return { peak: peak(samples), end: peak(cut(samples, 2.5, 3)) };
    },
    level() {
      const samples = new Float32Array(4096);
      meter?.getFloatTimeDomainData(samples);
      return peak(samples);
    },
    // How many lines and effects the page has begun.
    started: () => started,
  };
})();
