import { notImitated } from "../data/conduct";
import { AUDIO_CHANNELS, config } from "./config";

interface PlayData {
  src: string;
  volume?: number;
  channel?: string;
}

const CORE_SOUNDS = Object.values(config.sounds);
let context: AudioContext | undefined;

/** What this tab was asked to play. Tests read it as `playedSounds`. */
export const playedSounds: Required<PlayData>[] = [];

async function load(src: string): Promise<AudioBuffer> {
  const response = await fetch(src);
  if (!response.ok) throw new Error(`There is no sound at "${src}".`);
  return new OfflineAudioContext(1, 1, 44_100).decodeAudioData(await response.arrayBuffer());
}

/** The preview has none of the core's sounds, so a short tone stands in for each. */
function tone(): AudioBuffer {
  const buffer = new AudioBuffer({ length: 13_230, sampleRate: 44_100 });
  buffer.copyToChannel(
    Float32Array.from(
      { length: buffer.length },
      (_, at) => 0.2 * Math.sin(at / 10) * (1 - at / buffer.length),
    ),
    0,
  );
  return buffer;
}

/** `game.audio`. A real browser unlocks it with the user's first gesture. */
export const audio = { globalMute: false, unlock: Promise.resolve() };

/** `foundry.audio.AudioHelper` */
export const AudioHelper = {
  async play(
    { src, volume = 1, channel = "interface" }: PlayData,
    socketOptions: unknown = false,
  ): Promise<void> {
    if (socketOptions) notImitated("playing a sound on other clients");
    if (!(channel in AUDIO_CHANNELS)) throw new Error(`"${channel}" is not an audio channel.`);
    const buffer = CORE_SOUNDS.includes(src) ? tone() : await load(src);
    playedSounds.push({ src, volume, channel });
    // A browser plays nothing before the user's first gesture.
    if (!navigator.userActivation.hasBeenActive || audio.globalMute) return;
    context ??= new AudioContext();
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(new GainNode(context, { gain: volume })).connect(context.destination);
    source.start();
  },
};
