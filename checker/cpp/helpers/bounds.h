// Notices an index that lies outside its array. `board[x][y]` becomes `at(1, 0, at(0, 0, board)[x])[y]`.
#pragma once

#include "types.h"

namespace dice_trace {

// Reports the index. A missing container ends the run, since it is full of pointers to nowhere.
// Where the request names this site or array, it gives memory to stand in for the missing item.
void* stray(int site, int array, const void* base, long long index, long long count, Size itemBytes,
            bool isContainer);

// Negative where there is no telling.
template <class T>
long long countOf(const T& base) {
    if constexpr (isArray<T>) {
        return sizeof base / sizeof base[0];
    } else if constexpr (isGrid<T>) {
        return base.extents[0];
    } else if constexpr (isDataPointer<T>) {
        const Block block = blockAt(base);
        if (block.isArray) return block.bytes / sizeof *base;
    } else if constexpr (isRange<T> && !isKeyed<T> && !isString<T> && !isOwnClass<T>) {
        return base.size();
    }
    (void)base;
    return -1;
}

template <class T> constexpr bool canStandIn = false;
template <class T> constexpr bool canStandIn<T&> = __is_trivially_copyable(T) && !isDataPointer<Bare<T>>;

template <class T> constexpr bool isContainer = false;
template <class T> constexpr bool isContainer<T&> = !canStandIn<T&>;

template <class Base>
struct Indexed {
    int site;
    int array;
    Base& base;

    const void* address() const {
        if constexpr (isGrid<Bare<Base>>) return base.first;
        else if constexpr (isDataPointer<Bare<Base>>) return base;
        else return (const void*)__builtin_addressof(base);
    }

    template <class Index>
    auto operator[](const Index& index) const -> decltype(base[index]) {
        using Item = decltype(base[index]);
        if constexpr (isInteger<Index> || isSame<Index, char> || __is_enum(Index)) {
            const long long count = countOf(base);
            // An unsigned index that has gone below 0 reads better as -1.
            const long long wanted = sizeof index == sizeof(int) ? (int)index : (long long)index;
            if (count >= 0 && (wanted < 0 || wanted >= count)) {
                [[maybe_unused]] void* standIn =
                    stray(site, array, address(), wanted, count, sizeof(Item), isContainer<Item>);
                if constexpr (canStandIn<Item>) {
                    if (standIn) return *(Bare<Item>*)standIn;
                }
            }
        }
        return base[index];
    }
};

template <class Base>
Indexed<Base> at(int site, int array, Base&& base) {
    return {site, array, base};
}

}  // namespace dice_trace
