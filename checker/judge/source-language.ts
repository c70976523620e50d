// Tells pasted Java and C++ from Python.

export type SourceLanguage = 'python' | 'java' | 'cpp';

const PYTHON_ASIDES = /"""[\s\S]*?"""|'''[\s\S]*?'''/g;
const JAVA = /^\s*(import\s+java\.|(public\s+)?static\s+(public\s+)?void\s+main\b|public\s+class\s+\S+)/m;
const C_OR_CPP = /^\s*(#include\s*[<"]|using\s+namespace\s|int\s+main\s*\()/m;

export function languageOfSource(source: string): SourceLanguage {
  const code = source.replace(PYTHON_ASIDES, '');
  if (JAVA.test(code)) return 'java';
  return C_OR_CPP.test(code) ? 'cpp' : 'python';
}
