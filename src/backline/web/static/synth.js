// The two things that every sound is made of: a tone, and a burst of noise. Times are by the audio clock.

/**
 * With no `sustain` it dies away over its length, like something struck.
 * @typedef {{at: number, length: number, level: number, hz: number, glideTo?: number, sustain?: number}} Shape
 */

const ATTACK = 0.004;
const SETTLE = 0.08;
const RELEASE = 0.012;
const TAIL = 6 * RELEASE;

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const hisses = new WeakMap();

/** @param {number} pitch a MIDI number */
export function hertz(pitch) {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/**
 * @param {AudioNode} out
 * @param {Shape & {wave: OscillatorType, cutoff?: number}} shape
 */
export function tone(out, shape) {
  const source = new OscillatorNode(out.context, { type: shape.wave });
  tune(source.frequency, shape);
  const dulled = shape.cutoff
    ? source.connect(new BiquadFilterNode(out.context, { frequency: shape.cutoff, Q: 0 }))
    : source;
  sound(out, source, dulled, shape);
}

/**
 * @param {AudioNode} out
 * @param {Shape & {filter: BiquadFilterType}} shape
 */
export function noise(out, shape) {
  const source = new AudioBufferSourceNode(out.context, { buffer: hiss(out.context), loop: true });
  const filter = new BiquadFilterNode(out.context, { type: shape.filter });
  tune(filter.frequency, shape);
  sound(out, source, source.connect(filter), shape);
}

/**
 * @param {AudioParam} frequency
 * @param {Shape} shape
 */
function tune(frequency, { at, length, hz, glideTo }) {
  frequency.value = hz;
  if (glideTo) frequency.setValueAtTime(hz, at).exponentialRampToValueAtTime(glideTo, at + length);
}

/**
 * @param {AudioNode} out
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} shaped
 * @param {Shape} shape
 */
function sound(out, source, shaped, { at, length, level, sustain }) {
  const envelope = new GainNode(out.context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(level, at + ATTACK)
    .setTargetAtTime(level * (sustain ?? 0), at + ATTACK, sustain ? SETTLE : length / 3)
    .setTargetAtTime(0, at + Math.max(length, 2 * ATTACK), RELEASE);
  shaped.connect(envelope).connect(out);
  source.onended = () => envelope.disconnect();
  source.start(at);
  source.stop(at + length + TAIL);
}

/** @param {BaseAudioContext} context */
function hiss(context) {
  const buffer = hisses.get(context) ?? context.createBuffer(1, context.sampleRate, context.sampleRate);
  if (!hisses.has(context))
    buffer.copyToChannel(
      buffer.getChannelData(0).map(() => 2 * Math.random() - 1),
      0,
    );
  hisses.set(context, buffer);
  return buffer;
}
