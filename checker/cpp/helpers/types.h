// Tells types by their members, since the library's headers may not be included.
#pragma once

namespace dice_trace {

using Size = decltype(sizeof 0);

template <class T> T& any();
template <class...> struct Valid { using Type = void; };

template <class A, class B> constexpr bool isSame = false;
template <class A> constexpr bool isSame<A, A> = true;
template <class T, class... Listed> constexpr bool isAmong = (isSame<T, Listed> || ...);

template <class T> struct Stripped { using Type = T; };
template <class T> struct Stripped<const T> { using Type = T; };
template <class T> struct Stripped<T&> : Stripped<T> {};
template <class T> using Bare = typename Stripped<T>::Type;

template <class T>
constexpr bool isInteger = isAmong<T, signed char, unsigned char, short, unsigned short, int, unsigned, long,
                                   unsigned long, long long, unsigned long long>;

template <class T> constexpr bool isArray = false;
template <class T, Size count> constexpr bool isArray<T[count]> = true;

template <class T> constexpr bool isDataPointer = false;
template <class T> constexpr bool isDataPointer<T*> = isInteger<Bare<T>> || isSame<Bare<T>, char> ||
                                                      __is_class(T) || __is_enum(T) || isArray<T> ||
                                                      isDataPointer<Bare<T>>;

// Lets `get<0>(tuple)` be read as a call, which then finds the library's.
template <int> void get();

#define DICE_TRACE_DETECT(name, ...)                              \
    template <class T, class = void> constexpr bool name = false; \
    template <class T> constexpr bool name<T, typename Valid<__VA_ARGS__>::Type> = true;

DICE_TRACE_DETECT(isComplete, decltype(sizeof(T)))
DICE_TRACE_DETECT(isOwnClass, decltype(any<const T>().dice_trace_fields(nullptr)))
DICE_TRACE_DETECT(isNamedEnum, decltype(dice_trace_name(any<T>())))
DICE_TRACE_DETECT(isString, typename T::traits_type, decltype(any<T>().substr()))
DICE_TRACE_DETECT(isPair, typename T::first_type)
DICE_TRACE_DETECT(isTuple, decltype(get<0>(any<T>())))
DICE_TRACE_DETECT(isKeyed, typename T::key_type)
DICE_TRACE_DETECT(isDictionary, typename T::mapped_type)
DICE_TRACE_DETECT(isAdaptor, typename T::container_type)
DICE_TRACE_DETECT(isRange, typename T::value_type, decltype(any<const T>().begin()))
DICE_TRACE_DETECT(isContiguous, decltype(*any<const T>().data()))
DICE_TRACE_DETECT(isSmartPointer, typename T::element_type, decltype(any<T>().get()))

#undef DICE_TRACE_DETECT

// A variable-length array, which no template can take as it is.
template <class T, Size rank>
struct Grid {
    T* first;
    Size extents[rank];

    decltype(auto) operator[](long long index) const {
        if constexpr (rank == 1) {
            return first[index];
        } else {
            Grid<T, rank - 1> row{};
            for (Size inner = 1; inner < rank; inner++) {
                row.extents[inner - 1] = extents[inner];
                index *= (long long)extents[inner];
            }
            row.first = first + index;
            return row;
        }
    }
};

template <class T, class... Extents>
Grid<T, sizeof...(Extents)> grid(T& first, Extents... extents) {
    return {&first, {extents...}};
}

template <class T> constexpr bool isGrid = false;
template <class T, Size rank> constexpr bool isGrid<Grid<T, rank>> = true;

// What `new` or `malloc` gave out at an address. It has no bytes if the pointer leads anywhere else.
struct Block {
    Size bytes;
    bool isArray;
};

Block blockAt(const void* address);

}  // namespace dice_trace
