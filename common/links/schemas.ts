// Pieces of the schemas for links and stored data.
import * as v from 'valibot';

export const INTEGER = v.pipe(v.number(), v.integer());

/** A value that does not fit is ignored and costs nothing else: it may be damaged, or from a later release. */
export const option = <Schema extends v.GenericSchema>(schema: Schema) => v.fallback(v.optional(schema), undefined);
