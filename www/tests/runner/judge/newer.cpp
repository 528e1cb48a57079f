// flags: -std=gnu++20
#include <cstdio>
#include <set>
int twice(auto n) { return 2 * n; }
int main() { printf("%d\n", twice(std::set<int>{1}.contains(1))); }
