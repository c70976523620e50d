// Read before every program: Visual Studio's own names, and files that stand for the standard streams.
#pragma once

#ifndef _WIN32
#define scanf_s scanf
#define fscanf_s fscanf
#define printf_s printf
#define __int64 long long
#endif

// Whatever file the program names, it reads the case, and what it prints stays on standard output.
#define dice_freopen(name, mode, stream) ((stream) == stdin ? freopen("input.txt", mode, stream) : (stream))
#define dice_freopen_s(opened, name, mode, stream) (!(*(opened) = dice_freopen(name, mode, stream)))
