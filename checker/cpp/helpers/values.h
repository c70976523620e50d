// Walks a value of any type down to its numbers and words.
#pragma once

#include "types.h"

namespace dice_trace {

// A variable or a part of one, with what it last held. Null where that would be more than four parts deep.
struct Path;

void number(Path* path, long long value);
void numbers(Path* path, const int* values, Size count);
void text(Path* path, const char* characters, Size length, const char* quote = "");
// `word` is the value as a `set` event has it.
void spelt(Path* path, const char* word);
// A record also has booleans, sets, and the size of each container.
bool isRecording();
void sized(Path* path, char bracket, Size count);
Size bytesOfVariableAt(const void* address);
void object(const void* address);
Path* field(Path* path, const char* name);
Path* item(Path* path, Size index);
Size mostItems(const Path* path, bool arePlain);
void drop(Path* path);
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
    if (isSame<Bare<decltype(items[0])>, bool> && !isRecording()) return;
    sized(path, '[', count);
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
void describeRange(Path* path, const Range& range, char bracket) {
    if ((isKeyed<Range> || isSame<typename Range::value_type, bool>) && !isRecording()) return;
    const Size most = mostItems(path, isPlain<typename Range::value_type>);
    Size count = 0;
    for (const typename Range::value_type& value : range) {
        if (count < most) dice_trace::describe(item(path, count), value);
        else if (!isRecording()) break;
        count++;
    }
    sized(path, bracket, count);
    dropItemsFrom(path, count);
}

template <class T>
void describePointer(Path* path, const T* pointer) {
    if constexpr (isComplete<T>) {
        Block block = blockAt(pointer);
        if (block.bytes == 0 && isRecording()) block = {bytesOfVariableAt(pointer), true};
        if (isOwnClass<T> && block.bytes == sizeof(T)) return dice_trace::describe(path, *pointer);
        if (block.isArray && block.bytes > 0) describeIndexed(path, pointer, block.bytes / sizeof(T));
        else drop(path);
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
    sized(path, ':', dictionary.size());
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
    } else {
        sized(path, '(', index);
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
    } else if constexpr (isSame<T, bool>) {
        if (isRecording()) spelt(path, value ? "'true" : "'false");
    } else if constexpr (isSame<T, char>) {
        // A char may be a letter, or a small number kept in one byte.
        value < ' ' ? number(path, value) : text(path, &value, 1, "'");
    } else if constexpr (__is_enum(T)) {
        const char* name = nullptr;
        if constexpr (isNamedEnum<T>) name = dice_trace_name(value);
        name ? text(path, name, __builtin_strlen(name)) : number(path, (long long)value);
    } else if constexpr (isArray<T>) {
        describeIndexed(path, value, sizeof value / sizeof value[0]);
    } else if constexpr (isGrid<T>) {
        describeIndexed(path, value, value.extents[0]);
    } else if constexpr (isDataPointer<T>) {
        describePointer(path, value);
    } else if constexpr (isOwnClass<T>) {
        object(__builtin_addressof(value));
        value.dice_trace_fields(path);
    } else if constexpr (isString<T>) {
        text(path, value.data(), value.size(), "\"");
    } else if constexpr (isPair<T>) {
        dice_trace::describe(field(path, ".first"), value.first);
        dice_trace::describe(field(path, ".second"), value.second);
    } else if constexpr (isDictionary<T>) {
        describeDictionary(path, value);
    } else if constexpr (isAdaptor<T>) {
        describeRange(path, Opened<T>::containerOf(value), '<');
    } else if constexpr (isRange<T>) {
        if constexpr (isContiguous<T>) describeIndexed(path, value.data(), value.size());
        else describeRange(path, value, isKeyed<T> ? '{' : '[');
    } else if constexpr (isSmartPointer<T>) {
        dice_trace::describe(path, value.get());
    } else if constexpr (isTuple<T>) {
        describeTuple(path, value);
    }
    (void)value;
}

}  // namespace dice_trace
