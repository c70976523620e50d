// A file's bytes as text, for the page and the command alike.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';

const isUtf8 = (bytes: Uint8Array) => new TextEncoder().encode(legacyHookDecode(bytes)).length === bytes.length;

/** A byte-order mark decides, as in PowerShell's UTF-16. What is not UTF-8 is CP949, as Korean Windows saves it. */
export const decode = (bytes: Uint8Array) => legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-949');
