// Follows a traced copy from statement to statement, and writes its marks. The tracer compiles as this one file.
#ifndef __wasm__
#include <signal.h>
#endif

#include "memory.cpp"
#include "paths.cpp"
#include "report.h"
#include "tracer.h"

namespace dice_trace {

int currentLine;

namespace {

// All the variables of one name in one function share a root. In a recursion, the innermost is followed.
struct Followed {
    const char* name;
    // In a record each call has variables of its own. Elsewhere, and for a global, this is 0.
    int depth;
    Path* root;
    List<Variable> inScope;
    void (*lastDescribe)(Path*, const void*);
};

struct Caller {
    int line;
    bool isStoring;
};

struct OpenSpan {
    const char* closingMark;
    int site;
};

const Size DEEPEST_CALL = 100;

Request asked;
bool hasStarted;
List<Followed*> followed;
// Null for one that is not followed.
List<Followed*> locals;
List<Caller> callers;
List<OpenSpan> spans;
List<int> headLines;
List<long> marksBySite;
bool isStoring;
int builtOn;
const void* soughtObject;

bool isFollowing() { return request().report && asked.followsValues; }

void compare(const Followed* own) {
    if (own->inScope.count == 0) return;
    const Variable& innermost = own->inScope.end()[-1];
    innermost.describe(own->root, innermost.address);
}

void compareAll() {
    if (!isFollowing()) return;
    for (const Followed* own : followed) compare(own);
}

Followed* followedAs(const char* name) {
    const int depth = asked.isRecord && name[0] != '-' ? int(callers.count) : 0;
    for (Followed* own : followed) {
        if (own->depth == depth && strcmp(own->name, name) == 0) return own;
    }
    char label[200];
    snprintf(label, sizeof label, "%d:%s", depth, name);
    Followed* added = static_cast<Followed*>(::calloc(1, sizeof(Followed)));
    added->name = name;
    added->depth = depth;
    added->root = rootNamed(depth > 0 ? label : name);
    followed.push(added);
    return added;
}

Followed* follow(const Variable& variable) {
    if (!isFollowing()) return nullptr;
    Followed* own = followedAs(variable.name);
    // One name may be a number in one block and an array in the next.
    if (own->lastDescribe != variable.describe) drop(own->root);
    own->lastDescribe = variable.describe;
    own->inScope.push(variable);
    compare(own);
    return own;
}

void write(const char* mark, int site) {
    if (!isFollowing()) return;
    while (marksBySite.count <= Size(site)) marksBySite.push(0);
    if (marksBySite.items[site]++ >= asked.marks) return;
    writeChanges();
    fprintf(asked.report, "%s %d\n", mark, site);
    fflush(asked.report);
}

void closeSpan() {
    const OpenSpan span = spans.pop();
    write(span.closingMark, span.site);
}

void endReport(const char* lastEvent) {
    if (!asked.report) return;
    writeChanges();
    fprintf(asked.report, "%s\n", lastEvent);
    fclose(asked.report);
    asked.report = nullptr;
}

// It compares nothing, since variables are being destroyed.
void end() {
    while (spans.count > 0) closeSpan();
    endReport("end");
}

// For an `indexes` request alone.
void reportLine(const char* event, int line) {
    if (!asked.report || asked.followsValues) return;
    fprintf(asked.report, "%s %d\n", event, line);
    fflush(asked.report);
}

void countStatement() {
    if (!request().report || asked.statementsLeft-- > 0) return;
    endReport("cut");
    exit(0);
}

// A variable that has gone out of scope is dropped only now, so that the statement before still shows it.
void stop(const char* format, int statement = 0) {
    if (!isRecording()) return;
    compareAll();
    if (callers.count > DEEPEST_CALL) asked.statementsLeft = 0;
    countStatement();
    writeChanges();
    fprintf(asked.report, format, statement);
    fflush(asked.report);
    for (Followed* own : followed) {
        if (own->inScope.count > 0 || !own->lastDescribe) continue;
        drop(own->root);
        own->lastDescribe = nullptr;
    }
}

}  // namespace

bool isRecording() { return isFollowing() && asked.isRecord; }

Size bytesOfVariableAt(const void* address) {
    for (const Followed* own : followed) {
        for (const Variable& variable : own->inScope) {
            if (variable.address == address && variable.bytes > 0) return variable.bytes;
        }
    }
    return 0;
}

void reach(int statement) { stop("at %d\n", statement); }

bool test(int condition, bool result) {
    if (!isRecording()) return result;
    fprintf(asked.report, "test %d %s\n", condition, result ? "true" : "false");
    fflush(asked.report);
    return result;
}

int operand(int condition, int place, int value) { return operand<int&>(condition, place, value); }

// WebAssembly has no signals, so there the host calls this after a trap.
#ifdef __wasm__
__attribute__((export_name("report_crash")))
#endif
void reportCrash() { reportLine("crash", currentLine); }

#ifndef __wasm__
static void onSignal(int number) {
    signal(number, SIG_DFL);
    reportCrash();
    raise(number);
}

static void watchForCrashes() {
    const int crashes[] = {SIGSEGV, SIGFPE, SIGABRT, SIGILL};
    for (int number : crashes) signal(number, onSignal);
#ifndef _WIN32
    // After an endless recursion, the handler needs a stack of its own.
    static char spare[1 << 17];
    stack_t stack = {};
    stack.ss_sp = spare;
    stack.ss_size = sizeof spare;
    sigaltstack(&stack, nullptr);
    struct sigaction action = {};
    action.sa_handler = onSignal;
    action.sa_flags = SA_ONSTACK;
    sigaction(SIGSEGV, &action, nullptr);
#endif
}
#endif

Request& request() {
    if (hasStarted) return asked;
    hasStarted = true;
    const char* line = getenv("DICE_TRACE");
    if (!line) return asked;
    asked.isRecord = line[0] == 'r';
    asked.followsValues = asked.isRecord || line[0] == 't';
    if (asked.followsValues) sscanf(line, "%*s 1 %ld %ld %ld", &asked.marks, &asked.items, &asked.statementsLeft);
    sscanf(line, "indexes %ld %d %d %d %d", &asked.statementsLeft, &asked.siteWithStandIns, &asked.arrayWithStandIns,
           &asked.standInByte, &asked.change);
    asked.report = fopen("trace.txt", "ab");
    if (isFollowing()) {
        fputs(asked.isRecord ? "record 1\n" : "trace 1\n", asked.report);
        fflush(asked.report);
    }
    atexit(end);
#ifndef __wasm__
    watchForCrashes();
#endif
    return asked;
}

int change() { return request().change; }

void object(const void* address) {
    if (address == soughtObject) soughtObject = nullptr;
}

bool isHeld(const void* object) {
    soughtObject = object;
    compareAll();
    return !soughtObject;
}

void step(int line) {
    if (isRecording()) return;
    compareAll();
    countStatement();
    currentLine = line;
    isStoring = false;
    builtOn = 0;
}

void stepThatStores(int line) {
    step(line);
    isStoring = true;
}

void stepThatBuilds(int line) {
    step(line);
    builtOn = line;
}

void missReturn(int functionLine) { reportLine("noreturn", functionLine); }

Global::Global(const Variable& variable, int line) {
    currentLine = line;
    follow(variable);
}

Global::~Global() { end(); }

Local::Local(const Variable& variable, bool isAlias) {
    locals.push(!isAlias || isRecording() ? follow(variable) : nullptr);
}

Local::~Local() {
    Followed* own = locals.pop();
    if (!own) return;
    if (isFollowing()) compare(own);
    own->inScope.pop();
}

Call::Call(int line, int statement) {
    stop("in %d\n", statement);
    callers.push({currentLine, isStoring});
    step(line);
}

Call::~Call() {
    stop("out\n");
    compareAll();
    const Caller caller = callers.pop();
    currentLine = caller.isStoring && builtOn ? builtOn : caller.line;
    isStoring = caller.isStoring;
    builtOn = 0;
}

Span::Span(const char* openingMark, const char* closingMark, int site) {
    compareAll();
    write(openingMark, site);
    spans.push({closingMark, site});
}

Span::~Span() {
    compareAll();
    closeSpan();
}

Round::Round(int site, int headLine) {
    step(headLine);
    write("round", site);
    headLines.push(headLine);
}

Round::~Round() {
    compareAll();
    currentLine = headLines.pop();
}

}  // namespace dice_trace
