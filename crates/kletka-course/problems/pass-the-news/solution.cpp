#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> near(n + 1);
    for (int i = 0; i < m; i++) {
        int u, v;
        cin >> u >> v;
        near[u].push_back(v);
    }
    vector<int> dist(n + 1, -1), queue = {1};
    dist[1] = 0;
    for (size_t head = 0; head < queue.size(); head++) {
        int u = queue[head];
        for (int v : near[u]) {
            if (dist[v] == -1) {
                dist[v] = dist[u] + 1;
                queue.push_back(v);
            }
        }
    }
    for (int v = 1; v <= n; v++) cout << dist[v] << " ";
    cout << endl;
}
