// Linked into a learner's program, so that an endless search ends before the computer runs short.
#include <sys/resource.h>

__attribute__((constructor)) static void limitMemory(void) {
    const struct rlimit gigabyte = {1 << 30, 1 << 30};
    setrlimit(RLIMIT_AS, &gigabyte);
}
