// Remembers what each path holds, and writes what has changed.
#include "report.h"

namespace dice_trace {

const int MOST_PARTS = 4;
const Size LONGEST_WORD = 12;

struct Path {
    Path* parent;
    // For a variable its scope and name, and else one part: `[3]` or `.top`.
    char* label;
    int depth;
    bool isItem;
    List<Path*> items;
    // Fields, or a dictionary's entries.
    List<Path*> named;
    bool wasAskedFor;

    enum { NOTHING, NUMBER, WORD } kind;
    long long number;
    char word[LONGEST_WORD + 1];
    int line;
    bool isChanged;
    // Negative until its `path` event is written.
    int id;
};

namespace {

Path variables;
List<Path*> changed;
int pathsWritten;

Path* newPath(Path* parent, const char* label) {
    Path* path = static_cast<Path*>(::calloc(1, sizeof(Path)));
    path->label = strcpy(static_cast<char*>(::malloc(strlen(label) + 1)), label);
    path->parent = parent;
    path->depth = parent == &variables ? 0 : parent->depth + 1;
    path->id = -1;
    return path;
}

void noteChange(Path* path) {
    path->line = currentLine;
    if (!path->isChanged) changed.push(path);
    path->isChanged = true;
}

void dropValue(Path* path) {
    if (path->kind == Path::NOTHING) return;
    path->kind = Path::NOTHING;
    noteChange(path);
}

bool isWord(const char* characters, Size length) {
    for (Size index = 0; index < length; index++) {
        if (characters[index] <= ' ' || characters[index] > '~') return false;
    }
    return length > 0 && length <= LONGEST_WORD;
}

void writeLabels(const Path* path) {
    if (path->depth > 0) writeLabels(path->parent);
    fprintf(request().report, " %s", path->label);
}

}  // namespace

void number(Path* path, long long value) {
    if (path->kind == Path::NUMBER && path->number == value) return;
    path->kind = Path::NUMBER;
    path->number = value;
    noteChange(path);
}

void text(Path* path, const char* characters, Size length) {
    if (!isWord(characters, length)) return dropValue(path);
    char word[LONGEST_WORD + 1] = {};
    memcpy(word, characters, length);
    if (strspn(word, "0123456789") == length) return number(path, atoll(word));
    if (path->kind == Path::WORD && strcmp(path->word, word) == 0) return;
    path->kind = Path::WORD;
    strcpy(path->word, word);
    noteChange(path);
}

Path* field(Path* path, const char* name) {
    if (path->depth == MOST_PARTS) return nullptr;
    for (Path* known : path->named) {
        if (strcmp(known->label, name) != 0) continue;
        known->wasAskedFor = true;
        return known;
    }
    Path* added = newPath(path, name);
    added->wasAskedFor = true;
    path->named.push(added);
    return added;
}

Path* rootNamed(const char* name) { return field(&variables, name); }

Path* item(Path* path, Size index) {
    if (path->depth == MOST_PARTS) return nullptr;
    while (path->items.count <= index) {
        char label[24];
        snprintf(label, sizeof label, "[%d]", int(path->items.count));
        Path* added = newPath(path, label);
        added->isItem = true;
        path->items.push(added);
    }
    return path->items.items[index];
}

// Most of what is compared is rows of `int` that have not changed.
void numbers(Path* path, const int* values, Size count) {
    if (!item(path, count - 1)) return;
    for (Size index = 0; index < count; index++) {
        Path* own = path->items.items[index];
        if (own->kind != Path::NUMBER || own->number != values[index]) number(own, values[index]);
    }
}

Size mostItems(const Path* path, bool arePlain) {
    const Size most = Size(request().items);
    return arePlain && !(path && path->isItem) ? most * most : most;
}

Path* entry(Path* path, long long key) {
    char label[24];
    snprintf(label, sizeof label, "[%d]", int(key));
    return key == int(key) ? field(path, label) : nullptr;
}

Path* entry(Path* path, long long first, long long second) {
    char label[32];
    snprintf(label, sizeof label, "[%d,%d]", int(first), int(second));
    return field(path, label);
}

Path* entry(Path* path, const char* word, Size length, const char* quote) {
    if (!isWord(word, length)) return nullptr;
    char label[24];
    snprintf(label, sizeof label, "[%s%.*s%s]", quote, int(length), word, quote);
    return field(path, label);
}

void drop(Path* path) {
    dropValue(path);
    for (Path* part : path->items) drop(part);
    for (Path* part : path->named) drop(part);
}

void dropItemsFrom(Path* path, Size count) {
    for (Size index = count; index < path->items.count; index++) drop(path->items.items[index]);
}

void dropOtherEntries(Path* path) {
    for (Path* known : path->named) {
        if (!known->wasAskedFor) drop(known);
        known->wasAskedFor = false;
    }
}

void writeChanges() {
    FILE* report = request().report;
    for (Path* path : changed) {
        path->isChanged = false;
        if (path->id < 0) {
            if (path->kind == Path::NOTHING) continue;
            path->id = pathsWritten++;
            fprintf(report, "path %d", path->id);
            writeLabels(path);
            fputc('\n', report);
        }
        fprintf(report, "set %d ", path->id);
        if (path->kind == Path::NUMBER) fprintf(report, "%lld", path->number);
        else if (path->kind == Path::WORD) fprintf(report, "'%s", path->word);
        else fputc('-', report);
        fprintf(report, " %d\n", path->line);
    }
    changed.count = 0;
}

}  // namespace dice_trace
