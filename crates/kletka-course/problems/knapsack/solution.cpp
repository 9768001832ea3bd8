#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, c;
    cin >> n >> c;
    vector<int> w(n), best(c + 1, 0);
    for (int i = 0; i < n; i++) cin >> w[i];
    for (int i = 0; i < n; i++) {
        int v;
        cin >> v;
        for (int s = c; s >= w[i]; s--) best[s] = max(best[s], best[s - w[i]] + v);
    }
    cout << best[c] << endl;
}
