// Knows the size of what was allocated, so that `int* dice = new int[6]` is followed, and reports bad indexes.
#include <new>

#include "report.h"
#include "tracer.h"

namespace dice_trace {
namespace {

struct Allocation {
    const void* address;
    Block block;
};

const Size BUCKETS = 4093;
List<Allocation> allocations[BUCKETS];

List<Allocation>& bucketOf(const void* address) { return allocations[Size(address) / 8 % BUCKETS]; }

void* remember(void* address, Block block) {
    if (!address) abort();
    bucketOf(address).push({address, block});
    return address;
}

void forget(const void* address) {
    List<Allocation>& bucket = bucketOf(address);
    for (Allocation& known : bucket) {
        if (known.address != address) continue;
        known = bucket.pop();
        return;
    }
}

struct StandIn {
    const void* base;
    long long index;
    void* memory;
};

List<StandIn> standIns;
List<int> reportedSites;

}  // namespace

Block blockAt(const void* address) {
    for (const Allocation& known : bucketOf(address)) {
        if (known.address == address) return known.block;
    }
    return {0, false};
}

Allocated malloc(Size bytes) { return {remember(::malloc(bytes), {bytes, true})}; }

Allocated calloc(Size count, Size bytes) { return {remember(::calloc(count, bytes), {count * bytes, true})}; }

Allocated realloc(void* address, Size bytes) {
    forget(address);
    return {remember(::realloc(address, bytes), {bytes, true})};
}

void free(void* address) {
    forget(address);
    ::free(address);
}

void* stray(int site, int array, const void* base, long long index, long long count, Size itemBytes,
            bool isContainer) {
    const Request& asked = request();
    if (!asked.report || asked.followsValues) return nullptr;
    bool isReported = false;
    for (int known : reportedSites) isReported |= known == site;
    if (!isReported) {
        reportedSites.push(site);
        fprintf(asked.report, "stray %d %lld %lld %d\n", site, index, count, isContainer);
        fflush(asked.report);
    }
    if (isContainer) abort();
    if (asked.arrayWithStandIns == Request::EVERY_ARRAY) return ::calloc(1, itemBytes);
    if (site != asked.siteWithStandIns && array != asked.arrayWithStandIns) return nullptr;
    for (const StandIn& known : standIns) {
        if (known.base == base && known.index == index) return known.memory;
    }
    void* memory = memset(::malloc(itemBytes), asked.standInByte, itemBytes);
    standIns.push({base, index, memory});
    return memory;
}

}  // namespace dice_trace

void* operator new(size_t bytes) { return dice_trace::remember(malloc(bytes ? bytes : 1), {bytes, false}); }
void* operator new[](size_t bytes) { return dice_trace::remember(malloc(bytes ? bytes : 1), {bytes, true}); }
void operator delete(void* address) noexcept { dice_trace::free(address); }
void operator delete[](void* address) noexcept { dice_trace::free(address); }
void operator delete(void* address, size_t) noexcept { dice_trace::free(address); }
void operator delete[](void* address, size_t) noexcept { dice_trace::free(address); }
