// What the tracer was asked, and the file that it answers in. Only the tracer's own code includes this.
#pragma once

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "values.h"

namespace dice_trace {

// The environment's DICE_TRACE is one of:
//   trace 1 MARKS ITEMS STATEMENTS        as docs/tracing.md says
//   record 1 MARKS ITEMS STATEMENTS       the same
//   indexes STATEMENTS SITE ARRAY BYTE [CHANGE]    as docs/cpp.md says
struct Request {
    static const int EVERY_ARRAY = -2;

    bool followsValues;
    bool isRecord;
    long marks;
    long items;
    long statementsLeft;
    int siteWithStandIns;
    int arrayWithStandIns;
    int standInByte;
    int change;
    // Null if nothing was asked, and once the report has ended.
    FILE* report;
};

Request& request();

// Writes the `set` events that are due.
void writeChanges();
Path* rootNamed(const char* name);

// The line that changes are put down to.
extern int currentLine;

// The library's vector would double the time that the tracer takes to compile.
template <class T>
struct List {
    T* items;
    Size count;
    Size capacity;

    void push(const T& value) {
        if (count == capacity) {
            capacity = capacity * 2 + 8;
            items = static_cast<T*>(::realloc(items, capacity * sizeof(T)));
            if (!items) abort();
        }
        items[count++] = value;
    }
    T pop() { return items[--count]; }
    T* begin() const { return items; }
    T* end() const { return items + count; }
};

}  // namespace dice_trace
