// The game's sounds, and the buzz that goes with a call for the player.

import { asset } from "../shell/dom.js";
import { memory } from "../shell/memory.js";

const EARLY_SOUNDS = ["turn", "deal", "play", "bid"];
const LATE_MS = 400;
const BUZZ_MS = [60, 60, 60];

/** @type {AudioContext | null} */
let context = null;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const clips = new Map();

/** A browser lets a page sound only after a touch, and iOS asks for another after each interruption. */
export function soundAfterTouch() {
  for (const type of ["pointerup", "keydown", "click"]) addEventListener(type, wakeSound, { capture: true });
}

function wakeSound() {
  if (memory.muted || context?.state === "running" || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  context.resume().catch(() => null);
  for (const name of EARLY_SOUNDS) void clip(context, name);
}

/**
 * @param {AudioContext} decoder
 * @param {string} name
 */
function clip(decoder, name) {
  const loading =
    clips.get(name) ??
    fetch(asset(`web/sounds/${name}.mp3`))
      .then((response) => response.arrayBuffer())
      .then((bytes) => decoder.decodeAudioData(bytes))
      .catch(() => {
        clips.delete(name);
        return null;
      });
  clips.set(name, loading);
  return loading;
}

/** @param {string} name */
export async function playSound(name) {
  if (memory.muted || context?.state !== "running") return;
  const asked = performance.now();
  const buffer = await clip(context, name);
  if (!buffer || performance.now() - asked > LATE_MS) return;
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
}

export function callPlayer() {
  void playSound("turn");
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
}
