/** The Python that runs and traces a program, by its files' names. */
export const MODULES = import.meta.glob<string>('./*.py', { query: '?raw', import: 'default', eager: true });
