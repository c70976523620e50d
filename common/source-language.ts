// What the name and the text of a source file show, before it is run.

export type SourceLanguage = 'python' | 'java' | 'cpp';

const PYTHON_ASIDES = /"""[\s\S]*?"""|'''[\s\S]*?'''/g;
const JAVA = /^[^\S\r\n]*(import\s+java\.|(public\s+)?static\s+(public\s+)?void\s+main\b|public\s+class\s+\S+)/m;
const C_OR_CPP = /^[^\S\r\n]*(#include\s*[<"]|using\s+namespace\s|int\s+main\s*\()/m;

export function languageOfSource(source: string): SourceLanguage {
  const code = source.replace(PYTHON_ASIDES, '');
  if (JAVA.test(code)) return 'java';
  return C_OR_CPP.test(code) ? 'cpp' : 'python';
}

/** A first few keystrokes could still become any language. */
export const isPythonProgram = (source: string) =>
  languageOfSource(source) === 'python' && /\binput\(|\bsys\.stdin\b|\bopen\(/.test(source);

const EXTENSIONS = {
  python: ['py'],
  java: ['java'],
  cpp: ['cpp', 'cc', 'cxx'],
  c: ['c'],
  javascript: ['js', 'cjs', 'mjs'],
};

export type FileLanguage = keyof typeof EXTENSIONS;

export function languageOfFile(name: string): FileLanguage | undefined {
  const extension = /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
  return (Object.keys(EXTENSIONS) as FileLanguage[]).find((language) => EXTENSIONS[language].includes(extension));
}
