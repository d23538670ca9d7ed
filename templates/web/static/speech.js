// Reading aloud. Only a French voice that runs on this computer is used: the others send the text to their maker.

const NO_VOICE =
  "Ce navigateur n’a aucune voix française qui fonctionne sans Internet. Ajoutez-en une dans les réglages de " +
  "l’ordinateur (Langue, Voix ou Accessibilité), puis relancez le navigateur.";
const FAILED = "La voix n’a pas pu lire. Vérifiez le son de l’ordinateur, puis réessayez.";
const WAIT_FOR_VOICES_MILLISECONDS = 1500;
// Linux can take many seconds to list its first voice.
const LISTED_BY = performance.now() + 20_000;
// A Belgian or Swiss voice says « septante », so it is the last choice outside its own country.
const ACCENTS = [navigator.language, "fr-FR", "fr-CA"];
const RATE = 0.85;

const engine = window.speechSynthesis;
let reading = null;
engine?.getVoices(); // the list is then ready sooner

function localVoice() {
  const voices = engine.getVoices().filter((voice) => voice.localService && /^fra?([-_]|$)/i.test(voice.lang));
  const accented = ACCENTS.map((accent) => voices.find((voice) => voice.lang.replace("_", "-") === accent));
  return voices.find((voice) => voice.default) ?? accented.find(Boolean) ?? voices[0];
}

/** A browser lists its voices a moment after it is first asked for them. */
async function findVoice() {
  if (!engine) return undefined;
  if (!localVoice()) {
    await new Promise((wake) => {
      const giveUpSoon = () => setTimeout(wake, WAIT_FOR_VOICES_MILLISECONDS);
      const look = () => (localVoice() ? wake() : engine.getVoices().length && giveUpSoon());
      engine.addEventListener("voiceschanged", look);
      setTimeout(giveUpSoon, LISTED_BY - performance.now());
      look();
    });
  }
  return localVoice();
}

function say(sentence, voice) {
  return new Promise((done) => {
    const utterance = Object.assign(new SpeechSynthesisUtterance(sentence), { voice, lang: voice.lang, rate: RATE });
    Object.assign(utterance, { onend: () => done(true), onerror: () => done(false) });
    reading.utterance = utterance; // Chromium drops the events of one that nothing holds
    engine.speak(utterance);
  });
}

export const isReading = () => reading !== null;

export function stopReading() {
  if (reading) engine?.cancel();
  reading = null;
}

/** Reads the sentences one by one, since browsers cut a long text short. Returns what went wrong, if anything. */
export async function readAloud(sentences) {
  stopReading();
  const own = (reading = {});
  const voice = await findVoice();
  let trouble = voice ? "" : NO_VOICE;
  for (const sentence of sentences) {
    if (!trouble && reading === own && !(await say(sentence, voice))) trouble = FAILED;
  }
  if (reading !== own) return "";
  reading = null;
  return trouble;
}

addEventListener("pagehide", stopReading);
