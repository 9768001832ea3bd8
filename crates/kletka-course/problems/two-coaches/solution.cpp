#include <iostream>
#include <vector>
using namespace std;

vector<int> near[101];
int colour[101];
bool possible = true;

void paint(int u, int c) {
    colour[u] = c;
    for (int v : near[u]) {
        if (colour[v] == 0) paint(v, 3 - c);
        else if (colour[v] == c) possible = false;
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
    for (int u = 1; u <= n; u++) {
        if (colour[u] == 0) paint(u, 1);
    }
    if (possible) {
        cout << "YES" << endl;
        for (int u = 1; u <= n; u++) cout << colour[u] << " ";
        cout << endl;
    } else {
        cout << "NO" << endl;
    }
}
