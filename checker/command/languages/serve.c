// Linked into a learner's program, it makes that a server as server.ts describes, and forks for each case. Starting
// a process from Node takes ten times as long. It calls nothing that a learner would name a global, such as `open`.
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

// Before the program's own globals are made. Each line that it reads is a request for the tracer, or empty.
__attribute__((constructor(101))) static void serve(void) {
    const char* mark = getenv("DICE_MARK");
    FILE* requests = fdopen(fcntl(0, F_DUPFD, 3), "r");
    char request[200];
    while (fgets(request, sizeof request, requests)) {
        FILE* input = fopen("input.txt", "r");
        dup2(fileno(input), 0);
        fclose(input);
        const pid_t child = fork();
        if (child == 0) {
            // An endless search must end before the computer runs short.
            const struct rlimit gigabyte = {1 << 30, 1 << 30};
            setrlimit(RLIMIT_AS, &gigabyte);
            if (request[0] != '\n') setenv("DICE_TRACE", request, 1);
            return;
        }
        int status = 0;
        waitpid(child, &status, 0);
        dprintf(2, "%s", mark);
        dprintf(1, "%s{\"signal\": %d, \"status\": %d, \"readInput\": %s}%s", mark, WIFSIGNALED(status) ? WTERMSIG(status) : 0,
                WEXITSTATUS(status), lseek(0, 0, SEEK_CUR) > 0 ? "true" : "false", mark);
    }
    _exit(0);
}
