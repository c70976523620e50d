// The files that a program is compiled among, by their paths in the compiler's folder.

/** The pch.h or stdafx.h of a Visual Studio project, and headers that only Windows has. */
const VISUAL_STUDIO_HEADERS = ['pch.h', 'stdafx.h', 'conio.h', 'tchar.h', 'targetver.h', 'windows.h', 'Windows.h'];

export const SUPPORT_FILES: Record<string, string> = {
  ...import.meta.glob('./{compatible,helpers}/**/*', { query: '?raw', import: 'default', eager: true }),
  ...Object.fromEntries(VISUAL_STUDIO_HEADERS.map((name) => [`./last/${name}`, '#include <stdio.h>\n'])),
};

/** clang is to let pass what GCC does. */
export const CPP_OPTIONS = ['-std=gnu++17', '-Wno-narrowing', '-Wno-register'];
/** Headers in `last` are found only where neither the compiler nor the learner has one. */
export const SUPPORT_OPTIONS = ['-DONLINE_JUDGE', '-Icompatible', '-idirafter', 'last', '-include', 'compatible.h'];
export const TRACER_SOURCE = 'helpers/tracer.cpp';
export const TRACER_HEADER = 'helpers/tracer.h';
