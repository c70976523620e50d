// The files that a program is compiled among, by their paths in the compiler's folder.
import everything from './compatible/bits/stdc++.h?raw';
import compatible from './compatible/compatible.h?raw';
import precompiled from './compatible/precompiled.h?raw';
import bounds from './helpers/bounds.h?raw';
import memory from './helpers/memory.cpp?raw';
import paths from './helpers/paths.cpp?raw';
import report from './helpers/report.h?raw';
import tracer from './helpers/tracer.cpp?raw';
import tracerHeader from './helpers/tracer.h?raw';
import types from './helpers/types.h?raw';
import values from './helpers/values.h?raw';

const VISUAL_STUDIO_HEADERS = ['pch.h', 'stdafx.h', 'conio.h', 'tchar.h', 'targetver.h', 'windows.h', 'Windows.h'];

export const SUPPORT_FILES: Record<string, string> = {
  'first/bits/stdc++.h': everything,
  'first/compatible.h': compatible,
  ...Object.fromEntries(VISUAL_STUDIO_HEADERS.map((name) => [`last/${name}`, precompiled])),
  'tracer/bounds.h': bounds,
  'tracer/memory.cpp': memory,
  'tracer/paths.cpp': paths,
  'tracer/report.h': report,
  'tracer/tracer.cpp': tracer,
  'tracer/tracer.h': tracerHeader,
  'tracer/types.h': types,
  'tracer/values.h': values,
};

/** clang is to let pass what GCC does. */
export const CPP_OPTIONS = ['-std=gnu++17', '-Wno-narrowing', '-Wno-register'];
/** Headers in `last` are found only where neither the compiler nor the learner has one. */
export const SUPPORT_OPTIONS = ['-DONLINE_JUDGE', '-Ifirst', '-idirafter', 'last', '-include', 'first/compatible.h'];
export const TRACER_SOURCE = 'tracer/tracer.cpp';
export const TRACER_HEADER = 'tracer/tracer.h';

/** The helpers have these three names written in them. */
export const CASE_FILE = 'input.txt';
export const REPORT_FILE = 'trace.txt';
export const REQUEST_VARIABLE = 'DICE_TRACE';
