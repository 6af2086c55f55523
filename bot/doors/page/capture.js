// An audio worklet that hands over the microphone's sound as 16-bit samples, with its loudness.

registerProcessor("capture", class extends AudioWorkletProcessor {
  block = new Int16Array(2048);
  filled = 0;
  peak = 0;

  process([[samples = []]]) {
    for (const sample of samples) {
      this.peak = Math.max(this.peak, Math.abs(sample));
      this.block[this.filled++] = 32767 * Math.max(-1, Math.min(1, sample));
      if (this.filled === this.block.length) {
        this.port.postMessage({ block: this.block, level: this.peak });
        [this.filled, this.peak] = [0, 0];
      }
    }
    return true;
  }
});
