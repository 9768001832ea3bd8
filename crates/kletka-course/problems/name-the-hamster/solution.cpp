#include <iostream>
#include <vector>
using namespace std;

int main() {
    int m, n;
    cin >> m >> n;
    vector<int> count(m + 1);
    for (int i = 0; i < n; i++) {
        int v;
        cin >> v;
        count[v]++;
    }
    int best = 0;
    for (int v = 1; v <= m; v++) {
        if (count[v] > best) {
            best = count[v];
        }
    }
    for (int v = 1; v <= m; v++) {
        if (count[v] == best) {
            cout << v << " ";
        }
    }
    cout << endl;
}
