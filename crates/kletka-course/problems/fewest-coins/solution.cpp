#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, s;
    cin >> n >> s;
    vector<int> coins(n), best(s + 1, s + 1);
    for (int i = 0; i < n; i++) cin >> coins[i];
    best[0] = 0;
    for (int t = 1; t <= s; t++) {
        for (int c : coins) {
            if (c <= t) best[t] = min(best[t], best[t - c] + 1);
        }
    }
    cout << (best[s] > s ? -1 : best[s]) << endl;
}
