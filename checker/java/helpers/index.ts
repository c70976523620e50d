export const HELPER_PACKAGE = 'dicecheck';

/** The Java that runs and traces a copy, by its files' names. */
export const HELPERS = import.meta.glob<string>('./*.java', { query: '?raw', import: 'default', eager: true });
