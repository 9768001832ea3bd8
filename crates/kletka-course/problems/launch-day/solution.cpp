#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<int> t(n + 1), waits(n + 1, 0), start(n + 1, 0), queue;
    vector<vector<int>> after(n + 1);
    for (int u = 1; u <= n; u++) cin >> t[u];
    for (int i = 0; i < m; i++) {
        int u, v;
        cin >> u >> v;
        after[u].push_back(v);
        waits[v]++;
    }
    for (int u = 1; u <= n; u++) {
        if (waits[u] == 0) queue.push_back(u);
    }
    int days = 0;
    for (size_t head = 0; head < queue.size(); head++) {
        int u = queue[head], finish = start[u] + t[u];
        days = max(days, finish);
        for (int v : after[u]) {
            start[v] = max(start[v], finish);
            waits[v]--;
            if (waits[v] == 0) queue.push_back(v);
        }
    }
    cout << ((int)queue.size() == n ? days : -1) << endl;
}
