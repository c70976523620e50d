// Makes a learner's Java file compile and start under any name, encoding and locale. Lines keep their numbers.
import { COMMENT_OR_LITERAL } from './source';

/**
 * Spells names in ASCII: a class's name becomes a file's, which not every locale can hold, and a name that was
 * saved as CP949 arrives as replacement characters, which Java refuses outside comments and strings.
 */
export const withAsciiNames = (source: string) =>
  source.replace(new RegExp(`(${COMMENT_OR_LITERAL})|[\\u0080-\\uffff]`, 'g'), (found, kept?: string) => {
    return kept ?? `_U${found.charCodeAt(0).toString(16).padStart(4, '0')}`;
  });

export const withOwnNames = (message: string) =>
  message.replace(/_U([0-9a-f]{4})/g, (_found, code: string) => String.fromCharCode(Number.parseInt(code, 16)));

interface JavaNames {
  /** What the file must be called. */
  file: string;
  /** The class to start, with its package. */
  main: string;
}

export function javaNames(source: string): JavaNames {
  const code = source.replace(new RegExp(COMMENT_OR_LITERAL, 'g'), ' ');
  const landmarks = /[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|interface|enum|record)\s+([\w$]+)/g;
  const enclosing: (string | undefined)[] = [];
  const mains: string[] = [];
  let declared: string | undefined;
  let publicClass: string | undefined;
  for (const [found, isPublic, name] of code.matchAll(landmarks)) {
    if (name) {
      declared = name;
      if (isPublic && enclosing.length === 0) publicClass = name;
    } else if (found === '{') {
      enclosing.push(declared);
      declared = undefined;
    } else if (found === '}') {
      enclosing.pop();
    } else if (enclosing.length > 0) {
      mains.push(enclosing.join('$'));
    }
  }
  const preferred = mains.find((name) => name === 'Main' || name === publicClass);
  const main = preferred ?? mains[0] ?? publicClass ?? 'Main';
  const inPackage = /\bpackage\s+([\w$.\s]+);/.exec(code)?.[1]?.replace(/\s/g, '');
  return { file: `${publicClass ?? 'Main'}.java`, main: inPackage ? `${inPackage}.${main}` : main };
}
