/** The kind of a secret that was guessed from its looks, and not known by its format. */
export declare const GUESSED = "high-entropy value";
/**
 * Shannon entropy cannot tell a short key from a name: in both, few characters repeat. What does is how many
 * neighbouring characters could stand together in a word: about a fifth in a key, and over three quarters in a name.
 */
export declare function looksRandom(value: string): boolean;
/** Text that stands where a secret would: a variable, a template's slot, or a note to the reader. */
export declare function isPlaceholder(value: string): boolean;
/** For a place that can hold nothing but a password, so that even a weak one counts. */
export declare function couldBePassword(value: string): boolean;
/** People choose passwords that are not random: a word, with digits or punctuation. */
export declare function looksChosen(value: string): boolean;
