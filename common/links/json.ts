// Parsed JSON from a file, a link or storage, which may have any shape.

export type Fields = Record<string, unknown>;

export const fieldsOf = (found: unknown): Fields => (found && typeof found === 'object' ? (found as Fields) : {});

export const isText = (found: unknown) => typeof found === 'string';
