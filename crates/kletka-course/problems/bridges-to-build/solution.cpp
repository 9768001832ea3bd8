#include <iostream>
#include <vector>
using namespace std;

vector<int> near[101];
bool seen[101];

void visit(int u) {
    seen[u] = true;
    for (int v : near[u]) {
        if (!seen[v]) visit(v);
    }
}

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < m; i++) {
        int u, v;
        cin >> u >> v;
        near[u].push_back(v);
        near[v].push_back(u);
    }
    int groups = 0;
    for (int u = 1; u <= n; u++) {
        if (!seen[u]) {
            groups++;
            visit(u);
        }
    }
    cout << groups - 1 << endl;
}
