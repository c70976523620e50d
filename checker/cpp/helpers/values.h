// Walks a value of any type down to its numbers and words.
#pragma once

#include "types.h"

namespace dice_trace {

// A variable or a part of one, with what it last held. Null where that would be more than four parts deep.
struct Path;

void number(Path* path, long long value);
void numbers(Path* path, const int* values, Size count);
void text(Path* path, const char* characters, Size length);
void object(const void* address);
Path* field(Path* path, const char* name);
Path* item(Path* path, Size index);
Size mostItems(const Path* path, bool arePlain);
void dropItemsFrom(Path* path, Size count);
Path* entry(Path* path, long long key);
Path* entry(Path* path, long long first, long long second);
Path* entry(Path* path, const char* word, Size length, const char* quote);
// Drops the entries that were not asked for since its last call.
void dropOtherEntries(Path* path);

template <class T> void describe(Path* path, const T& value);

template <class T> constexpr bool isPlain = isInteger<T> || isSame<T, char> || __is_enum(T) || isString<T>;

template <class Items>
void describeIndexed(Path* path, const Items& items, Size count) {
    const Size most = mostItems(path, isPlain<Bare<decltype(items[0])>>);
    if (count > most) count = most;
    if constexpr (isSame<Bare<decltype(items[0])>, int>) {
        if (count > 0) numbers(path, &items[0], count);
    } else {
        for (Size index = 0; index < count; index++) dice_trace::describe(item(path, index), items[index]);
    }
    dropItemsFrom(path, count);
}

template <class Range>
void describeRange(Path* path, const Range& range) {
    const Size most = mostItems(path, isPlain<typename Range::value_type>);
    Size count = 0;
    for (const auto& value : range) {
        if (count == most) break;
        dice_trace::describe(item(path, count++), value);
    }
    dropItemsFrom(path, count);
}

template <class T>
void describePointer(Path* path, const T* pointer) {
    if constexpr (isComplete<T>) {
        const Block block = blockAt(pointer);
        if (isOwnClass<T> && block.bytes == sizeof(T)) return dice_trace::describe(path, *pointer);
        describeIndexed(path, pointer, block.isArray ? block.bytes / sizeof(T) : 0);
    }
}

template <class Key>
Path* entryOf(Path* path, const Key& key) {
    if constexpr (isSame<Key, char>) {
        return entry(path, &key, 1, "'");
    } else if constexpr (isString<Key>) {
        return entry(path, key.data(), key.size(), "\"");
    } else if constexpr (__is_enum(Key) && isNamedEnum<Key>) {
        const char* name = dice_trace_name(key);
        return name ? entry(path, name, __builtin_strlen(name), "") : entry(path, (long long)key);
    } else if constexpr (isInteger<Key> || __is_enum(Key)) {
        return entry(path, (long long)key);
    } else if constexpr (isPair<Key>) {
        if constexpr (isInteger<decltype(key.first)> && isInteger<decltype(key.second)>) {
            return entry(path, key.first, key.second);
        }
    }
    (void)path, (void)key;
    return nullptr;
}

template <class Dictionary>
void describeDictionary(Path* path, const Dictionary& dictionary) {
    Size left = mostItems(nullptr, true);
    for (const auto& pair : dictionary) {
        if (left-- == 0) break;
        dice_trace::describe(entryOf(path, pair.first), pair.second);
    }
    dropOtherEntries(path);
}

template <Size index = 0, template <class...> class Tuple, class... Items>
void describeTuple(Path* path, const Tuple<Items...>& tuple) {
    if constexpr (index < sizeof...(Items)) {
        dice_trace::describe(item(path, index), get<index>(tuple));
        describeTuple<index + 1>(path, tuple);
    }
}

// A queue or a stack shows its container only to a class derived from it.
template <class Adaptor>
struct Opened : Adaptor {
    static const auto& containerOf(const Adaptor& adaptor) { return adaptor.*&Opened::c; }
};

template <class T>
void describe(Path* path, const T& value) {
    if (!path) return;
    if constexpr (isInteger<T>) {
        number(path, (long long)value);
    } else if constexpr (isSame<T, char>) {
        // A char may be a letter, or a small number kept in one byte.
        value < ' ' ? number(path, value) : text(path, &value, 1);
    } else if constexpr (__is_enum(T)) {
        const char* name = nullptr;
        if constexpr (isNamedEnum<T>) name = dice_trace_name(value);
        name ? text(path, name, __builtin_strlen(name)) : number(path, (long long)value);
    } else if constexpr (isArray<T>) {
        if constexpr (!isSame<Bare<decltype(value[0])>, bool>) {
            describeIndexed(path, value, sizeof value / sizeof value[0]);
        }
    } else if constexpr (isGrid<T>) {
        describeIndexed(path, value, value.extents[0]);
    } else if constexpr (isDataPointer<T>) {
        describePointer(path, value);
    } else if constexpr (isOwnClass<T>) {
        object(__builtin_addressof(value));
        value.dice_trace_fields(path);
    } else if constexpr (isString<T>) {
        text(path, value.data(), value.size());
    } else if constexpr (isPair<T>) {
        dice_trace::describe(field(path, ".first"), value.first);
        dice_trace::describe(field(path, ".second"), value.second);
    } else if constexpr (isDictionary<T>) {
        describeDictionary(path, value);
    } else if constexpr (isAdaptor<T>) {
        dice_trace::describe(path, Opened<T>::containerOf(value));
    } else if constexpr (isRange<T>) {
        if constexpr (isContiguous<T>) describeIndexed(path, value.data(), value.size());
        else if constexpr (!isKeyed<T> && !isSame<typename T::value_type, bool>) describeRange(path, value);
    } else if constexpr (isSmartPointer<T>) {
        dice_trace::describe(path, value.get());
    } else if constexpr (isTuple<T>) {
        describeTuple(path, value);
    }
    (void)value;
}

}  // namespace dice_trace
