// The exam once allowed no library, so people bring their own, under the library's names.
#include <cstdio>
using namespace std;
int INFINITY = 7, isdigit;
template <class T> void swap(T &a, T &b) { T c = a; a = b; b = c; }
int abs(int n) { return n < 0 ? -n : n; }
int strlen(const char *text) { return *text ? 1 + strlen(text + 1) : 0; }
main() {
  swap(INFINITY, isdigit);
  printf("%d %d %d %d\n", INFINITY, isdigit, abs(-2), strlen("abc"));
}
