// A changed program is one that its author never ran, so outside a browser it must be unable to do harm.
import { languageOfSource } from '../../common/source-language';

const PYTHON_MODULES =
  'sys|collections|itertools|functools|operator|math|heapq|bisect|copy|typing|enum|dataclasses|pprint|time|threading|resource|queue|__future__';
const CPP_HEADERS = 'unistd|fcntl|spawn|dlfcn|filesystem|[wW]indows|process|io|direct|sys/\\w+';

/** What may write a file, start a process or reach a network. */
const REACHES_OUT = {
  python: [
    new RegExp(
      `\\bfrom +(?!(${PYTHON_MODULES})\\b)[\\w.]+ +import|(^|[;:]) *import +([\\w. ]+, *)*(?!(${PYTHON_MODULES})\\b)\\w`,
      'm',
    ),
    /\b(exec|eval|__import__|getattr|modules)\b|\bopen\(.*(mode|, *['"][^'"]*[wax+])/,
  ],
  cpp: [
    new RegExp(`#\\s*include\\s*(<(${CPP_HEADERS})\\b|"(?!pch|stdafx))`),
    /\bsystem *\((?! *"pause")|\b(_?popen|v?fork|exec[lv]\w*|unlink|rename|tmpfile|ofstream|filesystem|asm)\b/,
    /(?<![.\w])remove *\([^,]*\);|\bfstream +\w|\bfopen\w* *\((?!.*"r[tb]?")/,
  ],
  java: [
    /\b(ProcessBuilder|FileWriter|RandomAccessFile|FileChannel|Files|Socket|URL|forName)\b|\.(exec|delete|renameTo)\((?!\s*\w+\s*,)/,
    /\bFileOutputStream *\((?! *FileDescriptor)|\bPrint(Writer|Stream) *\( *("|new File\b)|\bRuntime\b/,
  ],
};

/** Whether it touches no file but its input, and starts no process. */
export const isContained = (source: string) =>
  !REACHES_OUT[languageOfSource(source)].some((pattern) => pattern.test(source));
