#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, c;
    cin >> n >> c;
    vector<int> w(n);
    for (int i = 0; i < n; i++) {
        cin >> w[i];
    }
    sort(w.begin(), w.end());
    int light = 0;
    int heavy = n - 1;
    int boats = 0;
    while (light <= heavy) {
        if (w[light] + w[heavy] <= c) {
            light++;
        }
        heavy--;
        boats++;
    }
    cout << boats << "\n";
}
