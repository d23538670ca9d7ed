// What a key press means, whatever the keyboard. Each press has one meaning, so that no two scripts both obey it.

/** Whether a key is no shortcut of the browser. */
export const isPlain = (event) => !(event.ctrlKey || event.metaKey || event.altKey || event.getModifierState("AltGraph"));

export const isTyping = (event) => event.target.matches("input, textarea, select");

/** Whether a key is for the page: not typed in a field, nor a shortcut of the browser. */
export const isCommand = (event) => isPlain(event) && !isTyping(event);

/** The sign that the key types, or its name. Without Num Lock, the number pad has arrows and no digits. */
export const signOf = (event) => event.key.toLowerCase();

/** The same, where digits are asked: the top row gives them without Shift, as AZERTY's does not.
    With Shift a key is what it types, such as the + above the Swiss 1. */
export const keyOf = (event) => (/^Digit\d$/.test(event.code) && !event.shiftKey ? event.code.at(-1) : signOf(event));
