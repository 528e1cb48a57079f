// A judge has 64 bits in a long, in a size and in each argument of printf.
#include <cstdio>
#include <cstring>
#include <climits>
#include <map>
#include <string>
#include <vector>
#include <algorithm>
using namespace std;
#define SHOW(x) printf("%d %d\n", x, 9)
#define LAST(v) v.size() - 1
int narrow = -1;
#define int long long
signed main(int argc, char **argv) {
  int t = 1, answer = 28, x;
  long y;
  scanf("%lld %ld", &x, &y);
  printf("#%d %d\n", t, answer);
  printf("%d %c %lld %d\n", answer + x, 64 + t, narrow, narrow);
  SHOW(answer);

  vector<int> none, three(3);
  int last = none.size() - 1, steps = 0;
  for (int i = LAST(none); i >= 0; i--) steps += none[i];
  printf("%lld %lld %d %zu %lu\n", last, steps, three.size(), none.size() - 1, strlen("") - 1);

  string text = "abc";
  map<int, int> table = {{1, 2}};
  int at = text.find('z');
  size_t also = text.find('z');
  string::size_type again = text.find('z');
  printf("%d %d %d %d\n", at == -1, also == string::npos, again == string::npos, table.find(1)->second);
  printf("%d %d\n", max(three.size(), 2UL), min<size_t>(text.length(), 2) + (table.find(2) == table.end()));

  long unsigned big = 1L << 40;
  long double half = 0.5;
  printf("%ld %lu %ld %.1Lf %d\n", (y + 1) << 40, big, LONG_MAX, half, sizeof(long) + argc);
  printf("%ld %d\n", stol("5000000000"), __builtin_popcountl(big - 1));
}
