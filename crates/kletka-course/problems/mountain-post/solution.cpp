#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    const int INF = 1000000000;
    int n, m;
    cin >> n >> m;
    vector<vector<int>> cost(n + 1, vector<int>(n + 1, INF));
    for (int i = 0; i < m; i++) {
        int u, v, t;
        cin >> u >> v >> t;
        cost[u][v] = cost[v][u] = min(cost[u][v], t);
    }
    vector<int> dist(n + 1, INF);
    vector<bool> done(n + 1, false);
    dist[1] = 0;
    for (int step = 0; step < n; step++) {
        int u = 0;
        for (int v = 1; v <= n; v++) {
            if (!done[v] && dist[v] <= dist[u]) u = v;
        }
        done[u] = true;
        for (int v = 1; v <= n; v++) dist[v] = min(dist[v], dist[u] + cost[u][v]);
    }
    cout << (dist[n] < INF ? dist[n] : -1) << endl;
}
