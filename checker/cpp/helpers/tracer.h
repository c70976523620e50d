// What a traced copy calls. It is read before the program, so it includes no library header: one would take names
// such as `map` and `y1` from the program.
#pragma once

#include "bounds.h"
#include "values.h"

namespace dice_trace {

// Before each statement. What has changed since the last call is put down to that call's line.
void step(int line);
// In place of `step`, before `die = rolled();` and before `return {b, c, a};`. Together they name the second.
void stepThatStores(int line);
void stepThatBuilds(int line);

// For a record: before each statement, and each time that a loop comes back to its head.
void reach(int statement);
bool test(int condition, bool result);
Path* operandPath();
void writeOperand(int condition, int place);

template <class T>
T&& operand(int condition, int place, T&& value) {
    if constexpr (isPlain<Bare<T>> || isSame<Bare<T>, bool>) {
        dice_trace::describe(operandPath(), value);
        writeOperand(condition, place);
    }
    (void)condition, (void)place;
    return static_cast<T&&>(value);
}

// No reference can be taken to a bit field, or to a class's constant.
int operand(int condition, int place, int value);

// Which change to run with, in a copy that the search for a fix has made.
int change();

// At the end of a function that should have returned a value.
void missReturn(int functionLine);

// Whether a variable that is followed holds this object.
bool isHeld(const void* object);

struct Variable {
    // The scope and the name, as a `path` event spells them.
    const char* name;
    const void* address;
    Size bytes;
    void (*describe)(Path*, const void*);

    template <class T>
    Variable(const char* name, const T& value)
        : name(name), address((const void*)__builtin_addressof(value)), bytes(isArray<T> || isOwnClass<T> ? sizeof value : 0),
          describe([](Path* path, const void* at) { dice_trace::describe(path, *(const T*)at); }) {}
};

// The classes below hold nothing, since they lie beside the program's arrays, where a bad index writes.

struct Global {
    Global(const Variable& variable, int line);
    ~Global();
};

// Only a record follows a parameter that names what the caller has, or a `this` that another variable holds.
struct Local {
    explicit Local(const Variable& variable, bool isAlias = false);
    ~Local();
};

// Spans a function's body, and gives the caller its line back.
struct Call {
    Call(int line, int statement);
    ~Call();
};

// Marks the start and the end of a loop, or of a function that calls itself.
struct Span {
    Span(const char* openingMark, const char* closingMark, int site);
    ~Span();
};

// Spans a loop's body. What follows it, such as `i++` or `k--`, belongs to `headLine`.
struct Round {
    Round(int site, int headLine);
    ~Round();
};

// Converts by itself, as `void*` does in C.
struct Allocated {
    void* address;

    template <class T>
    operator T*() const {
        return static_cast<T*>(address);
    }
};

Allocated malloc(Size bytes);
Allocated calloc(Size count, Size bytes);
Allocated realloc(void* address, Size bytes);
void free(void* address);

}  // namespace dice_trace
