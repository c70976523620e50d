// Remembers what each path holds, and writes what has changed.
#include "report.h"

namespace dice_trace {

const int MOST_PARTS = 4;
const Size LONGEST_WORD = 12;
// A record shows so much of any text.
const int LONGEST_TEXT = 24;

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
    char word[LONGEST_TEXT + 8];
    int line;
    bool isChanged;
    // Negative until its `path` event is written.
    int id;
};

namespace {

Path variables;
List<Path*> changed;
int pathsWritten;
Path scratch;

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

void writeValue(const Path* path) {
    if (path->kind == Path::NUMBER) fprintf(request().report, "%lld", path->number);
    else fputs(path->kind == Path::WORD ? path->word : "-", request().report);
}

}  // namespace

void spelt(Path* path, const char* word) {
    if (path->kind == Path::WORD && strcmp(path->word, word) == 0) return;
    path->kind = Path::WORD;
    strcpy(path->word, word);
    noteChange(path);
}

void sized(Path* path, char bracket, Size count) {
    if (!isRecording()) return;
    char word[sizeof path->word];
    snprintf(word, sizeof word, "%c%d", bracket, int(count));
    spelt(path, word);
}

Path* operandPath() {
    // So it never joins the paths that have changed.
    scratch.isChanged = true;
    return isRecording() ? &scratch : nullptr;
}

void writeOperand(int condition, int place) {
    if (!isRecording()) return;
    fprintf(request().report, "operand %d %d ", condition, place);
    writeValue(&scratch);
    fputc('\n', request().report);
}

void number(Path* path, long long value) {
    if (path->kind == Path::NUMBER && path->number == value) return;
    path->kind = Path::NUMBER;
    path->number = value;
    noteChange(path);
}

void text(Path* path, const char* characters, Size length, const char* quote) {
    const bool isLong = length > Size(LONGEST_TEXT);
    char word[sizeof path->word];
    if (isRecording()) {
        snprintf(word, sizeof word, "'%s%.*s%s", quote, isLong ? LONGEST_TEXT : int(length), characters, isLong ? "..." : quote);
        for (char* letter = word; *letter; letter++) *letter = *letter < ' ' || *letter > '~' ? '?' : *letter;
        return spelt(path, word);
    }
    if (!isWord(characters, length)) return dropValue(path);
    snprintf(word, sizeof word, "'%.*s", int(length), characters);
    if (strspn(word + 1, "0123456789") == length) number(path, atoll(word + 1));
    else spelt(path, word);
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
    return (arePlain || isRecording()) && !(path && path->isItem) ? most * most : most;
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
        writeValue(path);
        fprintf(report, " %d\n", path->line);
    }
    changed.count = 0;
}

}  // namespace dice_trace
