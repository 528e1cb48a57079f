// Describes any C++ type. With no header to name them, containers are known by their members.
#pragma once

namespace __rec {

template <class T> T &some();
// Lets `get<0>(tuple)` parse, so that it can be found in `std`.
template <int> void get();

#define __rec_TRAIT(name, ...) \
  template <class T, class = void> constexpr bool name = false; \
  template <class T> constexpr bool name<T, decltype(void((__VA_ARGS__)))> = true;
__rec_TRAIT(is_object, static_cast<const volatile void *>(&some<T>()), sizeof(T))
__rec_TRAIT(is_described, some<T>().__rec_fields())
__rec_TRAIT(is_number, some<T>() * 1.0)
__rec_TRAIT(is_integer, some<T>() % 2)
__rec_TRAIT(is_string, some<T>().c_str(), some<T>().size())
__rec_TRAIT(is_list, some<const T>().begin(), some<typename T::value_type>())
__rec_TRAIT(is_contiguous, *some<const T>().data())
__rec_TRAIT(is_hashed, some<typename T::hasher>())
__rec_TRAIT(is_adaptor, some<typename T::container_type>(), some<T>().pop())
__rec_TRAIT(is_heap, some<typename T::value_compare>())
__rec_TRAIT(is_tuple, get<0>(some<T>()))
__rec_TRAIT(is_variant, some<T>().index())
#undef __rec_TRAIT

template <class T> __rec_type type_of(const volatile T *);
template <class T> __rec_type type() { return type_of(static_cast<T *>(nullptr)); }

template <class List> void walk(const void *address, __rec_type item) {
  const List &list = *static_cast<const List *>(address);
  if constexpr (is_contiguous<List>) __rec_items(list.data(), list.size(), item);
  else
    for (const typename List::value_type &each : list) __rec_items(&each, 1, item);
}

// A queue or a stack shows its container only to a subclass.
template <class Adaptor> struct Opened : Adaptor {
  static void walk(const void *address, __rec_type item) {
    __rec::walk<typename Adaptor::container_type>(&(((const Adaptor *)address)->*&Opened::c), item);
  }
};

template <int count, int... indexes, class Tuple> __rec_type tuple_type(const Tuple &tuple) {
  if constexpr (count > 0) return tuple_type<count - 1, count - 1, indexes...>(tuple);
  else {
    __rec_field fields[] = {{&get<indexes>(tuple), type_of(&get<indexes>(tuple))}...};
    return __rec_struct(&tuple, sizeof tuple, sizeof...(indexes), fields);
  }
}

template <template <class...> class Tuple, class... Fields>
__rec_type tuple_type(const Tuple<Fields...> &tuple) {
  return tuple_type<sizeof...(Fields)>(tuple);
}

template <class T> __rec_type describe_class(const T *sample) {
  if constexpr (is_described<T>) return sample->__rec_fields();
  else if constexpr (is_list<T>) {
    __rec_kind kind = is_string<T> ? __rec_STRING : is_hashed<T> ? __rec_BAG : __rec_LIST;
    return __rec_container(kind, sizeof(T), type<typename T::value_type>(), walk<T>);
  } else if constexpr (is_adaptor<T>) {
    __rec_kind kind = is_heap<T> ? __rec_BAG : __rec_LIST;
    return __rec_container(kind, sizeof(T), type<typename T::value_type>(), Opened<T>::walk);
  } else if constexpr (is_tuple<T> && !is_variant<T>) return tuple_type(*sample);
  else return __rec_scalar(__rec_OPAQUE, sizeof(T));
}

template <class T> __rec_type describe(const T *sample) {
  if constexpr (__is_class(T) || __is_union(T)) return describe_class(sample);
  else if constexpr (__is_same(T, char)) return __rec_scalar(__rec_CHAR, 1);
  else if constexpr (__is_enum(T)) return type<__underlying_type(T)>();
  else if constexpr (is_integer<T>)
    return __rec_scalar(T(-1) < 0 ? __rec_SIGNED : __rec_UNSIGNED, sizeof(T));
  else return __rec_scalar(is_number<T> ? __rec_REAL : __rec_OPAQUE, sizeof(T));
}

template <class T, __rec_size count> __rec_type describe(const T (*)[count]) {
  return __rec_array(sizeof(T[count]), type<T>());
}

template <class T> __rec_type describe(T *const *) {
  if constexpr (is_object<T>) return __rec_pointer(type<T>());
  else return __rec_scalar(__rec_OPAQUE, sizeof(T *));
}

template <class T> __rec_type type_of(const volatile T *) {
  static __rec_type known;
  if (!known) {
    // Within itself, a type is opaque, so that no link is followed.
    known = __rec_scalar(__rec_OPAQUE, sizeof(T));
    known = describe(static_cast<const T *>(__rec_sample()));
  }
  return known;
}

} // namespace __rec

#define __rec_TYPE(x) __rec::type_of((__typeof__(x) *)0)

// Only these tell how long an array from `new` is.
void *operator new[](__rec_size size) { return __rec_malloc(size); }
void operator delete[](void *block) noexcept { __rec_free(block); }
void operator delete[](void *block, __rec_size) noexcept { __rec_free(block); }
