// The few building blocks of every sound.

/** Seconds of noise before it loops. */
const NOISE_SECONDS = 2;

export class Synth {
  /** Everything plays into this. */
  readonly output: GainNode;
  private readonly hiss: AudioBuffer;

  constructor(readonly context: BaseAudioContext) {
    this.hiss = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
    const samples = this.hiss.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
    this.output = this.gain(1);
    const limiter = new DynamicsCompressorNode(context, { threshold: -10, knee: 8, ratio: 12, attack: 0.002 });
    this.output.connect(limiter).connect(this.gain(0.8)).connect(context.destination);
  }

  gain(gain = 0): GainNode {
    return new GainNode(this.context, { gain });
  }

  filter(type: BiquadFilterType, frequency: number, Q = 1): BiquadFilterNode {
    return new BiquadFilterNode(this.context, { type, frequency, Q });
  }

  panner(pan = 0): StereoPannerNode {
    return new StereoPannerNode(this.context, { pan });
  }

  tone(type: OscillatorType, frequency: number): OscillatorNode {
    const node = new OscillatorNode(this.context, { type, frequency });
    node.start();
    return node;
  }

  /** White at a `rate` of 1. A low rate makes a random wobble, for shaking another sound. */
  noise(rate = 1): AudioBufferSourceNode {
    const node = new AudioBufferSourceNode(this.context, { buffer: this.hiss, loop: true, playbackRate: rate });
    node.start(0, Math.random() * NOISE_SECONDS);
    return node;
  }

  /** Moves a parameter without a click. */
  glide(parameter: AudioParam, value: number, seconds = 0.04): void {
    if (Math.abs(parameter.value - value) > 1e-4) parameter.setTargetAtTime(value, this.context.currentTime, seconds);
  }
}
