#include <iostream>
#include <vector>
using namespace std;

bool edge[101][101];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int u, v;
        cin >> u >> v;
        edge[u][v] = edge[v][u] = true;
    }
    vector<int> found;
    for (int v = 2; v <= n; v++) {
        bool common = false;
        for (int u = 1; u <= n; u++) {
            if (edge[1][u] && edge[u][v]) common = true;
        }
        if (common && !edge[1][v]) found.push_back(v);
    }
    cout << found.size() << endl;
    for (int v : found) cout << v << " ";
    cout << endl;
}
