// Statements and types that a trace must survive.
#include <bits/stdc++.h>
#define int long long
#define rep(i, n) for (int i = 0; i < (n); i++)
#define FAST ios::sync_with_stdio(false); cin.tie(nullptr);
using namespace std;
typedef vector<int> Row;
const int N = 3;
int table[N][N], twice(int);
constexpr int square(int x) { return x * x; }
namespace school { string title = "a\"b"; }
struct Point {
    int x, y;
    static const int ORIGIN = 0;
    Point(int x = 0, int y = 0) : x{x}, y(y) {
    }
    bool operator<(const Point &other) const {
        return x < other.x;
    }
};
template <class T, class... Rest> T first(const T &value, Rest... rest) {
    return value;
}
int twice(int x) { return 2 * x; }
int total(int items[], int count) {
    return count ? items[0] + total(items + 1, count - 1) : 0;
}
signed main() {
    FAST
    int n, never, got = (cin >> n, 1);
    int square_of[n][n], fixed[square(2)] = {1, 2, 3}, *heap = new int[2]{7, 8};
    vector<Row> rows(n, Row(n));
    vector<bool> seen(2);
    map<string, int> ages{{"Ann", 12}};
    set<int> numbers = {3, 1};
    queue<pair<int, char>> waiting;
    vector<Point> points{{2, 1}, {1, 2}};
    double half = 0.5;
    rep(i, n) rep(j, n) rows[i][j] = square_of[i][j] = i * n + j;
    for (auto &[name, age] : ages) {
        if (age > 20) continue;
        else if (age < 5)
            break;
        else age++;
    }
    function<int(int)> walk = [&](int depth) -> int {
        if (depth == 0) return 0;
        return walk(depth - 1) + 1;
    };
    sort(points.begin(), points.end(), [](Point a, Point b) { return a < b; });
    switch (n) {
    case 1:
        int inside;
        break;
    case 2: {
        int n = 5;
        waiting.push({n, 'x'});
    }
    default:
        do got++; while (got < 3);
    }
again:
    if (got++ < 4) goto again;
    try { throw 1; } catch (...) { table[1][2] = twice(first(4, 5)); }
    while (got --> 0);
    printf("%lld ", total(fixed, 3));
    cout << walk(2) << ' ' << table[1][2] << '\n';
    return 0;
}
