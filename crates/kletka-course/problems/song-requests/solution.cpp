#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, m;
    cin >> n;
    vector<int> t(n);
    for (int i = 0; i < n; i++) {
        cin >> t[i];
    }
    cin >> m;
    int total = 0;
    for (int i = 0; i < m; i++) {
        int k;
        cin >> k;
        total += t[k - 1];
    }
    cout << total << endl;
}
